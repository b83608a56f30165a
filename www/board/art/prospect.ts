// The signs that show what a move would do.

import { ORIGIN } from "../maths.js";
import { dashed } from "./dashes.js";
import { drawDieFace } from "./die.js";
import { HALF_SPAN, railHeight } from "./hurdle.js";
import type { Look } from "./look.js";
import { GOLD, RED, SKY_BLUE, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";
import { drawPortrait } from "./portraits.js";

export const PIN_RADIUS = 46;

/** A pony's face in a ring, which as a rule is of its colour. */
export function drawPin(pen: Pen, look: Look, ring = look.tack.colour): void {
  pen.oval(0, 0, PIN_RADIUS, PIN_RADIUS, ring);
  pen.oval(0, 0, PIN_RADIUS - 7, PIN_RADIUS - 7, SKY_BLUE);
  pen.at(ORIGIN, () => drawPortrait(pen, look, "eager"), 0.72);
}

/** Over a hurdle on the origin: a pale rail at the level that it would go to, and an arrow that way. */
export function drawRailChange(pen: Pen, was: number, level: number, side = 1): void {
  const y = -railHeight(level);
  pen.rod(`M${-HALF_SPAN} ${y}H${HALF_SPAN}`, WHITE, 15);
  dashed(pen, `M${6 - HALF_SPAN} ${y}H${HALF_SPAN}`, RED, 8, [5, 15]);
  const way = level > was ? -1 : 1;
  const from = -railHeight(was) - way * 14;
  const arrow = `M-8 ${from}H8V${y - way * 12}H20L0 ${y + way * 14}L-20 ${y - way * 12}H-8Z`;
  pen.at({ x: side * (HALF_SPAN + 34), y: 0 }, () => pen.shape(arrow, GOLD));
}

/** Beside a hurdle on the origin: the horseshoe that is under the die, which earns the free choice. */
export function drawFreeChoice(pen: Pen, side = 1): void {
  pen.at({ x: side * (HALF_SPAN + 34), y: -104 }, () => drawDieFace(pen, "horseshoe", GOLD), 0.8);
}
