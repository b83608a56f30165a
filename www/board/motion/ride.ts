// The pony's way along its hoofprints, and what it does at a hurdle.

import { REJOICE } from "../art/acts/resting.js";
import { COMFORT, OOPS, PAT, REFUSALS } from "../art/acts/riding.js";
import { railHeight } from "../art/hurdle.js";
import { OBSTACLE_HEIGHT } from "../art/obstacles.js";
import { clamp, cycle, range } from "../maths.js";
import type { Print, Trail } from "../scene.js";
import type { Timeline } from "../timeline.js";
import type { Span } from "./channel.js";
import type { Crew } from "./crew.js";
import { Gaits } from "./gaits.js";
import type { Moves } from "./moves.js";
import type { EventOf, Showing } from "./showing.js";

const STRIDE_MS = 245;
const CLIMB_MS = 165;
const JUMP_MS = 980;
/** Stopped this many times running, a pony is comforted. */
const SORRY_AFTER = 3;

/** A low rail is jumped between its standards, and a high one over them. In between, hooves would seem to rest on their tops. */
const heightOver = (level: number): number => railHeight(level) + (level === 3 ? 46 : 26);

export class Ride {
  readonly #timeline: Timeline;
  readonly #moves: Moves;
  readonly #gaits: Gaits;
  readonly #showing: Showing;
  #counted = 0;

  constructor(
    { timeline, moves, showing }: Crew,
    readonly prints: Print[],
  ) {
    this.#timeline = timeline;
    this.#moves = moves;
    this.#gaits = new Gaits(timeline, moves);
    this.#showing = showing;
  }

  /** The pips leave the dice, and become hoofprints. */
  deal(): void {
    const { prints } = this;
    const timeline = this.#timeline;
    if (!prints.length) return;
    timeline.set(timeline.moment, "trot");
    const span = timeline.extend(270 + prints.length * 18, "pips");
    const { calm, counting: tapped } = this.#showing;
    // A pony that will have to come back keeps its space marked.
    const back = prints.at(-1)?.kind === "barred" ? { to: this.#moves.pony.at, t: 0 } : undefined;
    timeline.trail.play(span, (t) => ({ prints, back, tapped, dealt: calm ? 1 : t, counted: 0, missed: 0 }));
  }

  step(to: number, goesOn: boolean): void {
    this.#count();
    this.#gaits.stride(to, this.prints.length > 6 ? 220 : STRIDE_MS, !goesOn || !!this.#showing.counting);
  }

  jump({ level, to }: EventOf<"jump">): void {
    this.#climb(level);
    this.#clear(to, heightOver(level));
  }

  blocked({ needs, has }: EventOf<"blocked">): void {
    const timeline = this.#timeline;
    this.#climb(has);
    timeline.set(timeline.moment, "short");
    this.#change(timeline.extend(260, "missing"), (t) => ({ missed: t * (needs - has) }));
    this.#change(timeline.meanwhile(1500), (ached) => ({ ached }));
    // In show jumping the rider may yet go for it.
    if (this.#showing.after.phase === "risk") {
      this.#moves.feel("watching");
      timeline.extend(600, "gasp");
    } else this.#baulk();
  }

  leap({ from, to }: EventOf<"leap">): void {
    const timeline = this.#timeline;
    if (this.#showing.counting)
      timeline.halts.push({ time: timeline.length, print: { at: to, kind: "rolled" }, jumps: true });
    const span = this.#gaits.soar(to, Math.min(2300, 1350 + (to - from) * 105), this.#showing.closeUps);
    if (!this.#showing.calm)
      timeline.rainbow.briefly({ ...span, ms: span.ms * 1.2 }, (t) => ({ from, to, t: t * 1.2 }));
    this.#applaud(span);
  }

  attempt({ hurdle, level, to, cleared }: EventOf<"attempt">): void {
    const timeline = this.#timeline;
    this.#gaits.gather(1, 300);
    const leap = this.#gaits.leap(
      to,
      cleared ? heightOver(level) : railHeight(level) * 0.55,
      JUMP_MS,
      cleared ? undefined : OOPS.pose(0.2),
    );
    timeline.sound(leap.start + 150, "gasp");
    if (cleared) {
      timeline.set(timeline.moment, "clear");
      this.#applaud(leap);
      this.#moves.act(REJOICE, "proud", "glint");
      return;
    }
    // The rail starts to drop as the hooves pass over it.
    const falling = { start: leap.start + leap.ms * 0.52, ms: 850 };
    timeline.fallen.play(falling, (t) => ({ hurdle, t: this.#showing.calm ? 1 : t }));
    timeline.moment.set(falling.start, "knock");
    timeline.sound(falling.start, "knock");
    timeline.sound(timeline.length, "aww");
    this.#moves.act(OOPS, "sheepish");
  }

  /** A stride a space, and one leap over each obstacle on the way. */
  gallop(to: number): void {
    const { course, obstacleSpaces } = this.#showing.table;
    for (let { at } = this.#moves.pony; at < to; at = this.#moves.pony.at) {
      if (course.hurdles.includes(at + 1)) {
        this.#climb(obstacleSpaces);
        this.#clear(at + obstacleSpaces + 1, OBSTACLE_HEIGHT + 30);
      } else this.step(at + 1, at + 1 < to && !course.hurdles.includes(at + 2));
    }
  }

  /** At an obstacle, on which the last of its `points` would end. */
  refuse(points: number): void {
    const timeline = this.#timeline;
    this.#climb(points);
    timeline.set(timeline.moment, "noRoom");
    timeline.extend(200, "missing");
    this.#baulk();
  }

  /** Only the cross stays, and an arrow leads back `to` where the pony set out. */
  goBack(to: number): void {
    const timeline = this.#timeline;
    const cross = { prints: this.prints.slice(-1), dealt: 1, counted: 1, missed: 0 };
    timeline.trail.play(timeline.extend(420, "boing"), (t) => ({
      ...cross,
      back: { to, t: this.#showing.calm ? 1 : t },
    }));
    this.#gaits.trotBack(to);
    timeline.extend(420);
  }

  /** The pony gathers itself while points are counted that do not move it. */
  #climb(points: number): void {
    for (const done of range(points)) {
      this.#count();
      this.#gaits.gather((done + 2) / (points + 1), CLIMB_MS);
    }
  }

  #clear(to: number, height: number): void {
    const timeline = this.#timeline;
    timeline.set(timeline.moment, "jump");
    this.#count(true);
    this.#applaud(this.#gaits.leap(to, height, JUMP_MS));
  }

  #applaud({ start, ms }: Span): void {
    this.#timeline.sound(start + ms * 0.6, "cheer");
    this.#moves.feel("proud");
  }

  #baulk(): void {
    const { before, refusals = 1 } = this.#showing;
    const timeline = this.#timeline;
    this.#moves.act(cycle(REFUSALS, before.turns[before.rider] + before.rider), "sheepish");
    if (refusals % SORRY_AFTER) {
      this.#moves.act(PAT, "calm", "hearts");
      return;
    }
    timeline.set(timeline.moment, "comfort");
    timeline.set(timeline.trail, undefined);
    timeline.sound(timeline.length, "comfort");
    this.#moves.act(COMFORT, "proud", "hearts");
  }

  /** Counts the next hoofprint, beside whatever the pony does for it. */
  #count(jumps = false): void {
    const timeline = this.#timeline;
    const done = this.#counted++;
    const count = done + 1;
    if (this.#showing.counting) timeline.halts.push({ time: timeline.length, print: this.prints[done], count, jumps });
    timeline.sound(timeline.length, "count", count);
    this.#change(timeline.meanwhile(CLIMB_MS), (t) => ({ counted: done + t }));
  }

  #change(span: Span, curve: (t: number) => Partial<Trail>): void {
    const { trail } = this.#timeline;
    const before = trail.at(span.start);
    if (before) trail.play(span, (t) => ({ ...before, ...curve(this.#showing.calm ? 1 : clamp(t)) }));
  }
}
