// A free choice: the horseshoe gives every rail wings, and one of them flies to another level.

import { type Focus, shotOf } from "../camera.js";
import { ease, mix } from "../maths.js";
import { inMood, type Loose } from "../scene.js";
import { moodAfter } from "./answer.js";
import type { Span } from "./channel.js";
import type { Crew } from "./crew.js";

const TRAVEL_MS = 420;
const FOLD_MS = 300;

/** The hurdle after space `at`, with the horseshoe over it and room for a pony on each side. */
export const focusOnHurdle = (at: number): Focus => ({ on: at + 0.5, ahead: 20, width: 460, up: 240, down: 90 });

/** The camera draws back, to show that any rail will do. */
export function loosenRails({ timeline, director, moves, showing }: Crew): void {
  const shot = shotOf(moves.pony.at, "whole");
  director.moveTo(() => shot, timeline.length, 700);
  const span = timeline.extend(1200, "magic");
  timeline.loose.play(span, (t) => ({ winged: showing.calm ? 1 : t }));
  timeline.extend(500, "giggle");
}

/** The wings fold away beside whatever is added next. */
export function moveRail({ timeline, director, showing }: Crew, hurdle: number, level: number): void {
  const { before, table, calm, closeUps } = showing;
  const at = table.course.hurdles[hurdle];
  const rail = timeline.rails[hurdle];
  const shown = rail.at(timeline.length);
  const was = before.rails?.[hurdle] ?? shown;
  const play = (span: Span, curve: (t: number) => { flown: number; winged: number }): void =>
    timeline.loose.play(span, (t): Loose => {
      const { flown, winged } = curve(calm ? 1 : t);
      return { winged, inHand: { hurdle, was, flown } };
    });

  // A rail can be chosen before the camera has come to it.
  const { inHand } = timeline.loose.at(timeline.length) ?? {};
  if (inHand?.flown !== 1 || inHand.hurdle !== hurdle) {
    const shot = { ...shotOf(at + 0.5), focus: closeUps ? focusOnHurdle(at) : undefined };
    director.moveTo(() => shot, timeline.length, TRAVEL_MS);
    play(timeline.extend(TRAVEL_MS, "rustle"), (flown) => ({ flown, winged: 1 }));
  }
  if (shown !== level) {
    const moving = timeline.extend(280 + Math.abs(level - shown) * 70, "rail", level);
    rail.play(moving, (t) => mix(shown, level, calm ? 1 : ease(t)));
  }
  before.positions.forEach((space, pony) => {
    if (space <= at) timeline.set(timeline.ponies[pony], inMood(space, moodAfter(level - was)));
  });
  timeline.extend(620, level > was ? "aww" : "giggle");
  play(timeline.meanwhile(FOLD_MS), (t) => ({ flown: 1, winged: 1 - t }));
  timeline.loose.set(timeline.length + FOLD_MS, undefined);
}
