// The die's underside, come to life: a golden ladybird that lives under it, and has its pips for spots.

import type { Face } from "../../engine/rules.js";
import { ORIGIN } from "../maths.js";
import { drawPips } from "./die.js";
import { GOLD, INK, PINK, WHITE } from "./palette.js";
import { circlesPath, type Pen } from "./pen.js";

export type Spirits = "asleep" | "awake" | "heaving" | "glad";

const HEAD = "#8a5fc4";
const SHUT_EYES = { asleep: "M-6 0Q0 5 6 0", heaving: "M5-4L-4 0 5 4", glad: "M-6 2Q0-7 6 2" };

function drawHead(pen: Pen, spirits: Spirits): void {
  for (const side of [-1, 1])
    pen.at(
      ORIGIN,
      () => {
        pen.line("M7-16Q9-28 18-29", INK, 3);
        pen.oval(19, -29, 4.5, 4.5, PINK);
      },
      side,
    );
  pen.oval(0, 0, 26, 20, HEAD);
  pen.fill(circlesPath([-19, 19].map((x) => [x, 6, 4])), PINK);
  for (const side of [-1, 1])
    pen.at(
      { x: side * 10, y: -4 },
      () => {
        if (spirits !== "awake") return pen.line(SHUT_EYES[spirits], WHITE, 3);
        pen.spot(0, 0, 7.5, 8.5, WHITE);
        pen.spot(-1, 1, 4.5, 5.5, INK);
        pen.spot(-2, -1.5, 1.6, 1.6, WHITE);
      },
      side,
    );
  if (spirits === "glad" || spirits === "awake") pen.fill("M-6 6H6C6 15-6 15-6 6Z", WHITE);
  else pen.spot(0, 8, 3, 3, WHITE);
}

/** About the middle of her back, which is 66 across. Her head reaches 82 up, and her feet 46 down. Without a `beat`, from 0 to 1, her wings are shut. */
export function drawLadybird(pen: Pen, face: Face, spirits: Spirits, beat?: number): void {
  for (const side of [-1, 1])
    pen.at(
      ORIGIN,
      () => {
        if (beat !== undefined)
          pen.at({ x: 24, y: -14 }, () => pen.oval(24, 0, 26, 13, "#e4f5ff"), 1, beat * 0.8 - 0.75);
        pen.line("M28-2L41 3M28 15L39 24M14 30L17 42h6", INK, 5);
      },
      side,
    );
  pen.at({ x: 0, y: -47 }, () => drawHead(pen, spirits));
  pen.box(-33, -33, 66, 66, 25, GOLD);
  pen.at(ORIGIN, () => drawPips(pen, face), 0.94);
}
