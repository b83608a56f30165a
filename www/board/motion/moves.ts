// What the pony in play does on the spot. Each is added to the end of a timeline.

import type { Act } from "../art/acts/act.js";
import type { Mood } from "../art/acts/resting.js";
import { blend, type Pose } from "../art/pony-rig.js";
import { clamp, ease } from "../maths.js";
import { inMood, type PonyView } from "../scene.js";
import type { Timeline } from "../timeline.js";
import type { Channel, Curve, Span } from "./channel.js";

/** A pose grows out of the one before over this long. */
const EASE_IN_MS = 130;

/** How a pony differs from one that stands still. */
export type Bearing = Curve<Partial<PonyView> & { pose: Pose }>;

export class Moves {
  constructor(
    readonly timeline: Timeline,
    /** With reduced motion, things fade instead of travel, and only faces change. */
    readonly calm: boolean,
  ) {}

  get channel(): Channel<PonyView> {
    const { ponies, pony, length } = this.timeline;
    return ponies[pony.at(length)];
  }

  /** The pony, as the moves so far have left it. */
  get pony(): PonyView {
    return this.channel.at(this.timeline.length);
  }

  /** Takes on a mood, beside whatever is added next. */
  feel(mood: Mood): void {
    const felt = inMood(this.pony.at, mood);
    const span = this.timeline.meanwhile(EASE_IN_MS);
    if (!this.calm) this.move(span, () => ({ pose: felt.pose }));
    this.channel.set(span.start + (this.calm ? 0 : span.ms), felt);
  }

  /** Something done on the spot. It ends in `mood`, which is all that reduced motion shows of it. */
  act({ ms, pose, cues = [] }: Act, mood: Mood, effect?: "hearts" | "glint"): Span {
    const { timeline } = this;
    const felt = inMood(this.pony.at, mood);
    const step = timeline.pony.at(timeline.length);
    const span = timeline.meanwhile(ms);
    for (const [t, cue] of cues) timeline.sound(span.start + t * ms, cue, step);
    if (this.calm) this.channel.set(span.start, felt);
    else
      this.move(span, (t) => ({
        pose: blend(pose(t), felt.pose, ease(clamp(1 - ((1 - t) * ms) / EASE_IN_MS))),
        ...(effect && { [effect]: t }),
      }));
    timeline.extend(ms);
    timeline.set(this.channel, felt);
    return span;
  }

  /** Follows `bearing`, growing out of the pose that it has. */
  move(span: Span, bearing: Bearing): void {
    const { at, pose: before } = this.pony;
    this.channel.play(span, (t) => {
      const view = { at, lift: 0, opacity: 1, ...bearing(t) };
      const grown = (t * span.ms) / EASE_IN_MS;
      return grown < 1 ? { ...view, pose: blend(before, view.pose, ease(grown)) } : view;
    });
  }
}
