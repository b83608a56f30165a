// What the venues' obstacles are built from.

import type { Obstacle } from "../../art/obstacles.js";
import { type Circle, circlesPath, type Pen } from "../../art/pen.js";
import { drawFoliage } from "../../art/plants.js";
import { range } from "../../maths.js";

type Along = Parameters<Obstacle>[1];

/** Shares of the way along an obstacle, about `step` apart, with one at each end. */
export function spaced(length: number, step: number): number[] {
  const gaps = Math.max(1, Math.round(length / step));
  return range(gaps + 1).map((index) => index / gaps);
}

/** A wall of blocks with a notched top. */
export function battlements(pen: Pen, along: Along, length: number, stone: string, joint: string): void {
  const notches = 2 * Math.round(length / 40) + 1;
  const top = range(notches).flatMap((notch) =>
    [0, 1].map((end) => along((notch + end) / notches, notch % 2 ? 60 : 46)),
  );
  pen.shape([along(0), ...top, along(1)], stone);
  for (const notch of range(notches - 1)) {
    const up = notch % 2 ? 13 : 30;
    pen.line([along((notch + 0.6) / notches, up), along((notch + 1.4) / notches, up)], joint, 7);
  }
}

export function bushes(pen: Pen, along: Along, length: number, leaves: [shade: string, light: string]): void {
  const clumps = spaced(length, 17).map((t, index): Circle => {
    const { x, y } = along(t, index % 2 ? 45 : 20);
    return [x, y, 21];
  });
  pen.rim(circlesPath(clumps));
  drawFoliage(pen, clumps, leaves);
}
