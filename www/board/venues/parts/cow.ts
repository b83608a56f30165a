import { INK, PINK, STRAW, WHITE } from "../../art/palette.js";
import type { Pen } from "../../art/pen.js";
import { drawFace } from "../../art/people.js";
import { held, hops } from "../../art/stir.js";

const PATCH = "#a97f62";

/** She lifts her head to moo, and swishes her tail. */
export function drawCow(pen: Pen, _variety: number, t: number): void {
  pen.shadow(-8, 0, 42, 8);
  pen.at({ x: -38, y: -42 }, () => pen.rod("M0 0Q-9 4-8 22", PATCH, 3), 1, 1.2 * hops(t, 4));
  for (const x of [-36, -23, 0, 13]) {
    pen.box(x, -20, 10, 20, 3, WHITE);
    pen.spot(x + 5, -3, 4, 2.5, PATCH);
  }
  pen.box(-41, -52, 68, 40, 18, WHITE);
  pen.fill("M-28-51H-6C-2-36-16-38-20-33S-38-40-28-51ZM-12-13C-16-30 10-30 6-13Z", PATCH);
  pen.at(
    { x: 25, y: -52 - 6 * held(t) },
    () => {
      pen.rod("M-9-13L-12-20M9-13L12-20", STRAW, 4);
      for (const x of [-20, 20]) pen.oval(x, -7, 8, 5, PATCH);
      pen.oval(0, 0, 17, 17, WHITE);
      pen.fill("M1-16C-2 0 8 4 16 1Q16-14 1-16Z", "#dcc3ae");
      pen.at({ x: 0, y: -4 }, () => drawFace(pen, held(t)));
      pen.oval(0, 10, 16, 10, PINK);
      pen.line("M-6 6v1M6 6v1", INK, 2.4);
      pen.line("M-4 13q4 3 8 0", INK, 1.6);
      pen.spot(0, 14, 4.5 * held(t), 4 * held(t), INK);
    },
    1,
    -0.35 * held(t),
  );
}
