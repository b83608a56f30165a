// What flies to the scoreboard.

import { ORIGIN } from "../maths.js";
import { GOLD, MISHAP, RED, WATER, WHITE, WOOD } from "./palette.js";
import type { Pen } from "./pen.js";
import type { FlyerKind } from "./signs.js";

/** A fallen pole, or a sand glass that has run out. About 90 across. */
export function drawFlyer(pen: Pen, kind: FlyerKind): void {
  if (kind === "knockdown") {
    pen.rod("M-26 14V-34M26 14V-34", WHITE, 9);
    pen.line("M-10-20L10 0M10-20L-10 0", RED, 8);
    pen.rod("M-36 20L36 32", RED, 14);
  } else {
    pen.shape("M-20-32H20Q20-9 4 0Q20 9 20 32H-20Q-20 9-4 0Q-20-9-20-32Z", WATER);
    pen.fill("M-18 30Q0-4 18 30Z", GOLD);
    pen.rod("M-24-34H24M-24 34H24", WOOD, 6);
  }
}

/** What faults are for, on the pink card that stands for a mishap. 96 by 80. A number on it would pass for points won. */
export function drawFaults(pen: Pen, kind: FlyerKind): void {
  pen.box(-48, -40, 96, 80, 20, MISHAP);
  pen.at(ORIGIN, () => drawFlyer(pen, kind), 0.85);
}
