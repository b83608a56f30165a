// What stands on a shelf until a gift takes its place. Each is 100 by 100, and paler than a gift.

import type { StallGift } from "../../../board/art/gifts/index.js";
import { CREAM, GLOSS, LEAF, PINK, WHITE } from "../../../board/art/palette.js";
import type { Pen } from "../../../board/art/pen.js";
import { drawBloom } from "../../../board/art/plants.js";

function drawFlowerpot(pen: Pen): void {
  pen.line("M0 10V-26M0 8Q-4-6-20-12M0 8Q6-2 22-8", LEAF, 5);
  drawBloom(pen, 0, -30, PINK, 2);
  drawBloom(pen, -22, -13, WHITE, 1.6);
  drawBloom(pen, 23, -9, "#cdaef7", 1.6);
  pen.shape("M-20 16H20L15 47H-15Z", "#e8a184");
  pen.box(-24, 8, 48, 12, 4, "#f0b79e");
}

function drawBottles(pen: Pen): void {
  pen.box(-26, -32, 16, 16, 4, WHITE);
  pen.box(-35, -19, 34, 66, 11, "#bfe3f5");
  pen.spot(-18, 16, 10, 12, WHITE);
  pen.box(5, 12, 34, 35, 8, "#fad0dc");
  pen.box(3, 4, 38, 11, 4, CREAM);
}

function drawPail(pen: Pen): void {
  pen.line("M-29-4C-28-48 28-48 29-4", "#9aa7bb", 5);
  pen.shape("M-30-2H30L23 47H-23Z", "#c5d0df");
  pen.box(-34, -9, 68, 11, 5, "#dde4ee");
  pen.line("M-18 12L-15 36", GLOSS, 6);
}

function drawTowels(pen: Pen): void {
  for (const [index, colour] of ["#c5e8c8", "#fad0dc", "#fff0b8"].entries())
    pen.box(-38 + index * 4, 29 - index * 18, 76 - index * 8, 18, 9, colour);
}

export const CLUTTER: Partial<Record<StallGift, (pen: Pen) => void>> = {
  trophy: drawFlowerpot,
  "snow-globe": drawBottles,
  radio: drawPail,
  "dragon-toy": drawTowels,
};
