// What the steward does in one action: he comes up under the die, turns it over, and sets each rail to what it shows.

import type { Shot } from "../camera.js";
import { clamp, ease, mix } from "../maths.js";
import type { Post, Stewarding } from "../scene.js";
import type { Span } from "./channel.js";
import type { Crew } from "./crew.js";

const RISE_MS = 300;
const PIP_MS = 95;

/** As he is once he has got to `post`, before he starts work. */
export const standingAt = (post: Post): Stewarding => ({ risen: 1, from: post, to: post, walked: 1 });

export class Steward {
  constructor(
    readonly crew: Crew,
    /** The shot that the camera would have without him. */
    readonly shot: () => Shot,
  ) {}

  get #now(): Stewarding | undefined {
    const { steward, length } = this.crew.timeline;
    return steward.at(length);
  }

  turnDieOver(): void {
    const { timeline, dice } = this.crew;
    this.#goTo("dice");
    dice.tip(timeline.extend(440, "tip"));
    timeline.extend(170, "glint");
  }

  /** With `counted`, the die's pips climb the standard first, to show how high. */
  setRail(hurdle: number, level: number, counted: boolean): void {
    const { timeline, showing } = this.crew;
    const rail = timeline.rails[hurdle];
    const shown = rail.at(timeline.length);
    this.#goTo(hurdle);
    const job = { was: showing.before.rails?.[hurdle] ?? shown, level };
    if (counted) {
      const counting = timeline.extend(170 + level * PIP_MS, "pips");
      this.#change(counting, (t) => ({ job: { ...job, counted: t } }));
    } else this.#change(timeline.meanwhile(0), () => ({ job }));
    if (shown !== level) {
      if (!this.#now?.grip) this.#change(timeline.extend(120), (grip) => ({ grip }));
      const moving = timeline.extend(280 + Math.abs(level - shown) * 70, "rail", level);
      rail.play(moving, (t) => mix(shown, level, showing.calm ? 1 : ease(t)));
    }
    this.#change(timeline.meanwhile(0), () => ({ glad: true }));
    timeline.extend(300, "pop");
  }

  /** He dives, beside whatever is added next. */
  leave(): void {
    const { timeline } = this.crew;
    if (!this.#now) return;
    const span = timeline.meanwhile(RISE_MS);
    this.#change(span, (t) => ({ risen: 1 - t }));
    timeline.steward.set(span.start + span.ms, undefined);
  }

  #goTo(post: Post): void {
    const { timeline, director, moves, showing } = this.crew;
    // A rail can be chosen before he has come up for it.
    const now = this.#now?.risen === 1 ? this.#now : undefined;
    if (now?.to === post) return;
    const on = post === "dice" ? post : showing.table.course.hurdles[post] + 0.5;
    const base = this.shot();
    // After a jump the picture stays the pony's. A rail that was chosen has it to itself.
    const shot: Shot =
      showing.closeUps && !timeline.dice.at(timeline.length)
        ? { ...base, range: "near", focus: { on, width: 380, up: 245, down: 75 } }
        : { ...base, from: Math.max(base.from, moves.pony.at - 2), lead: on };
    director.moveTo(() => shot, timeline.length, now ? 400 : 460);
    const span = timeline.extend(now ? 400 : RISE_MS, now ? "rustle" : "squeak");
    timeline.steward.set(span.start, { ...standingAt(post), from: now?.to ?? post });
    this.#change(span, (t) => (now ? { walked: t } : { risen: t }));
  }

  #change(span: Span, curve: (t: number) => Partial<Stewarding>): void {
    const { timeline, showing } = this.crew;
    const before = timeline.steward.at(span.start);
    if (before) timeline.steward.play(span, (t) => ({ ...before, ...curve(showing.calm ? 1 : clamp(t)) }));
  }
}
