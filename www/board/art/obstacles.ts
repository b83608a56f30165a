// An obstacle is built between two feet, to any length. The hedge stands in for those of a venue that has not been fetched.

import { between, cycle, distance, type Point, range } from "../maths.js";
import { ORANGE, PINK, SHADOW, WHITE } from "./palette.js";
import { type Circle, circlesPath, type Pen } from "./pen.js";
import { drawBloom, drawFoliage } from "./plants.js";

export const OBSTACLE_HEIGHT = 72;

/** A point `t` of the way along the obstacle, `up` from the ground. */
export type Along = (t: number, up?: number) => Point;
export type Obstacle = (pen: Pen, along: Along, length: number) => void;

/** Stands something at each end. */
export function atEnds(pen: Pen, along: Along, draw: () => void): void {
  for (const end of [-0.06, 1.06]) pen.at(along(end, -2), draw);
}

export function drawHedge(pen: Pen, clumps: Circle[]): void {
  pen.rim(circlesPath(clumps));
  drawFoliage(pen, clumps, ["#2f8f4e", "#4fb058"]);
}

export function hedge(pen: Pen, along: Along, length: number): void {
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

export function drawObstacle(
  pen: Pen,
  index: number,
  [far, near]: [Point, Point],
  obstacles: Obstacle[] = [hedge],
): void {
  const along: Along = (t, up = 0) => {
    const { x, y } = between(far, near, t);
    return { x, y: y - up };
  };
  pen.line([far, near], SHADOW, 14);
  cycle(obstacles, index)(pen, along, distance(far, near));
}
