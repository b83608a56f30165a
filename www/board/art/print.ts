import { GOLD, RED, WHITE, WOOD } from "./palette.js";
import type { Pen } from "./pen.js";

const HOOF = "M-16 18C-29 2-23-23 0-23C23-23 29 2 16 18Q9 24 5 17Q0 12-5 17Q-9 24-16 18Z";

export type PrintState = "waiting" | "counted" | "missing" | "barred";

/** About 50 across. It lights up once it has been counted. It has no number, since the standards and spaces have theirs. */
export function drawPrint(pen: Pen, state: PrintState): void {
  if (state === "missing") {
    pen.fill(HOOF, "#ffffffd8");
    pen.context.setLineDash([5, 7]);
    pen.line(HOOF, RED, 4);
    pen.context.setLineDash([]);
    return;
  }
  pen.shape(HOOF, { waiting: WHITE, counted: GOLD, barred: RED }[state]);
  if (state === "barred") pen.line("M-9-12L9 6M9-12L-9 6", WHITE, 6);
  else pen.fill("M-9 10C-15-2-10-13 0-13C10-13 15-2 9 10L0 0Z", WOOD);
}
