// The five obstacles, each built between two feet, to any length.

import { between, cycle, distance, type Point, range } from "../maths.js";
import { DEEP_WATER, GOLD, LEAF, PINK, RED, STONE, WATER, WHITE, WOOD } from "./palette.js";
import { type Circle, circlesPath, type Pen } from "./pen.js";
import { drawFoliage, drawReeds } from "./plants.js";

export const OBSTACLE_HEIGHT = 72;

/** A point `t` of the way along the obstacle, `up` from the ground. */
type Along = (t: number, up?: number) => Point;

function wall(pen: Pen, along: Along, length: number): void {
  const gaps = Math.max(1, Math.round(length / 35));
  for (const row of range(3)) {
    for (const stone of range(gaps + 1 - (row % 2))) {
      const { x, y } = along((stone + (row % 2) / 2) / gaps, row * 16);
      pen.box(x - 18, y - 17, 36, 18, 7, cycle([STONE, "#b9b2a6", "#e0d9cb"], stone * 2 + row));
    }
  }
  const moss = along(0.3, 49);
  pen.spot(moss.x, moss.y, 11, 4, LEAF);
}

function fence(pen: Pen, along: Along, length: number): void {
  const gaps = Math.round(length / 26);
  for (const up of [16, 38]) pen.rod([along(-0.07, up), along(1.07, up)], "#96602f", 6);
  for (const post of range(gaps + 1)) pen.at(along(post / gaps), () => pen.shape("M-8 0V-48L0-58 8-48V0Z", WOOD));
}

function hedge(pen: Pen, along: Along, length: number): void {
  const gaps = 2 * Math.round(length / 30);
  const bushes = range(gaps + 1).map((index): Circle => {
    const { x, y } = along(index / gaps, index % 2 ? 38 : 16);
    return [x, y, 19];
  });
  drawFoliage(pen, bushes);
  pen.fill(circlesPath(bushes.map(([x, y], index) => [x + 4, y + (index % 3) * 5 - 7, 3])), PINK);
}

function gate(pen: Pen, along: Along): void {
  for (const up of [11, 27, 43]) pen.rod([along(0, up), along(1, up)], WHITE, 5);
  pen.rod([along(0, 11), along(0.5, 43), along(1, 11)], WHITE, 5);
  for (const end of [along(-0.03), along(1.03)]) {
    pen.box(end.x - 7, end.y - 56, 14, 58, 3, WHITE);
    pen.oval(end.x, end.y - 61, 8, 8, RED);
  }
}

function water(pen: Pen, along: Along): void {
  const bed = [along(0.02, 17), along(0.98, 17)];
  pen.rod(bed, DEEP_WATER, 44);
  pen.line(
    bed.map(({ x, y }) => ({ x, y: y + 4 })),
    WATER,
    34,
  );
  pen.at(along(0.5, 10), () => pen.line("M-20 0q5-6 10 0t10 0q5-6 10 0t10 0", WHITE, 2.5));
  pen.at(along(-0.04, 22), () => drawReeds(pen), 0.8);
  pen.at(
    along(0.78, 42),
    () => {
      pen.shape("M-9 0L-19-7-17 6Z", GOLD);
      pen.oval(0, 0, 11, 7, GOLD);
      pen.spot(5, -1, 1.5, 1.5, "#24160f");
    },
    1,
    -0.5,
  );
}

/** Stone wall, fence, hedge, gate, water jump, and then round again. */
export function drawObstacle(pen: Pen, index: number, [far, near]: [Point, Point]): void {
  const along: Along = (t, up = 0) => {
    const { x, y } = between(far, near, t);
    return { x, y: y - up };
  };
  cycle([wall, fence, hedge, gate, water], index)(pen, along, distance(far, near));
}
