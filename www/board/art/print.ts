import { ORIGIN } from "../maths.js";
import { dashed } from "./dashes.js";
import { GOLD, INK, RED, WHITE, WOOD } from "./palette.js";
import type { Figure, Pen } from "./pen.js";

const HOOF = "M-16 18C-29 2-23-23 0-23C23-23 29 2 16 18Q9 24 5 17Q0 12-5 17Q-9 24-16 18Z";
const FROG = "M-9 10C-15-2-10-13 0-13C10-13 15-2 9 10L0 0Z";
const BLOCK = "M-29-13H29Q36-13 36-6V6Q36 13 29 13H-29Q-36 13-36 6V-6Q-36-13-29-13Z";

export type PrintState = "waiting" | "counted" | "missing" | "lost" | "barred";

const COLOURS = { waiting: WHITE, counted: GOLD, barred: RED, lost: "#d9d2c8", missing: "#ffe9e6" };

function drawOutline(pen: Pen, figure: Figure, state: PrintState): void {
  if (state !== "missing") {
    pen.shape(figure, COLOURS[state]);
    return;
  }
  pen.fill(figure, COLOURS.missing);
  dashed(pen, figure, RED, 4.5, [7, 8]);
}

/** About 50 across. Once it has been counted it lights up. One that is missing is empty. */
export function drawPrint(pen: Pen, state: PrintState, count = 0): void {
  drawOutline(pen, HOOF, state);
  if (state === "barred") pen.line("M-9-12L9 6M9-12L-9 6", WHITE, 6);
  else if (state === "missing") pen.fill(FROG, `${RED}40`);
  else if (count) pen.number(count, 0, -4, 24);
  else pen.fill(FROG, WOOD);
}

/** A hoofprint at a hurdle is a block, one level high, so that they stack up to its rail and one more goes on top. */
export function drawBlock(pen: Pen, state: PrintState): void {
  drawOutline(pen, BLOCK, state);
  pen.at(ORIGIN, () => pen.fill(HOOF, state === "missing" ? `${RED}40` : WOOD), 0.42);
}

/** A pip of the die's underside, as one level of a hurdle. */
export function drawPipBlock(pen: Pen): void {
  pen.shape(BLOCK, GOLD);
  pen.spot(0, 0, 7, 7, INK);
}
