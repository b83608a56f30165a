// The showground's buildings. Each stands on the origin.

import { range } from "../maths.js";
import { drawBunting, HORSESHOE } from "./buildings.js";
import { BRICK, CORAL, CREAM, DARK_WOOD, GOLD, INK, SHADE, SKY_BLUE, SLATE, STRAW, WHITE, WOOD } from "./palette.js";
import type { Pen } from "./pen.js";
import { drawFace, drawPerson } from "./people.js";
import { held, hops, swing } from "./stir.js";

/** A foal's head, from the front. */
function drawFoal(pen: Pen, coat: string, t: number): void {
  pen.shape("M-14-6Q-20-30-4-15H4Q20-30 14-6Z", coat);
  pen.oval(0, 0, 16, 17, coat);
  drawFace(pen, held(t));
  pen.oval(0, 14, 12, 9, CREAM);
  pen.line("M-5 11v1M5 11v1M-4 17q4 3 8 0", INK, 1.8);
  pen.fill("M-10-13Q0-25 10-13Q6-4 0-6Q-6-8-10-13Z", DARK_WOOD);
}

/** Its doors open, and a third foal looks out. */
export function drawStable(pen: Pen, _variety: number, t: number): void {
  const dark = "#6b4638";
  pen.shadow(-10, 0, 126, 10);
  pen.box(-110, -84, 220, 86, 3, BRICK);
  pen.line("M-108-20H108M-108-40H108M-108-60H108", SHADE, 2);
  pen.shape("M-124-78L-104-116Q-100-122-94-122H94Q100-122 104-116L124-78Z", SLATE);
  pen.line("M-110-94H110M-103-108H103", SHADE, 2.5);
  pen.shape("M-40-76V-108L0-140 40-108V-76", BRICK);
  pen.rod("M-47-103L0-141 47-103", WHITE, 6);
  pen.at({ x: 0, y: -102 }, () => pen.rod(HORSESHOE, GOLD, 4));
  for (const x of [-74, 74]) {
    pen.box(x - 22, -70, 44, 42, 12, dark);
    pen.box(x - 25, -31, 50, 7, 3, WHITE);
    pen.at({ x, y: -42 }, () => drawFoal(pen, x < 0 ? STRAW : WOOD, t), 0.85, 0.3 * swing(t, 2));
  }
  pen.box(-32, -70, 64, 72, 3, dark);
  pen.at({ x: 0, y: -34 }, () => drawFoal(pen, WHITE, t), 1.4 * held(t), 0.2 * swing(t, 2));
  for (const side of [-1, 1])
    pen.transformed([side * (1 - 0.85 * held(t)), 0, 0, 1, side * 32, 0], () => {
      pen.box(-32, -70, 32, 72, 2, WHITE);
      pen.fill("M-27-65H-9L-27-11ZM-5-57V-3H-23Z", BRICK);
    });
}

export function drawStand(pen: Pen, _variety: number, t: number): void {
  pen.shadow(-12, 0, 144, 10);
  pen.box(-132, -104, 264, 104, 3, "#f3e3c0");
  // The back row stands on a step.
  pen.box(-132, -34, 264, 20, 0, WOOD);
  for (const row of range(2))
    for (const seat of range(5 - row))
      pen.at({ x: -100 + seat * 50 + row * 25, y: -30 + row * 20 }, () => drawPerson(pen, seat + row * 9, t), 0.8);
  pen.box(-138, -24, 276, 26, 4, WHITE);
  for (const x of [-134, 0]) drawBunting(pen, { x, y: -22 }, { x: x + 134, y: -22 }, 4);
  for (const stripe of range(9)) {
    const [top, eave] = [-117 + stripe * 26, -144 + stripe * 32];
    pen.shape(new Path2D(`M${top} -138h26L${eave + 32} -108a16 12 0 0 1-32 0Z`), stripe % 2 ? WHITE : CORAL);
  }
}

/** A child is hiding in it. */
export function drawTent(pen: Pen, variety: number, t: number): void {
  pen.shadow(-4, 0, 62, 8);
  pen.box(-52, -58, 104, 60, 3, WHITE);
  pen.line("M-38-54V-5M38-54V-5", SKY_BLUE, 11);
  pen.shape("M0-56Q-4-20-24 2H24Q4-20 0-56Z", "#6b5a7a");
  pen.line("M0-108V-132");
  pen.at({ x: 0, y: -126 }, () => pen.shape("M0-7L22 0 0 7Z", GOLD), 1, swing(t, 4) / 2);
  pen.shape("M0-112Q-20-76-62-60a15 10 0 0 0 31 0H0a15 10 0 0 0 31 0a15 10 0 0 0 31 0Q20-76 0-112Z", SKY_BLUE);
  pen.shape("M0-112Q-10-80-31-60a15 10 0 0 0 31 0Z", WHITE);
  pen.at({ x: 0, y: 4 }, () => drawPerson(pen, Math.floor(variety * 99), t), 0.8 * held(t));
}

export function drawHay(pen: Pen, _variety: number, t: number): void {
  pen.shadow(-2, 0, 38, 7);
  for (const [x, y] of [
    [-34, -22],
    [1, -22],
    [-18, -43 - 22 * hops(t, 2)],
  ]) {
    pen.box(x, y, 34, 23, 7, STRAW);
    pen.at({ x, y }, () => pen.line("M10 2V21M24 2V21", "#d9ab4a", 2.2));
  }
}
