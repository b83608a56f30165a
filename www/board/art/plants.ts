// Things that grow. Each stands on the origin; `variety` is from 0 to 1. They have no ink, so that they stay behind.

import { cycle, ORIGIN, range, TURN } from "../maths.js";
import { DARK_LEAF, DARK_WOOD, GOLD, INK, ORANGE, PINK, SHADE, WATER, WHITE } from "./palette.js";
import { type Circle, circlesPath, type Pen } from "./pen.js";
import { held, hops, swing } from "./stir.js";

type Leaves = [shade: string, light: string];

const GREENS: Leaves[] = [
  ["#55a65c", "#6fbd68"],
  ["#6fb552", "#8ccb62"],
  ["#4a9e6c", "#63b67c"],
];
const BLOSSOM: Leaves = ["#f0a3bd", "#fcc8d8"];
const PETALS = [WHITE, PINK, GOLD, "#c3a9f5"];
const BARK = "#a67850";

/** Reads circles from a list of x, y and radius in turn. */
export const circles = (...numbers: number[]): Circle[] =>
  range(numbers.length / 3).map((index) => numbers.slice(index * 3, index * 3 + 3) as Circle);

export function drawFoliage(pen: Pen, clumps: Circle[], [shade, light] = GREENS[0]): void {
  pen.fill(circlesPath(clumps), shade);
  pen.fill(circlesPath(clumps.map(([x, y, size]) => [x - size / 9, y - size / 6, size * 0.8])), light);
}

/** It pops out at the origin and flutters there. It is not seen at rest. */
export function drawBird(pen: Pen, t: number): void {
  pen.at(
    { x: 0, y: 14 - 26 * t },
    () => {
      pen.shape("M9-7L17-3 9 0Z", ORANGE);
      pen.shape("M-17-7L-6-4C-4-16 12-14 11-2C10 10-12 11-17-7Z", WATER);
      pen.at({ x: -2, y: 0 }, () => pen.shape("M0 0Q-16 2-13-13Q0-12 0 0Z", WHITE), 1, -1.4 * hops(t, 7));
      pen.spot(5, -5, 1.7, 1.7, INK);
    },
    held(t) * 2.4,
  );
}

export function drawTree(pen: Pen, variety: number, t: number): void {
  const sort = Math.floor(variety * 4);
  const leaves = GREENS[sort] ?? BLOSSOM;
  pen.shadow(2, 0, 40, 9);
  pen.fill("M-13 2Q-6-10-7-50H7Q6-10 13 2Q0 6-13 2Z", BARK);
  pen.fill("M-7-50H7V-28L-7-34Z", SHADE);
  pen.at({ x: 5 * swing(t, 4), y: 0 }, () => {
    drawFoliage(
      pen,
      circles(-29, -64, 23, 29, -64, 23, 0, -60, 24, -21, -94, 25, 21, -94, 25, 0, -110, 24, 0, -84, 28),
      leaves,
    );
    pen.line("M-30-80q5 6 11 2M8-104q5 6 11 2M4-68q5 6 11 2", leaves[0], 2.5);
    if (sort % 3 === 0) pen.line("M-32-62h.1M-12-104h.1M26-88h.1M-5-80h.1M30-60h.1", sort ? WHITE : "#f08a6c", 9);
  });
  pen.at({ x: 0, y: -100 }, () => drawBird(pen, t));
}

export function drawPoplar(pen: Pen, variety: number, t: number): void {
  const [shade, light] = cycle(GREENS, Math.floor(variety * 3));
  pen.shadow(2, 0, 22, 6);
  pen.line("M0-2V-30", BARK, 9);
  pen.at(
    ORIGIN,
    () => {
      pen.fill("M0-142C20-142 46-20 0-20S-20-142 0-142Z", shade);
      pen.fill("M0-142C14-130 24-36-6-32C-40-30-20-142 0-142Z", light);
      pen.line("M-10-96q5 7 10 0M-8-58q5 7 10 0", shade, 2.5);
    },
    1,
    0.1 * swing(t, 3),
  );
  pen.at({ x: -10, y: -100 }, () => drawBird(pen, t));
}

export function drawBloom(pen: Pen, x: number, y: number, colour: string, size: number): void {
  const petals = range(5).map((petal): Circle => {
    const angle = (petal * TURN) / 5 + size * 3;
    return [x + 4.4 * size * Math.sin(angle), y - 4.4 * size * Math.cos(angle), 3.3 * size];
  });
  pen.fill(circlesPath(petals), colour);
  pen.spot(x, y, 2.5 * size, 2.5 * size, colour === GOLD ? ORANGE : GOLD);
}

export function drawBush(pen: Pen, variety: number, t: number): void {
  const sort = Math.floor(variety * 12);
  pen.shadow(0, 0, 36, 6);
  drawFoliage(pen, circles(-22, -12, 15, 22, -12, 15, 0, -14, 18, -9, -28, 17, 11, -25, 15), cycle(GREENS, sort));
  for (const [x, y, size] of circles(-20, -15, 0.6, -6, -32, 0.7, 16, -18, 0.6))
    drawBloom(pen, x, y, cycle(PETALS, sort), size + 0.9 * held(t));
}

export function drawFlowers(pen: Pen, variety: number, t: number): void {
  pen.line("M-12 0L-14-12M1 4V-20M13 1L15-9M1 2Q7-4 8-9M1 2Q-5-3-6-7", "#5fa953", 2.4);
  for (const [x, y, size] of circles(-14, -14, 0.9, 15, -11, 0.8, 1, -23, 1.1))
    drawBloom(pen, x, y, cycle(PETALS, Math.floor(variety * 4)), size + held(t));
}

export function drawReeds(pen: Pen): void {
  pen.line("M0 0Q-2-20-8-40M4 0Q5-26 4-50M8 0Q12-16 18-34M-3 0Q-10-12-19-20M11 1Q18-8 26-12", DARK_LEAF, 3.2);
  pen.line("M-7-35L-10-45M4-44V-55M17-31L21-40", DARK_WOOD, 7);
}
