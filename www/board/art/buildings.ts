// Things that are built. Each stands on the origin.

import { cycle, type Point, range } from "../maths.js";
import { BLUE, BRICK, GOLD, GREEN, PINK, RED, SHADE, SLATE, STRAW, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";
import { drawPerson } from "./people.js";

export { drawChurch } from "./village.js";

export const FESTIVE = [RED, GOLD, BLUE, WHITE, PINK, GREEN];
export const HORSESHOE = "M-5.5-9C-13-1-9 9 0 9C9 9 13-1 5.5-9";

export function drawBunting(pen: Pen, from: Point, to: Point, sag: number): void {
  const count = Math.round((to.x - from.x) / 19);
  const along = (t: number): Point => ({
    x: from.x + (to.x - from.x) * t,
    y: from.y + (to.y - from.y) * t + sag * 4 * t * (1 - t),
  });
  for (const flag of range(count))
    pen.at(along((flag + 0.5) / count), () => pen.fill("M-8 0H8L0 17Z", cycle(FESTIVE, flag)));
  pen.line(
    range(count + 1).map((index) => along(index / count)),
    WHITE,
    1.8,
  );
}

export function drawStable(pen: Pen): void {
  pen.shadow(6, 0, 128, 13);
  pen.box(-110, -84, 220, 86, 3, BRICK);
  pen.line("M-108-20H108M-108-40H108M-108-60H108", SHADE, 2);
  pen.shape("M-124-78L-100-122H100L124-78Z", SLATE);
  pen.line("M-110-94H110M-103-108H103", SHADE, 2.5);
  pen.shape("M-40-78V-108L0-142 40-108V-78", BRICK);
  pen.rod("M-47-103L0-143 47-103", WHITE, 5);
  pen.at({ x: 0, y: -104 }, () => pen.rod(HORSESHOE, GOLD, 4));
  for (const x of [-70, 0, 70]) {
    pen.box(x - 23, -68, 46, 70, 4, "#4a2c22");
    pen.spot(0, -32, 19, 11, STRAW);
    pen.box(x - 23, -30, 46, 32, 2, WHITE);
    pen.at({ x, y: 0 }, () => pen.line("M-18-25L18-3M18-25L-18-3", BRICK, 3.5));
  }
}

export function drawStand(pen: Pen, _variety: number, t: number): void {
  pen.shadow(6, 0, 150, 13);
  pen.box(-132, -104, 264, 104, 3, "#e9d3a4");
  for (const row of range(2))
    for (const seat of range(6 - row))
      pen.at({ x: -105 + seat * 42 + row * 21, y: -32 + row * 24 }, () => drawPerson(pen, seat + row * 9, t), 0.76);
  pen.rod("M-132-100V0M132-100V0", WHITE, 5);
  pen.box(-138, -27, 276, 29, 4, WHITE);
  for (const x of [-134, 0]) drawBunting(pen, { x, y: -23 }, { x: x + 134, y: -23 }, 5);
  for (const stripe of range(9)) {
    const [top, eave] = [-117 + stripe * 26, -144 + stripe * 32];
    pen.shape(new Path2D(`M${top} -136h26L${eave + 32} -100a16 12 0 0 1-32 0Z`), stripe % 2 ? WHITE : RED);
  }
}

export function drawTent(pen: Pen): void {
  pen.shadow(4, 0, 66, 10);
  pen.box(-52, -58, 104, 60, 3, WHITE);
  pen.line("M-36-54V-1M36-54V-1", "#9cc4f0", 11);
  pen.shape("M0-56Q-4-20-22 2H22Q4-20 0-56Z", "#4a3a52");
  pen.line("M0-108V-132");
  pen.shape("M0-133L22-126 0-118Z", GOLD);
  pen.shape(
    "M0-112Q-20-76-62-60a15.5 10 0 0 0 31 0a15.5 10 0 0 0 31 0a15.5 10 0 0 0 31 0a15.5 10 0 0 0 31 0Q20-76 0-112Z",
    BLUE,
  );
  pen.shape("M0-112Q-10-80-31-60a15.5 10 0 0 0 31 0Z", WHITE);
}

export function drawHay(pen: Pen): void {
  pen.shadow(2, 0, 38, 8);
  for (const [x, y] of [
    [-34, -22],
    [1, -22],
    [-18, -43],
  ]) {
    pen.box(x, y, 34, 23, 6, STRAW);
    pen.at({ x, y }, () => pen.line("M10 2V21M24 2V21", "#c9963a", 2.2));
  }
}
