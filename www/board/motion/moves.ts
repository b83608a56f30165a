// The ways in which the pony in play can move. Each is added to the end of a timeline.

import type { Act } from "../art/acts/act.js";
import type { Mood } from "../art/acts/resting.js";
import { fly, gathered } from "../art/acts/riding.js";
import { blend, canter, jump, jumpHeight, type Pose, STAND } from "../art/pony-rig.js";
import { clamp, ease, hump, mix } from "../maths.js";
import { inMood, type PonyView } from "../scene.js";
import type { Timeline } from "../timeline.js";
import type { Channel, Curve, Span } from "./channel.js";
import { flightAt } from "./flight.js";

/** A pose grows out of the one before over this long. */
const EASE_IN_MS = 130;

/** How a pony differs from one that stands still. */
type Bearing = Curve<Partial<PonyView> & { pose: Pose }>;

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
    if (!this.calm) this.#move(span, () => ({ pose: felt.pose }));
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
      this.#move(span, (t) => ({
        pose: blend(pose(t), felt.pose, ease(clamp(1 - ((1 - t) * ms) / EASE_IN_MS))),
        ...(effect && { [effect]: t }),
      }));
    timeline.extend(ms);
    timeline.set(this.channel, felt);
    return span;
  }

  /** Crouches a little lower, and stays so. */
  gather(effort: number, ms: number): void {
    if (!this.calm) this.#move(this.timeline.meanwhile(ms), () => ({ pose: gathered(effort) }));
    this.timeline.extend(ms);
  }

  /** One stride. It eases into a halt only if it `stops`. */
  stride(to: number, ms: number, stops: boolean): void {
    const from = this.pony.at;
    this.timeline.sound(this.timeline.length, "hooves");
    this.#travel(ms, to, (t) => ({
      at: mix(from, to, t),
      pose: blend(canter(t), STAND, stops ? clamp(t * 3 - 2) : 0),
      stride: t < 1 ? t : undefined,
    }));
  }

  /** It is quick off the ground, and hangs at the top. */
  leap(to: number, height: number, ms: number): Span {
    const from = this.pony.at;
    const span = this.#travel(ms, to, (time) => {
      const t = time + 0.085 * Math.sin(time * Math.PI * 2);
      return { at: mix(from, to, ease(clamp(t * 1.2 - 0.1))), pose: jump(t), lift: jumpHeight(t) * height };
    });
    this.timeline.sound(span.start + ms * 0.08, "jump");
    this.timeline.sound(span.start + ms * 0.88, "land");
    return span;
  }

  soar(to: number, ms: number): Span {
    const from = this.pony.at;
    const span = this.#travel(ms, to, (t) => ({ ...flightAt(from, to, t), pose: fly(t), glint: (t * 3) % 1 }));
    this.timeline.sound(span.start + ms * 0.88, "land");
    return span;
  }

  trotBack(to: number): void {
    const from = this.pony.at;
    if (from <= to) return;
    this.timeline.sound(this.timeline.length, "hooves");
    this.#travel(200 + (from - to) * 110, to, (t) => ({
      at: mix(from, to, ease(t)),
      pose: blend(STAND, canter(t * (from - to + 1) * 0.6), clamp(hump(t) * 2)),
      turned: t < 1,
    }));
  }

  #travel(ms: number, to: number, bearing: Bearing): Span {
    const span = this.timeline.meanwhile(ms);
    if (this.calm) this.channel.play(span, fadeTo(this.pony, to));
    else this.#move(span, bearing);
    return this.timeline.extend(ms);
  }

  #move(span: Span, bearing: Bearing): void {
    const { at, pose: before } = this.pony;
    this.channel.play(span, (t) => {
      const view = { at, lift: 0, opacity: 1, ...bearing(t) };
      const grown = (t * span.ms) / EASE_IN_MS;
      return grown < 1 ? { ...view, pose: blend(before, view.pose, ease(grown)) } : view;
    });
  }
}

/** Fades out where it is, and in again at `to`. */
export function fadeTo(pony: PonyView, to: number): Curve<PonyView> {
  return (t) => ({ ...pony, at: t < 0.5 ? pony.at : to, opacity: Math.abs(1 - 2 * t) });
}
