// The five obstacles of the printed game. They come with the venues that have them.

import { clamp, cycle, type Point, range } from "../maths.js";
import { drawFish } from "./fish.js";
import { type Along, atEnds, drawHedge, hedge, type Obstacle } from "./obstacles.js";
import { DEEP_WATER, GLOSS, GOLD, RED, SHADE, WATER, WHITE, WOOD } from "./palette.js";
import type { Pen } from "./pen.js";
import { drawBloom, drawReeds } from "./plants.js";

function wall(pen: Pen, along: Along, length: number): void {
  const face = [along(0), along(1), along(1, 54), along(0, 54)];
  const stones = Math.round(length / 26);
  pen.shape(face, "#8f8aa0");
  for (const row of range(3))
    for (const stone of range(stones + (row % 2))) {
      const middle = (stone + (row % 2 ? 0 : 0.5)) / stones;
      const ends = [-1, 1].map((end) => along(clamp(middle + (end * 0.2) / stones), 9 + row * 16));
      pen.line(ends, cycle(["#d9d4e0", "#bdb8cc", "#ece6dc"], stone + row * 2), 13);
    }
  pen.rod([along(0, 55), along(1, 55)], RED, 9);
  atEnds(pen, along, () => {
    pen.box(-10, -62, 20, 62, 4, "#d9d4e0");
    pen.line("M-8-20H8M-8-40H8", SHADE, 2.5);
    pen.box(-13, -70, 26, 11, 5, RED);
    drawHedge(pen, [
      [-6, -6, 8],
      [6, -5, 7],
    ]);
  });
}

function fence(pen: Pen, along: Along, length: number): void {
  const gaps = Math.round(length / 21);
  for (const up of [16, 42]) pen.rod([along(-0.1, up), along(1.1, up)], WOOD, 7);
  for (const post of range(gaps + 1))
    pen.at(along(post / gaps), () => {
      pen.shape("M-8 0V-56Q0-78 8-56V0Z", post % 2 ? WHITE : GOLD);
      pen.line("M0-16h.1M0-42h.1", WOOD, 3.5);
    });
  atEnds(pen, along, () => drawBloom(pen, 0, -6, RED, 1.3));
}

export function gate(pen: Pen, along: Along): void {
  for (const up of [10, 30]) pen.rod([along(0, up), along(1, up)], WHITE, 7);
  pen.rod([along(0, 10), along(0.5, 50), along(1, 10)], WHITE, 7);
  pen.rod([along(0, 52), along(1, 52)], RED, 11);
  pen.line([along(0, 55), along(1, 55)], GLOSS, 2.5);
  atEnds(pen, along, () => {
    pen.oval(0, -67, 8, 8, GOLD);
    pen.box(-8, -62, 16, 62, 4, WHITE);
    pen.line("M4-57V-4", SHADE, 3);
  });
}

export function water(pen: Pen, along: Along): void {
  const bed = (up: number): Point[] => [along(0.04, up), along(0.96, up)];
  pen.rod(bed(18), WHITE, 44);
  pen.line(bed(18), DEEP_WATER, 35);
  pen.line(bed(15), WATER, 27);
  pen.at(along(0.5, 12), () => pen.line("M-20 0q5-6 10 0t10 0q5-6 10 0t10 0", WHITE, 3));
  atEnds(pen, along, () => pen.at({ x: -3, y: -18 }, () => drawReeds(pen), 0.9));
  // Caught at the top of its leap.
  pen.at(along(0.6, -2), () => drawFish(pen, 0.36));
}

/** In this order they are named, and then round again. A venue may build each in its own way. */
export const OBSTACLES: Obstacle[] = [wall, fence, hedge, gate, water];
