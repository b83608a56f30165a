// What there is to win, and the light that it is shown in.

import { cycle, ORIGIN, range, TURN } from "../maths.js";
import { drawRosette } from "./effects.js";
import { BLUE, DARK_WOOD, GOLD, GREEN, PINK, SHADE, STAR, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

/** About 84 by 92. With a `score`, it has that in place of its star. */
export function drawCup(pen: Pen, score = 0): void {
  const bowl = "M-25-39H25C26-10 17 1 5 5Q3 17 14 23H-14Q-3 17-5 5C-17 1-26-10-25-39Z";
  pen.rod("M-24-30C-44-34-40-6-16-4M24-30C44-34 40-6 16-4", GOLD, 4);
  pen.shape(bowl, GOLD);
  pen.within(bowl, () => pen.fill("M15-39Q17-6 0 4L6 23H30V-39Z", SHADE));
  pen.box(-29, -44, 58, 8, 4, GOLD);
  if (score) pen.number(score, 0, -19, score > 99 ? 17 : 23);
  else {
    pen.line("M-18-30Q-18-18-14-11", WHITE, 3.5);
    pen.at({ x: 0, y: -18 }, () => pen.fill(STAR, WHITE));
  }
  pen.box(-22, 23, 44, 21, 4, DARK_WOOD);
  pen.fill("M-11 30H11V37H-11Z", GOLD);
}

/** Rays about the origin, out to 100. */
export function drawRays(pen: Pen, turn: number, colour: string): void {
  for (const ray of range(10))
    pen.at(ORIGIN, () => pen.fill("M0 0L-17-98Q0-104 17-98Z", colour), 1, turn + (ray * TURN) / 10);
}

const PLACE_COLOURS = [GOLD, BLUE, PINK, GREEN];

/** The rosette of a place. With a `number` of 0 its middle is blank. */
export function drawPlace(pen: Pen, place: number, number = place): void {
  drawRosette(pen, cycle(PLACE_COLOURS, place - 1), number);
}
