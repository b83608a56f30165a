import { hump } from "../maths.js";
import { INK, ORANGE } from "./palette.js";
import type { Pen } from "./pen.js";
import { held } from "./stir.js";

/** It leaps from left to right over the origin, and is not seen at rest. */
export function drawFish(pen: Pen, t: number): void {
  pen.at(
    { x: 70 * t - 35, y: -60 * hump(t) },
    () => {
      pen.shape("M-8 0L-19-8Q-16 0-19 8Z", ORANGE);
      pen.oval(0, 0, 13, 9, ORANGE);
      pen.spot(6, -2, 1.8, 1.8, INK);
    },
    held(t),
    2.4 * t - 1.2,
  );
}
