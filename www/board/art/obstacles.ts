// The five obstacles, each built between two feet, to any length.

import { between, clamp, cycle, distance, type Point, range } from "../maths.js";
import { drawFish } from "./fish.js";
import { DEEP_WATER, GLOSS, GOLD, ORANGE, PINK, RED, SHADE, SHADOW, WATER, WHITE, WOOD } from "./palette.js";
import { type Circle, circlesPath, type Pen } from "./pen.js";
import { drawBloom, drawFoliage, drawReeds } from "./plants.js";

export const OBSTACLE_HEIGHT = 72;

/** A point `t` of the way along the obstacle, `up` from the ground. */
type Along = (t: number, up?: number) => Point;
export type Obstacle = (pen: Pen, along: Along, length: number) => void;

/** Stands something at each end. */
export function atEnds(pen: Pen, along: Along, draw: () => void): void {
  for (const end of [-0.06, 1.06]) pen.at(along(end, -2), draw);
}

function drawHedge(pen: Pen, clumps: Circle[]): void {
  pen.rim(circlesPath(clumps));
  drawFoliage(pen, clumps, ["#2f8f4e", "#4fb058"]);
}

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

function hedge(pen: Pen, along: Along, length: number): void {
  const gaps = 2 * Math.round(length / 32);
  const clumps = range(gaps + 1).map((index): Circle => {
    const { x, y } = along(index / gaps, index % 2 ? 47 : 26);
    return [x, y, 21];
  });
  drawHedge(pen, clumps);
  for (const [index, [x, y]] of clumps.entries()) drawBloom(pen, x, y - 4, index % 2 ? PINK : WHITE, 1);
  pen.rod([along(-0.12, 5), along(1.12, 5)], WHITE, 9);
  for (const stripe of [0, 0.42, 0.84]) pen.line([along(stripe, 5), along(stripe + 0.16, 5)], ORANGE, 9);
}

function gate(pen: Pen, along: Along): void {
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

function water(pen: Pen, along: Along): void {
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

export function drawObstacle(pen: Pen, index: number, [far, near]: [Point, Point], obstacles = OBSTACLES): void {
  const along: Along = (t, up = 0) => {
    const { x, y } = between(far, near, t);
    return { x, y: y - up };
  };
  pen.line([far, near], SHADOW, 14);
  cycle(obstacles, index)(pen, along, distance(far, near));
}
