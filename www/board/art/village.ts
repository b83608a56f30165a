// The countryside's buildings. Each stands on the origin.

import { ease, hump, range, TURN } from "../maths.js";
import { BRICK, CREAM, DARK_WOOD, GOLD, GREEN, PINK, SHADE, STRAW, WATER, WHITE, WOOD } from "./palette.js";
import type { Pen } from "./pen.js";
import { drawPerson } from "./people.js";
import { held } from "./stir.js";

export { drawChurch } from "./church.js";

/** The chimney puffs, and someone comes to the door. */
export function drawCottage(pen: Pen, variety: number, t: number): void {
  pen.shadow(-6, 0, 72, 8);
  pen.box(-58, -54, 116, 56, 3, CREAM);
  pen.box(24, -116, 17, 34, 2, BRICK);
  pen.shape("M-70-48C-66-84-54-100-40-100H40C54-100 66-84 70-48Q35-40 0-48Q-35-40-70-48Z", STRAW);
  pen.line("M-44-84l-4 16M-18-88l-2 20M10-86l1 18M38-86l5 18", "#d3a545", 2.5);
  pen.shape("M-11 2V-24C-11-38 11-38 11-24V2Z", GREEN);
  for (const x of [-35, 35]) {
    pen.box(x - 10, -33, 20, 19, 3, WATER);
    pen.at({ x, y: -23.5 }, () => pen.line("M0-8V8M-9 0H9", WHITE, 2));
    pen.at({ x, y: -12 }, () => pen.line("M-9 0h.1M0-1h.1M9 0h.1", PINK, 8));
  }
  for (const puff of range(3)) {
    const age = t * 1.6 - puff * 0.3;
    pen.spot(32 + 14 * age, -118 - 40 * age, 12 * hump(age), 10 * hump(age), WHITE);
  }
  pen.at({ x: 0, y: 4 }, () => drawPerson(pen, Math.floor(variety * 99), t), 0.7 * held(t));
}

export function drawWindmill(pen: Pen, _variety: number, t: number): void {
  pen.shadow(4, 0, 46, 9);
  pen.shape("M-34 2L-21-88H21L34 2Z", CREAM);
  pen.fill("M10-86H20L32 0H17Z", SHADE);
  pen.shape("M-25-86C-22-118 22-118 25-86Z", BRICK);
  pen.shape("M-9 2V-18C-9-29 9-29 9-18V2Z", DARK_WOOD);
  for (const sail of range(4)) {
    pen.at(
      { x: 0, y: -94 },
      () => {
        pen.box(12, 0, 52, 17, 2, WHITE);
        pen.line("M29 2V15M46 2V15", WOOD, 2);
        pen.line("M0 0H66", DARK_WOOD, 4);
      },
      1,
      0.6 + (sail / 4 + ease(t)) * TURN,
    );
  }
  pen.oval(0, -94, 5, 5, GOLD);
}
