// The sea, the sand and the boardwalk. The horizon of the layout is the water's edge.

import { chanceAt } from "../../art/chance.js";
import { across, dotted, type Wash } from "../../art/landscape.js";
import { CORAL, WHITE } from "../../art/palette.js";
import { type Circle, circlesPath, type Pen } from "../../art/pen.js";
import { type Box, cycle, type Point } from "../../maths.js";
import type { Paving } from "../../paint/track.js";

/** From the water's edge up to where the sea meets the sky. */
const SEA_DEPTH = 118;
/** From far to near. */
export const SEA = ["#2f9bd6", "#3db4e2", "#58cbe6", "#8be3e4"];

const wavy = (area: Box, y: number, height: number, length: number, phase: number): Point[] =>
  across(area, 14).map((x) => ({ x, y: y + height * Math.sin(x / length + phase) + (height / 2) * Math.sin(x / 31) }));

function fillBetween(pen: Pen, edge: Point[], y: number, colour: string): void {
  pen.fill([...edge, { x: edge[edge.length - 1].x, y }, { x: edge[0].x, y }], colour);
}

export const sea: Wash = (pen, { area }) => {
  for (const x of across(area, 760))
    pen.at({ x: x + chanceAt(x, 4) * 300, y: 1 - SEA_DEPTH }, () => {
      pen.fill("M-120 0Q-80-40-40-26Q0-62 50-24Q90-26 124 0Z", "#8fcfc6");
      pen.fill("M-20 0Q30-34 70-14Q110-18 150 0Z", "#79c2b4");
    });
  SEA.forEach((colour, near) => {
    fillBetween(pen, wavy(area, near * 31 - SEA_DEPTH, near * 1.6, 70, near * 2), 2, colour);
  });
  for (const row of [0, 1, 2])
    for (const x of across(area, 150)) {
      const place = { x: x + chanceAt(x, row) * 110, y: 16 - SEA_DEPTH + row * 28 + chanceAt(row, x) * 12 };
      pen.at(place, () => pen.line("M-20 0q10 2 13-7q5 9 14 7q8 0 11-5", "#ffffffb0", 3), 0.6 + row * 0.25);
    }
  for (const x of across(area, 330))
    pen.at({ x: x + chanceAt(x, 6) * 200, y: -SEA_DEPTH - 34 - chanceAt(x, 7) * 50 }, () =>
      pen.line("M-13-3Q-5-9 0 0Q5-9 13-3M17 12q5-5 9 1q4-6 9-1", WHITE, 3),
    );
};

export const surf: Wash = (pen, { area }) => {
  const edge = wavy(area, 6, 7, 90, 1);
  fillBetween(pen, wavy(area, 28, 9, 90, 0.6), -2, "#ecd096");
  fillBetween(pen, edge, -12, SEA[3]);
  pen.fill(circlesPath(edge.map(({ x, y }) => [x, y - 2, 7 + chanceAt(x, 5) * 4])), WHITE);
};

/** Ripples that the tide has left, and small shells. */
export const ripples: Wash = (pen, { land, area }) => {
  const grains: Circle[] = [];
  for (const { x, y } of dotted(area, 96)) {
    const [place, chance] = [{ x, y: y + 48 }, chanceAt(x, y)];
    if (chance < 0.34)
      pen.at(place, () => pen.line("M-30 0q10-7 20 0t20 0t20 0M-14 12q10-7 20 0t20 0", land.tuft, 2.6));
    else if (chance < 0.44)
      pen.at(
        place,
        () => pen.fill("M-3 5L-9-3C-7-12 7-12 9-3L3 5Z", cycle([WHITE, `${CORAL}b0`], Math.round(x))),
        1,
        x,
      );
    else grains.push([x, y + 48, 1.8], [x + 9, y + 53, 1.4], [x - 5, y + 56, 1.2]);
  }
  pen.fill(circlesPath(grains), land.tuft);
};

export const planks: Paving = (pen, { line, from, to, inSight }, land) => {
  const [left, right] = [-61, 61].map((aside) => line.spots(from - 24, to + 24, 25, aside));
  const laid = left.map((end, index) => [end, right[index]]).filter(([end]) => inSight(end));
  for (const plank of laid) pen.line(plank, land.trackEdge, 25);
  for (const plank of laid) pen.line(plank, chanceAt(plank[0].x, plank[0].y) < 0.4 ? "#d9a676" : land.track, 19);
};
