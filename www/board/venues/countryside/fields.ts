// The patchwork of fields at harvest, the hedge behind them and the lane through them.

import { chanceAt } from "../../art/chance.js";
import { across, type Wash } from "../../art/landscape.js";
import { drawFoliage } from "../../art/plants.js";
import { cycle, type Point, range } from "../../maths.js";
import type { Paving } from "../../paint/track.js";

const FIELD = { width: 470, depth: 250 };
/** How far its sides lean to the left, from back to front. */
const LEAN = 90;

/** A field's colour, and one plant of its crop with that plant's colour. All are about as light, so that the lane stands out. */
const CROPS = [
  ["#e9dc8a", "M-9 0l-2-12M0 0v-15M9 0l2-12", "#dbc86e"],
  ["#c3db84", "M-4 0L-7-6M0 0V-8M4 0L7-6", "#afcc72"],
  ["#e3d29a", "M-22 0H22", "#d6c287"],
  ["#d2df88", "M-6-3a3 3 0 1 0 .1 0M6-3a3 3 0 1 0 .1 0", "#bcd276"],
  ["#cdd9a4", "M-8 0l-2-8M0 0v-11M8 0l2-8", "#bcaad8"],
  ["#efe39a", "M-7 0v-5M0 0v-5M7 0v-5", "#e0cf7c"],
  ["#bad884", "M-4 0L-7-6M0 0V-8M4 0L7-6", "#a6c972"],
];

export const patchwork: Wash = (pen, { land, area }) => {
  const top = Math.max(0, area.y);
  const bottom = area.y + area.height;
  pen.fill((path) => path.rect(area.x, top, area.width, Math.max(0, bottom - top)), land.grass);
  for (let row = Math.floor(top / FIELD.depth); row * FIELD.depth < bottom; row++)
    for (const left of across(area, FIELD.width)) {
      const [soil, plant, leaf] = cycle(CROPS, left / FIELD.width + row * 3);
      /** From 0 to 1 across the field, and from its back to its front. */
      const at = (right: number, down: number): Point => ({
        x: left + (row % 2) * 200 + right * FIELD.width - down * LEAN,
        y: (row + down) * FIELD.depth,
      });
      const corners = [at(0.05, 0.09), at(0.95, 0.09), at(0.95, 0.91), at(0.05, 0.91)];
      pen.fill(corners, soil);
      pen.line([...corners, corners[0]], soil, 30);
      for (const index of range(32)) {
        const place = at(0.09 + (index % 8) * 0.117, 0.2 + (index >> 3) * 0.22);
        const seen =
          Math.abs(place.x - area.x - area.width / 2) < area.width / 2 + 30 &&
          place.y > top - 8 &&
          place.y < bottom + 20;
        if (seen) pen.at(place, () => pen.line(plant, leaf, 3.4));
      }
    }
};

export const hedgerow: Wash = (pen, { area }) => {
  drawFoliage(
    pen,
    across(area, 24).map((x) => [x, -4 - chanceAt(x, 1) * 7, 15 + chanceAt(x, 2) * 5]),
    ["#7fa855", "#97bb62"],
  );
};

/** Grass grows over its edges. */
export const verges: Paving = (pen, { line, from, to, inSight }) => {
  const tufts = [-62, 62].flatMap((aside) => line.spots(from, to, 17, aside)).filter(inSight);
  drawFoliage(
    pen,
    tufts.map(({ x, y }) => [x, y, 7 + chanceAt(x, y) * 4]),
    ["#76a84e", "#8fc05c"],
  );
};
