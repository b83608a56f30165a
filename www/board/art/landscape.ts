// Washes: what is painted right across the world, behind the track.
// Each detail follows from its place alone, so that any area can be painted without the rest.

import { type Box, clamp, mix, type Point, range } from "../maths.js";
import { drawBunting } from "./buildings.js";
import { chanceAt } from "./chance.js";
import { WHITE } from "./palette.js";
import { type Circle, circlesPath, type Pen } from "./pen.js";

/** The colours of a place. */
export interface Land {
  /** From the top down to the horizon. */
  sky: string[];
  /** From far to near, and the woods on each. */
  hills: string[];
  woods: string[];
  grass: string;
  mown: string;
  tuft: string;
  track: string;
  trackEdge: string;
  spaces: string[];
}

interface Expanse {
  land: Land;
  /** All that need be painted. The horizon is at 0. */
  area: Box;
  /** From the horizon to the top of the world. */
  headroom: number;
}

export type Wash = (pen: Pen, expanse: Expanse) => void;

/** The multiples of `step` over a stretch, and one more at each end. */
function steps(from: number, length: number, step: number): number[] {
  const first = Math.floor(from / step) - 1;
  return range(Math.max(0, Math.ceil((from + length) / step) + 2 - first)).map((index) => (first + index) * step);
}

export const across = ({ x, width }: Box, step: number): number[] => steps(x, width, step);

/** One place on the ground in each square of side `step`. What is drawn there may reach as far as `step`. */
export function dotted(area: Box, step: number): Point[] {
  return steps(area.y, area.height, step)
    .filter((y) => y >= 0)
    .flatMap((y) =>
      across(area, step).map((x) => ({ x: x + step * chanceAt(x, y), y: y + step * chanceAt(y, x + 1) })),
    );
}

export const clearSky: Wash = ({ context }, { land, area, headroom }) => {
  const sky = context.createLinearGradient(0, -Math.max(headroom, 200), 0, -40);
  for (const [index, colour] of land.sky.entries()) sky.addColorStop(index / (land.sky.length - 1), colour);
  context.fillStyle = sky;
  context.fillRect(area.x, area.y, area.width, Math.min(area.height, 2 - area.y));
};

export const clouds: Wash = (pen, { area, headroom }) => {
  for (const x of across(area, 250)) {
    const place = { x: x + chanceAt(x, 1) * 90, y: -mix(headroom * 0.55, headroom - 30, chanceAt(x, 2)) };
    const cloud = "M-46 14A15 15 0 0 1-42-16A24 24 0 0 1 2-24A20 20 0 0 1 34-12A13 13 0 0 1 42 14Z";
    pen.at(place, () => pen.fill(cloud, "#ffffffd8"), (x % 500 ? 1 : -1) * (0.7 + chanceAt(x, 3) * 0.5));
  }
};

export const woodedHills: Wash = (pen, { land, area, headroom }) => {
  // They rise to fill a tall sky.
  const rise = clamp(headroom / 210, 0.8, 1.9);
  land.hills.forEach((colour, near) => {
    const ridge = across(area, 16).map((x) => ({
      x,
      y: -rise * (98 - near * 28 + (22 - near * 3) * Math.sin(x / (125 - near * 12) + near * 2.3 + 4)),
    }));
    const trees = ridge.filter(({ x }) => Math.sin(x / 70 + near * 4) > 0.3 + chanceAt(x, near));
    pen.fill(circlesPath(trees.map(({ x, y }) => [x, y - 2, 7 + near + chanceAt(x, 9) * 6])), land.woods[near]);
    pen.fill([...ridge, { x: area.x + area.width + 16, y: 2 }, { x: area.x - 16, y: 2 }], colour);
  });
};

/** With patches where the light falls. */
export const grass: Wash = (pen, { land, area }) => {
  const { context } = pen;
  const top = Math.max(0, area.y);
  context.fillStyle = land.grass;
  context.fillRect(area.x, top, area.width, Math.max(0, area.y + area.height - top));
  for (const { x, y } of dotted(area, 300)) {
    const patch = "M-90 0C-90-22-50-20-30-24S40-36 60-20S110-6 90 10S30 16 0 24S-90 24-90 0Z";
    const size = (chanceAt(x, y) + 1) * (x % 2 > 1 ? 1 : -1);
    pen.at({ x, y: y + 64 }, () => pen.fill(patch, land.mown), size);
  }
};

/** Tufts of grass and tiny flowers of this `colour`, in drifts with bare grass between. */
export const tufts =
  (colour: string): Wash =>
  (pen, { land, area }) => {
    const daisies: Circle[] = [];
    for (const { x, y } of dotted(area, 64)) {
      if (Math.sin(x / 130 + y / 170) * Math.sin(y / 90) < 0.35) continue;
      if (chanceAt(x, y) < 0.6) pen.at({ x, y: y + 20 }, () => pen.line("M-5 0L-8-6M0 0V-9M5 0L8-6", land.tuft, 2.4));
      else daisies.push([x, y + 20, 2.6], [x + 11, y + 24, 2]);
    }
    pen.fill(circlesPath(daisies), colour);
  };

export const festiveFence: Wash = (pen, { area }) => {
  const posts = across(area, 56);
  for (const y of [-8, -22])
    pen.line(
      posts.map((x) => ({ x, y })),
      "#eef5e4",
      5,
    );
  for (const x of posts) pen.at({ x, y: 0 }, () => pen.line("M0 3V-30", WHITE, 8));
  for (const x of across(area, 112)) drawBunting(pen, { x, y: -30 }, { x: x + 112, y: -30 }, 9);
};
