// What buildings and fences are hung with.

import { cycle, type Point, range } from "../maths.js";
import { BLUE, CORAL, GOLD, GREEN, PINK, RED, SKY_BLUE, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

export const FESTIVE = [RED, GOLD, BLUE, WHITE, PINK, GREEN];
const PASTELS = [CORAL, GOLD, SKY_BLUE, PINK, "#bfa8ee"];
export const HORSESHOE = "M-5.5-9C-13-1-9 9 0 9C9 9 13-1 5.5-9";

export function drawBunting(pen: Pen, from: Point, to: Point, sag: number): void {
  const count = Math.round((to.x - from.x) / 19);
  const along = (t: number): Point => ({
    x: from.x + (to.x - from.x) * t,
    y: from.y + (to.y - from.y) * t + sag * 4 * t * (1 - t),
  });
  for (const flag of range(count))
    pen.at(along((flag + 0.5) / count), () => pen.fill("M-8 0H8L0 17Z", cycle(PASTELS, flag)));
  pen.line(
    range(count + 1).map((index) => along(index / count)),
    WHITE,
    1.8,
  );
}
