// The pictures on the designer's buttons. Each fits 100 by 100 about the origin.

import { drawHurdle } from "../../board/art/hurdle.js";
import { BLUE, GOLD, LEAF, PINK, RED, STAR, STRAW, WATER, WOOD } from "../../board/art/palette.js";
import { circlesPath } from "../../board/art/pen.js";
import type { CourseKind } from "../../storage/design.js";
import type { Drawing } from "../../ui/drawings.js";

export const wand: Drawing = (pen) => {
  pen.rod("M-36 38L8-6", BLUE, 9);
  pen.at({ x: 14, y: -13 }, () => pen.shape(STAR, GOLD), 2.9, 0.3);
  pen.line("M-30-22h.1M36 32h.1", PINK, 14);
};

export const maps: Drawing = (pen) => {
  pen.box(-30, -40, 74, 58, 9, WATER);
  pen.box(-44, -20, 76, 60, 9, LEAF);
  pen.rod("M-29 24H6C24 24 24-3 6-3H-26", STRAW, 9);
};

export const chest: Drawing = (pen) => {
  pen.shape("M-42 36V-10Q-42-34-20-34H20Q42-34 42-10V36Z", WOOD);
  pen.rod("M-25-31V33M25-31V33M-39-4H39", GOLD, 6);
  pen.oval(0, 1, 11, 13, RED);
};

/** What is jumped on each kind of course. */
export const JUMPS: Record<CourseKind, Drawing> = {
  derby: (pen) => pen.at({ x: 0, y: 42 }, () => drawHurdle(pen, 2), 0.6),
  steeple(pen) {
    pen.silhouette([circlesPath([-24, 0, 24].map((x) => [x, x ? 14 : -2, x ? 21 : 30])), "M-24 0H24V35H-24Z"], LEAF);
    pen.line("M-24 12h.1M2-10h.1M22 18h.1", PINK, 11);
  },
};
