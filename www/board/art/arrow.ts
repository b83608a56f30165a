// An arrow that curves through the air, from one place on the board to another.

import { type Box, between, carried, distance, type Point, range, standing, union } from "../maths.js";
import type { Pen } from "./pen.js";

const STEPS = 16;
const HEAD = [
  { x: -10, y: -21 },
  { x: 22, y: 0 },
  { x: -10, y: 21 },
];

/** It bulges by `rise` towards the top of the picture, or towards the left if it runs straight up or down. `share` of it is drawn. */
export function curveOf(from: Point, to: Point, rise: number, share = 1): Point[] {
  const length = distance(from, to) || 1;
  const side = to.x < from.x ? -rise : rise;
  const out = { x: ((to.y - from.y) / length) * side, y: ((from.x - to.x) / length) * side };
  return range(STEPS + 1).map((step) => {
    const t = (step / STEPS) * share;
    const { x, y } = between(from, to, t);
    return { x: x + out.x * 4 * t * (1 - t), y: y + out.y * 4 * t * (1 - t) };
  });
}

export const boxOfArrow = (curve: Point[]): Box => curve.map((point) => standing(point, 30, 30, 30)).reduce(union);

export function drawArrow(pen: Pen, curve: Point[], colour: string): void {
  const [before, end] = curve.slice(-2);
  const head = HEAD.map((corner) => carried(end, Math.atan2(end.y - before.y, end.x - before.x), corner));
  pen.rod(curve, colour, 15);
  pen.shape(head, colour);
  pen.line(curve, colour, 15);
}
