import { GOLD, INK, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

/** What hides a place that is not open yet. About 260 by 150. */
export function drawCloud(pen: Pen): void {
  const puffs = "M-96 58A34 34 0 0 1-100-8A42 42 0 0 1-34-34A46 46 0 0 1 48-30A38 38 0 0 1 102 0A30 30 0 0 1 96 58Z";
  pen.line(puffs, "#c9ddef", 7);
  pen.fill(puffs, WHITE);
  pen.within(puffs, () => pen.spot(0, 84, 150, 42, "#e6f0f9"));
  pen.rod("M-11 4V-8A11 11 0 0 1 11-8V4", "#c9d3e0", 5);
  pen.box(-20, 0, 40, 34, 8, GOLD);
  pen.line("M0 13V21", INK, 6);
}
