// The pictures that explain a turn: hoofprints, wishes, and what flies to the scoreboard.

import type { Face } from "../../engine/rules.js";
import { ORIGIN } from "../maths.js";
import { drawFace } from "./die.js";
import { GOLD, GREEN, INK, RED, STAR, WATER, WHITE, WOOD } from "./palette.js";
import { circlesPath, type Pen } from "./pen.js";

const HOOF = "M-16 18C-29 2-23-23 0-23C23-23 29 2 16 18Q9 24 5 17Q0 12-5 17Q-9 24-16 18Z";

export type PrintState = "waiting" | "counted" | "missing" | "barred";

/** About 50 across. */
export function drawPrint(pen: Pen, count: number, state: PrintState): void {
  if (state === "missing") {
    pen.fill(HOOF, "#ffffffd8");
    pen.context.setLineDash([5, 7]);
    pen.line(HOOF, RED, 4);
    pen.context.setLineDash([]);
    return;
  }
  pen.line(HOOF, WHITE, 9);
  pen.shape(HOOF, { waiting: GOLD, counted: GREEN, barred: RED }[state]);
  if (state === "barred") pen.line("M-9-12L9 6M9-12L-9 6", WHITE, 6);
  else pen.number(count, 0, -3, count > 9 ? 21 : 26, state === "counted" ? WHITE : INK);
}

const WISH = { face: 48, picture: 70, height: 68 };

/** How wide a wish for these throws is. */
export const wishWidth = (throws: Face[][], jumps: boolean): number =>
  throws.flat().length * WISH.face + (jumps ? WISH.picture : 0) + (throws[0].length > 1 ? 30 : 0) + 24;

/** A thought of the dice that would do, whose lowest bubble is on the origin. Of two dice it shows the least throw, "or more". */
export function drawWish(pen: Pen, throws: Face[][], jumps: boolean, colour: string): void {
  const width = wishWidth(throws, jumps);
  const [left, middle] = [-width / 2, -30 - WISH.height / 2];
  pen.silhouette(
    [
      circlesPath([
        [0, -2, 4],
        [-7, -17, 7],
      ]),
    ],
    WHITE,
  );
  pen.box(left, -30 - WISH.height, width, WISH.height, 26, colour);
  pen.fill((path) => path.roundRect(left + 6, -24 - WISH.height, width - 12, WISH.height - 12, 21), "#fff8e7");
  throws.flat().forEach((face, index) => {
    pen.at({ x: left + 12 + (index + 0.5) * WISH.face, y: middle }, () => drawFace(pen, face), 0.68);
  });
  const end = width / 2 - 12 - (jumps ? WISH.picture : 0);
  if (throws[0].length > 1) pen.at({ x: end - 14, y: middle }, () => pen.line("M-8 0H8M0-8V8", INK, 5));
  if (jumps)
    pen.at({ x: end + WISH.picture / 2, y: middle }, () => {
      pen.line("M-11 21V1M11 21V1", INK, 4);
      pen.line("M-12 7H12", RED, 7);
      pen.line("M-26 14C-22-28 20-28 24 8M14 1L24 11 31-2", GREEN, 5.5);
    });
}

export type FlyerKind = "score" | "knockdown" | "time";

/** A star of points, a fallen pole, or a sand glass that has run out. About 90 across. */
export function drawFlyer(pen: Pen, kind: FlyerKind, value: number): void {
  if (kind === "score") {
    pen.at(ORIGIN, () => pen.shape(STAR, GOLD), 4.2);
    pen.number(value, 0, 1, 32);
    return;
  }
  pen.oval(0, 0, 40, 40, WHITE);
  if (kind === "knockdown") pen.rod("M-26 14L24-12", RED, 12);
  else {
    pen.shape("M-15-23H15Q15-7 3 0Q15 7 15 23H-15Q-15 7-3 0Q-15-7-15-23Z", WATER);
    pen.fill("M-13 22Q0-2 13 22Z", GOLD);
    pen.rod("M-18-25H18M-18 25H18", WOOD, 4);
  }
  pen.oval(28, 26, 19, 19, RED);
  pen.number(value, 28, 26, 25, WHITE);
}

/** A hand that points up at the origin, about 70 wide and 90 long. */
export function drawHand(pen: Pen): void {
  pen.shape("M-8 8Q0-6 8 8V30Q15 24 21 33Q28 28 33 38Q43 35 43 48Q43 66 35 76H-1Q-10 66-23 50Q-22 37-8 49Z", WHITE);
  pen.line("M8 30V42M21 33V44M33 38V47");
  pen.box(-5, 74, 44, 14, 6, GOLD);
}
