// The barn from outside, in the units of a stall's door, with the origin at the middle of its foot.

import { drawBunting } from "../../../board/art/buildings.js";
import { across, clearSky, clouds, grass, woodedHills } from "../../../board/art/landscape.js";
import { CREAM, GOLD, INK, ORANGE, SLATE, STRAW, WHITE } from "../../../board/art/palette.js";
import { ovalPath, type Pen, polygon } from "../../../board/art/pen.js";
import { drawBush, drawFlowers, drawTree } from "../../../board/art/plants.js";
import { held, hops, swing } from "../../../board/art/stir.js";
import { type Box, ORIGIN, scatter } from "../../../board/maths.js";
import { field } from "../../../board/venues/field.js";

const [BOARDS, SEAMS] = ["#e9735f", "#d35f4d"];
/** How far up the walls the horizon is seen. */
const HORIZON = 70;
/** The wall above the top row of doors, where the bunting hangs. */
export const EAVES = 30;

export interface Building {
  width: number;
  /** To the top of the doors. */
  height: number;
  /** From the eaves to the ridge. */
  gable: number;
}

function drawLand(pen: Pen, view: Box): void {
  const expanse = { land: field.land, area: { ...view, y: view.y + HORIZON }, headroom: -view.y - HORIZON };
  pen.at({ x: 0, y: -HORIZON }, () => {
    for (const wash of [clearSky, clouds, woodedHills, grass]) wash(pen, expanse);
  });
}

function drawBuilding(pen: Pen, { width, height, gable }: Building): void {
  const [half, eaves] = [width / 2 + 14, -height - EAVES];
  const roof = [
    { x: -half - 6, y: eaves + 6 },
    { x: -half * 0.68, y: eaves - gable * 0.66 },
    { x: 0, y: eaves - gable },
    { x: half * 0.68, y: eaves - gable * 0.66 },
    { x: half + 6, y: eaves + 6 },
  ];
  const front = polygon([
    { x: -half, y: 0 },
    { x: -half, y: eaves },
    ...roof,
    { x: half, y: eaves },
    { x: half, y: 0 },
  ]);
  pen.fill(front, BOARDS);
  pen.within(front, () => {
    for (const x of across({ x: -half, y: 0, width: half * 2, height }, 24))
      pen.line(
        [
          { x, y: 0 },
          { x, y: eaves - gable },
        ],
        SEAMS,
        2,
      );
    pen.line(roof, "#4b322630", 44);
  });
  pen.line(front);
  for (const x of [-half - 2, half - 10]) pen.box(x, eaves, 12, -eaves, 2, WHITE);
  pen.box(-half, eaves - 6, half * 2, 11, 2, WHITE);
  drawBunting(pen, { x: -half + 10, y: eaves + 6 }, { x: half - 10, y: eaves + 6 }, 6);
  pen.rod(roof, SLATE, 17);
}

/** Fills `view`. */
export function drawOutside(pen: Pen, view: Box, building: Building): void {
  const half = building.width / 2;
  drawLand(pen, view);
  pen.at({ x: -half - 70, y: -22 }, () => drawTree(pen, 0, 0), 1.7);
  pen.at({ x: half + 84, y: -30 }, () => drawTree(pen, 0.9, 0), 1.5);
  pen.spot(0, 2, half + 60, 30, "#f1dca6");
  drawBuilding(pen, building);
  for (const side of [-1, 1]) pen.at({ x: side * (half + 40), y: 6 }, () => drawBush(pen, 0.3 + side / 5, 0));
  for (const x of across(view, 70)) {
    const random = scatter(x + 7);
    pen.at({ x: x + random() * 40, y: 56 + random() * 50 }, () => drawFlowers(pen, random(), 0), 0.8);
  }
}

/** 100 by 100: the window of the hayloft, where an owl dozes until it is poked. */
export function drawLoft(pen: Pen, t: number): void {
  const pane = ovalPath(0, 0, 41);
  const owl = (): void => {
    for (const side of [-1, 1])
      pen.at({ x: side * 17, y: 4 }, () => pen.shape("M0-6C16-2 16 20 2 26Z", "#a9774f"), side, -side * hops(t, 5));
    pen.shape("M-21-26L-10-20Q0-23 10-20L21-26C28 8 22 34 0 34S-28 8-21-26Z", "#c99465");
    pen.spot(0, 20, 13, 13, CREAM);
    for (const x of [-10, 10]) {
      pen.spot(x, -6, 11, 11, WHITE);
      if (held(t) > 0.5) pen.oval(x, -6, 5, 5, INK);
      else pen.at({ x, y: -6 }, () => pen.line("M-5-1Q0 5 5-1"));
    }
    pen.fill("M-4 1H4L0 10Z", ORANGE);
  };
  pen.fill(pane, "#6b452e");
  pen.within(pane, () => {
    pen.at({ x: 0, y: 3 - held(t) * 7 }, owl, 1, swing(t, 2) * 0.3);
    pen.at(ORIGIN, () => pen.fill("M-44 44L-34 18-26 29-18 20-10 31 0 24 9 31 19 20 26 29 35 17 44 44Z", STRAW));
  });
  pen.rod(pane, t ? GOLD : WHITE, 7);
}
