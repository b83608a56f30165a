// The reset: the pony stamps, the die tips up, and under it is a ladybird with its underside for spots.
// She flies to each hurdle that was jumped, and moves its rail.

import type { Face } from "../../engine/rules.js";
import type { Mood } from "../art/acts/resting.js";
import { STAMP, STAMP_LANDS } from "../art/acts/riding.js";
import { type Shot, shotOf } from "../camera.js";
import { clamp, ease, mix } from "../maths.js";
import { inMood, type Underside } from "../scene.js";
import { moodAfter, nextToCome } from "./answer.js";
import type { Span } from "./channel.js";
import type { Crew } from "./crew.js";
import { loosenRails } from "./free-choice.js";

const PIP_MS = 115;
const LEAVE_MS = 300;

export class Reset {
  constructor(
    readonly crew: Crew,
    /** Brings something into sight. */
    readonly look: (lead: Shot["lead"]) => void,
  ) {}

  /** Whether the underside is on show. */
  get underWay(): boolean {
    const { underside, length } = this.crew.timeline;
    return !!underside.at(length);
  }

  reveal(face: Face): void {
    const { timeline, moves, showing } = this.crew;
    this.look("dice");
    const tipped = Number(showing.calm);
    timeline.set(timeline.underside, { face, shaken: 0, tipped, shining: 0, flown: 0, counted: 0, gone: 0 });
    const stamp = moves.act(STAMP, moves.pony.at < showing.table.course.finish ? "lookingBack" : "proud");
    // The die jumps as the hooves come down, while the pony still recovers.
    timeline.length = stamp.start + stamp.ms * STAMP_LANDS;
    this.#change(timeline.extend(440, "tip"), (t) => ({ shaken: t, tipped: clamp(t * 1.3 - 0.3) }));
    this.#change(timeline.extend(160, "glint"), (shining) => ({ shining }));
    timeline.extend(120);
    if (face !== "horseshoe") return;
    moves.feel("proud");
    this.#change(timeline.extend(420, "rustle"), (flown) => ({ flown }));
    loosenRails(this.crew);
  }

  setRail(hurdle: number, level: number): void {
    const { timeline, showing } = this.crew;
    const { calm, table } = showing;
    const rail = timeline.rails[hurdle];
    const was = rail.at(timeline.length);
    const from = timeline.underside.at(timeline.length)?.to;
    this.#comeTo(table.course.hurdles[hurdle]);
    this.#change(timeline.extend(420, "rustle"), (flown) => ({ from, to: hurdle, flown, counted: 0 }));
    timeline.set(timeline.moment, "moved");
    const counting = timeline.extend(130 + level * PIP_MS, "pips");
    this.#change(counting, (counted) => ({ counted }));
    // She hauls a rail up as its pips are stacked, and presses one that is too high down to the top one.
    if (level > was) {
      rail.play(counting, (t) => clamp((calm ? 1 : t) * (level + 1) - 1, was, level));
      timeline.sound(timeline.length, "rail", level);
    } else if (level < was)
      rail.play(timeline.extend(240 + (was - level) * 110, "rail", level), (t) => mix(was, level, calm ? 1 : ease(t)));
    const felt = level !== was && this.#feel(hurdle, moodAfter(level - was));
    timeline.extend(felt ? 520 : 300, felt ? (level > was ? "aww" : "giggle") : "pop");
  }

  /** The camera comes right in on the hurdle after space `at`, if it may. */
  #comeTo(at: number): void {
    const { director, timeline, moves, showing } = this.crew;
    const beyond = moves.pony.at - at;
    // It leans towards the pony, and stays back if that has ridden too far on to share the picture.
    const shot = shotOf(at + (beyond > 1 ? 0.85 : 0.45), "near", 0.4);
    if (showing.closeUps && beyond <= 2) director.moveTo(() => shot, timeline.length, 480);
    else this.look(at + 0.5);
  }

  /** The pony that comes to a hurdle next shows what it thinks of the change. Says whether there is one. */
  #feel(hurdle: number, mood: Mood): boolean {
    const { timeline, showing } = this.crew;
    const { positions } = showing.after;
    const pony = nextToCome(positions, showing.table.course.hurdles[hurdle]);
    if (pony === undefined) return false;
    // It still feels so when the camera draws back and finds it.
    timeline.set(timeline.ponies[pony], inMood(positions[pony], mood));
    return true;
  }

  /** It vanishes, beside whatever is added next. */
  leave(): void {
    const { timeline } = this.crew;
    if (!this.underWay) return;
    this.#change(timeline.meanwhile(LEAVE_MS), (gone) => ({ gone }));
    timeline.underside.set(timeline.length + LEAVE_MS, undefined);
  }

  #change(span: Span, curve: (t: number) => Partial<Underside>): void {
    const { timeline, showing } = this.crew;
    const before = timeline.underside.at(span.start);
    if (before) timeline.underside.play(span, (t) => ({ ...before, ...curve(showing.calm ? 1 : t) }));
  }
}
