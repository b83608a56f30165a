import { INK, PINK, SKY_BLUE, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

/** A cloud that sleeps on a place that is not open yet. About 260 by 150. */
export function drawCloud(pen: Pen): void {
  const puffs = "M-96 58A34 34 0 0 1-100-8A42 42 0 0 1-34-34A46 46 0 0 1 48-30A38 38 0 0 1 102 0A30 30 0 0 1 96 58Z";
  pen.line(puffs, "#c9ddef", 7);
  pen.fill(puffs, WHITE);
  pen.within(puffs, () => pen.spot(0, 84, 150, 42, "#e6f0f9"));
  for (const x of [-44, 44]) pen.spot(x, 22, 11, 7, `${PINK}b0`);
  pen.line("M-38 2Q-27 14-16 2M16 2Q27 14 38 2M-7 25Q0 31 7 25", INK, 4.5);
  pen.line("M62-16H74L62-3H74M80-40H96L80-23H96", SKY_BLUE, 4.5);
}
