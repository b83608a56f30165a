import { between, ease, hump, mix, type Point } from "../maths.js";
import { GLOSS, GOLD, GREEN, INK, RED, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

export const STANDARD_HEIGHT = 98;
export const SIGN_RADIUS = 21;

export const railHeight = (level: number): number => 3 + level * 20;

/** A white standard on its green base. The first `counted` numbers are lit. */
export function drawStandard(pen: Pen, foot: Point, counted: number): void {
  pen.at(foot, () => {
    pen.shadow(3, 3, 21, 7);
    pen.box(-10, -STANDARD_HEIGHT, 20, STANDARD_HEIGHT, 7, WHITE);
    for (let level = 1; level <= 4; level++) {
      if (level <= counted) pen.oval(0, -railHeight(level), 12, 11, GOLD);
      pen.number(level, 0, -railHeight(level), 13.5);
    }
    pen.shape("M-17 1Q-17-10-9-10H9Q17-10 17 1Q17 6 0 6Q-17 6-17 1Z", GREEN);
    pen.line("M-11-3Q-10-6-6-6", GLOSS, 2.5);
  });
}

/** The level as a large numeral. */
export function drawLevel(pen: Pen, { x, y }: Point, level: number): void {
  // It swells while the rail is between two levels.
  const size = 1 + 0.25 * hump(level % 1);
  pen.shadow(x, y + SIGN_RADIUS - 2, 19, 6);
  pen.oval(x, y, SIGN_RADIUS * size, SIGN_RADIUS * size, RED);
  pen.number(Math.round(level), x, y, 27 * size, WHITE);
}

/** `fallen` runs from 0, in its cups, to 1, on the ground. */
export function drawRail(pen: Pen, feet: [Point, Point], level: number, fallen = 0): void {
  const ends = feet.map((foot, end) => {
    // One end drops first, and each bounces once.
    const t = Math.min(1, fallen * (end ? 1 : 1.3));
    const height = t < 0.65 ? 1 - (t / 0.65) ** 2 : 0.16 * hump((t - 0.65) / 0.35);
    return { x: foot.x + ease(fallen) * (end ? 6 : 16), y: foot.y - mix(-8, railHeight(level), height) };
  });
  pen.faded(0.13, () => pen.line(feet, INK, 9));
  pen.rod(ends, RED, 10);
  const gleam = [0.2, 0.8].map((t) => between(ends[0], ends[1], t));
  pen.line(
    gleam.map(({ x, y }) => ({ x, y: y - 2 })),
    GLOSS,
    2.5,
  );
}
