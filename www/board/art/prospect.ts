// The signs that show what a move would do.

import type { Face } from "../../engine/rules.js";
import { ORIGIN } from "../maths.js";
import { drawLadybird } from "./ladybird.js";
import { drawMarks } from "./marks.js";
import { numberOf } from "./pair.js";
import { WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

/** Marks one of a pair, by the number that it wears. Its tip is on the origin. */
export function drawNumberPin(pen: Pen, colour: string, number: number): void {
  pen.shape("M0 0C-10-14-26-22-26-40A26 26 0 0 1 26-40C26-22 10-14 0 0Z", colour);
  pen.at({ x: 0, y: -40 }, () => drawMarks(pen, numberOf(number), {}));
}

/** The ladybird who would set a rail, on an arrow the way that the rail would go. About 50 wide and 110 high. */
export function drawRailChange(pen: Pen, was: number, level: number): void {
  pen.at(ORIGIN, () => pen.shape("M-10 0V32H-22L0 55 22 32H10V0Z", WHITE), 1, level > was ? Math.PI : 0);
  pen.at({ x: 0, y: level > was ? 30 : -6 }, () => drawLadybird(pen, level as Face, "awake"), 0.58);
}

/** The horseshoe that is under the die, which earns the free choice. */
export function drawFreeChoice(pen: Pen): void {
  pen.at(ORIGIN, () => drawLadybird(pen, "horseshoe", "awake"), 0.62);
}
