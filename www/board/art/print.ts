import { ORIGIN } from "../maths.js";
import { dashed } from "./dashes.js";
import { GOLD, INK, RED, WHITE, WOOD } from "./palette.js";
import type { Figure, Pen } from "./pen.js";

const HOOF = "M-16 18C-29 2-23-23 0-23C23-23 29 2 16 18Q9 24 5 17Q0 12-5 17Q-9 24-16 18Z";
const FROG = "M-9 10C-15-2-10-13 0-13C10-13 15-2 9 10L0 0Z";
const BLOCK = "M-28-11H28Q35-11 35-4V4Q35 11 28 11H-28Q-35 11-35 4V-4Q-35-11-28-11Z";

export type PrintState = "waiting" | "counted" | "missing" | "barred";

const COLOURS = { waiting: WHITE, counted: GOLD, barred: RED };

function drawOutline(pen: Pen, figure: Figure, state: PrintState): void {
  if (state !== "missing") {
    pen.shape(figure, COLOURS[state]);
    return;
  }
  if (figure === HOOF) pen.fill(figure, WHITE);
  pen.line(figure, WHITE, 7);
  dashed(pen, figure, RED, 4, [6, 7]);
}

/** About 50 across. Once it has been counted it lights up. One that is missing is empty. */
export function drawPrint(pen: Pen, state: PrintState, count = 0): void {
  drawOutline(pen, HOOF, state);
  if (state === "barred") pen.line("M-9-12L9 6M9-12L-9 6", WHITE, 6);
  else if (state === "missing") pen.fill(FROG, `${RED}40`);
  else if (count) pen.number(count, 0, -4, 24);
  else pen.fill(FROG, WOOD);
}

/** A hoofprint at a hurdle is a block, so that they stack up to its rail. */
export function drawBlock(pen: Pen, state: PrintState): void {
  drawOutline(pen, BLOCK, state);
  if (state !== "missing") pen.at(ORIGIN, () => pen.fill(HOOF, WOOD), 0.36);
}

/** A pip of the die's underside, which marks one level of a hurdle. */
export function drawBead(pen: Pen): void {
  pen.oval(0, 0, 13, 13, GOLD);
  pen.spot(0, 0, 6.5, 6.5, INK);
}
