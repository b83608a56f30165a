// The smaller company on the board. Each stands on the origin and faces right.

import { clamp, ease, hump } from "../maths.js";
import { CORAL, CREAM, GOLD, INK, ORANGE, PINK, SHADE, WHITE } from "./palette.js";
import { ovalPath, type Pen } from "./pen.js";
import { drawFace } from "./people.js";
import { held, hops, swing } from "./stir.js";

/** The round body that ducks, hens and chicks share. Its wing is raised by `flap`, from 0 to 1. */
function drawFowl(pen: Pen, colour: string, flap: number): void {
  pen.shape("M19-28Q32-25 19-20Z", ORANGE);
  pen.silhouette(["M-19-20Q-10-12 0-15L16-16C20-5 12 0 0 0C-14 0-20-8-19-20Z", ovalPath(9, -25, 11)], colour);
  pen.at({ x: 4, y: -12 }, () => pen.shape("M0 0C-2 9-14 7-15-1Q-8 1 0 0", colour), 1, flap * 1.3);
  pen.spot(13, -27, 2, 2.4, INK);
  pen.spot(9, -21, 3, 2, PINK);
}

/** It goes tail up for a moment. */
export function drawDuck(pen: Pen, colour: string, t: number): void {
  // Its feet kick in the air.
  pen.at({ x: -12, y: -14 }, () => pen.line("M0 0L-12-8l-1-6M0 6L-14 2l-3-5", ORANGE, 3.5), held(t), swing(t, 6) / 3);
  pen.line(ovalPath(0, 0, 24 + 14 * hump(t), 5 + 3 * hump(t)), "#ffffff90", 2);
  pen.within("M-40-60H40V-1Q0 6-40-1Z", () =>
    pen.at({ x: -12 * held(t), y: 2 - 11 * held(t) }, () => drawFowl(pen, colour, hops(t, 6)), 1, 1.7 * held(t)),
  );
  drawDrops(pen, t);
}

/** A splash at the origin, which is not seen at rest. */
export function drawDrops(pen: Pen, t: number): void {
  const size = 3.5 * hump(t);
  for (const out of [-36, -16, 20, 38]) pen.spot(out * t * 1.2, hump(t) * (Math.abs(out) - 66), size, size, WHITE);
}

function drawOnLegs(pen: Pen, hop: number, draw: () => void): void {
  pen.shadow(-2, 0, 15);
  pen.at({ x: 0, y: -5 - hop }, () => {
    pen.line("M-3-2V5h3M4-2V6h3", ORANGE, 2.4);
    draw();
  });
}

export function drawHen(pen: Pen, _variety: number, t: number): void {
  pen.at({ x: -28 * ease(clamp(t * 2)), y: -7 }, () => pen.oval(0, 0, 7, 9, CREAM), held(t), swing(t, 3) / 2);
  drawOnLegs(pen, 22 * hump(t * 2), () => {
    pen.rod("M3-34V-38M9-35V-41M14-34L16-38M18-18v2", CORAL, 4.5);
    drawFowl(pen, WHITE, hops(t, 8));
  });
}

export function drawChick(pen: Pen, _variety: number, t: number): void {
  drawOnLegs(pen, 24 * hops(t, 3), () => drawFowl(pen, GOLD, hops(t, 9)));
}

/** A small animal that sits, with a big head. `ear` draws the right one. */
function drawSitter(pen: Pen, fur: string, t: number, ear: () => void): void {
  pen.shadow(-4, 0, 18);
  pen.at({ x: 0, y: -24 * hops(t, 2) }, () => {
    pen.at({ x: -13, y: -6 }, () => pen.rod("M0 0L-5-5", WHITE, 7), 1, swing(t, 6));
    pen.shape("M-13 0C-20-24 14-28 12 0Z", fur);
    pen.line("M-1-7V0M6-7V0", SHADE, 2);
    pen.at(
      { x: 3, y: -25 },
      () => {
        pen.oval(0, 0, 19, 16, fur);
        for (const side of [-1, 1]) pen.at({ x: side * 8, y: -12 }, ear, side, (side * swing(t, 2)) / 2);
        pen.spot(0, 8, 8, 6, WHITE);
        drawFace(pen, held(t));
        pen.spot(0, 4, 2.6, 2, INK);
      },
      0.72,
    );
  });
}

export function drawRabbit(pen: Pen, _variety: number, t: number): void {
  const fur = "#ecd9c2";
  drawSitter(pen, fur, t, () => {
    pen.shape("M-5-2C-11-36 15-36 5 1", fur);
    pen.line("M0-5L1-18", PINK, 4);
  });
}

export function drawDog(pen: Pen, _variety: number, t: number): void {
  drawSitter(pen, "#f0bf7c", t, () => pen.shape("M0-3C18-8 22 22 12 20Q5 16 0-3Z", "#b9804e"));
}
