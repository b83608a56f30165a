// The sun over the lawn.

import { ease, range, TURN } from "../maths.js";
import type { Pen } from "./pen.js";
import { drawFace } from "./people.js";
import { held } from "./stir.js";

/** About the origin. */
export function drawSun(pen: Pen, _variety: number, t: number): void {
  for (const ray of range(12))
    pen.at({ x: 0, y: 0 }, () => pen.line("M39 0h8", "#ffe58a", 7), 1, (ray / 12 + ease(t)) * TURN);
  pen.spot(0, 0, 31, 31, "#ffdd66");
  pen.at({ x: 0, y: -3 }, () => drawFace(pen, held(t)), 1.6);
}
