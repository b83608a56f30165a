// What is seen along the shore. Each stands, or floats, on the origin.

import {
  CORAL,
  CREAM,
  DARK_WOOD,
  GLOSS,
  GOLD,
  INK,
  PINK,
  SHADE,
  SKY_BLUE,
  SLATE,
  WHITE,
  WOOD,
} from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { drawFace, drawPerson } from "../../art/people.js";
import { circles } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { clamp, cycle, hump, ORIGIN, range } from "../../maths.js";
import { drawPennant, drawSpray } from "../parts/flourishes.js";

const ROCK = "#a7a9bd";
const PAINTS = [CORAL, "#5fc6c0", GOLD, PINK, SKY_BLUE];

export function drawRock(pen: Pen): void {
  pen.shape("M-44 2C-50-18-32-32-10-32C14-38 44-24 44 2Q0 10-44 2Z", ROCK);
  pen.fill("M44 2C44-12 36-22 26-27C30-8 10 2-20 5Q14 8 44 2Z", SHADE);
  pen.line("M-30-16q6-8 16-8", GLOSS, 4);
}

/** Its lamp sweeps round, and the keeper looks out. */
export function drawLighthouse(pen: Pen, _variety: number, t: number): void {
  const tower = "M-46-30L-29-190H29L46-30Q0-20-46-30Z";
  pen.at({ x: 0, y: -4 }, () => drawRock(pen), 1.9);
  pen.shape("M30-34V-76H88V-30Z", CREAM);
  pen.shape("M28-72V-102H80L98-72Z", "#5fa8d8");
  pen.oval(66, -53, 9, 9, SKY_BLUE);
  pen.fill(tower, WHITE);
  pen.within(tower, () => {
    pen.line("M-60-70L60-96M-60-134L60-160", "#f0705f", 32);
    pen.line("M30-190L42-20", SHADE, 24);
  });
  pen.line(tower);
  pen.shape("M-13-25V-50C-13-68 13-68 13-50V-25Z", "#4f86b8");
  pen.oval(0, -122, 14, 14, SKY_BLUE);
  pen.at({ x: 0, y: -122 }, () => drawPorthole(pen), 0.8 * held(t));
  const sweep = Math.cos(t * Math.PI * 4);
  for (const side of [-1, 1])
    pen.transformed([side * sweep, 0, 0, 1 + held(t) * 0.5, 0, -216], () =>
      pen.fill("M0-5L112-24Q124 0 112 24L0 5Z", "#fff6b8c0"),
    );
  pen.box(-23, -236, 46, 44, 4, "#ffe98a");
  pen.spot(0, -216, 9 + 6 * hops(t, 4), 11 + 6 * hops(t, 4), WHITE);
  pen.line("M-36-192V-208M-18-192V-206M0-192V-206M18-192V-206M36-192V-208M-36-207H36");
  pen.box(-41, -195, 82, 11, 5, SLATE);
  pen.oval(0, -264, 6, 6, GOLD);
  pen.shape("M-31-233C-28-268 28-268 31-233Z", "#f0705f");
  pen.at({ x: -66, y: 4 }, () => drawRock(pen), 0.8);
  pen.at({ x: 58, y: 6 }, () => drawRock(pen), 0.62);
}

function drawPorthole(pen: Pen): void {
  pen.oval(0, 0, 17, 17, "#fbd5b5");
  pen.shape("M-17 3Q0 12 17 3C17 30-17 30-17 3Z", WHITE);
  drawFace(pen, 1);
  pen.shape("M-20-8C-20-26 20-26 20-8Z", "#4f86b8");
}

/** Foam round something that floats, which hides its waterline. */
function drawWake(pen: Pen): void {
  pen.line("M-50 0q8 6 17 0q8 6 17 0q8 6 16 0q8 6 17 0q8 6 17 0q8 6 16 0", WHITE, 5);
}

/** She heaves herself up, waves her tail and blows. */
export function drawWhale(pen: Pen, _variety: number, t: number): void {
  const [skin, up] = ["#6f86d6", 24 * held(t)];
  pen.at(
    { x: 34, y: -76 - up },
    () => {
      pen.fill(
        "M-3 4C-4-14-10-22-20-18C-34-14-34-38-16-38Q-4-38 0-24Q4-38 16-38C34-38 34-14 20-18C10-22 4-14 3 4Z",
        "#dff7ff",
      );
    },
    0.75 + 0.9 * held(t) + 0.1 * swing(t, 5),
  );
  pen.within("M-150-200H150V2H-150Z", () =>
    pen.at({ x: 0, y: -up }, () => {
      const flukes = "M0 0C-22 2-32-14-34-26Q-12-30 0-16Q12-30 34-26C32-14 22 2 0 0Z";
      pen.at({ x: -88, y: -52 }, () => pen.shape(flukes, skin), 1, 0.5 * swing(t, 3) - 0.2);
      const body = "M-96-56Q-88-62-80-56C-76-26-52-22-40-42C-14-96 110-98 106-10C104 44-104 56-96-56Z";
      pen.fill(body, skin);
      pen.within(body, () => pen.fill("M120-26Q70-2 20-14Q-30-6-40 50H120Z", "#d9e4fb"));
      pen.line(body);
      pen.line("M-6-56q14-14 34-14", GLOSS, 6);
      pen.at({ x: 60, y: -42 }, () => drawFace(pen, held(t)), 1.9);
      pen.at({ x: 6, y: -20 }, () => pen.shape("M8 0C4 26-24 24-26 14Q-12 10-8-2", skin), 1, hops(t, 4));
    }),
  );
  pen.at({ x: 4, y: 0 }, () => drawWake(pen), 1.9);
  pen.at({ x: 34, y: -130 }, () => drawSpray(pen, t, 76, 56, [WHITE, "#dff7ff"]));
}

export function drawBoat(pen: Pen, variety: number, t: number): void {
  const paint = cycle(PAINTS, Math.floor(variety * 5));
  const boat = (): void => {
    pen.at({ x: 0, y: -84 }, () => drawPennant(pen, GOLD, swing(t, 5)), 0.7);
    pen.line("M0-16V-88", DARK_WOOD, 4);
    pen.shape("M5-86Q42-60 42-26H5Z", WHITE);
    pen.fill("M6-56H34L39-44H6Z", paint);
    pen.shape("M-5-78Q-16-46-38-26H-5Z", paint);
    pen.shape("M-46-19H50Q42 2 28 2H-30Q-42 0-46-19Z", WOOD);
    pen.line("M-36-12H38", WHITE, 3);
  };
  pen.at({ x: 0, y: -8 * hops(t, 3) }, boat, 1, 0.25 * swing(t, 2));
  pen.at(ORIGIN, () => drawWake(pen), 0.95);
}

/** Its door opens on a bather. */
export function drawHut(pen: Pen, variety: number, t: number): void {
  const paint = cycle(PAINTS, Math.floor(variety * 50));
  pen.shadow(-2, 2, 42, 7);
  pen.shape("M-34 0V-70L0-98 34-70V0Z", WHITE);
  pen.line("M-25-4V-71M0-4V-90M25-4V-71", paint, 12);
  pen.rod("M-40-67L0-100 40-67", paint, 6);
  pen.oval(0, -74, 6, 6, WHITE);
  pen.box(-17, -58, 34, 58, 3, "#6b5a7a");
  pen.at({ x: 0, y: 2 }, () => drawPerson(pen, Math.floor(variety * 99), t), 0.8 * held(t));
  pen.transformed([1 - 0.85 * held(t), 0, 0, 1, -17, 0], () => {
    pen.box(0, -58, 34, 58, 3, paint);
    pen.spot(27, -28, 2.5, 2.5, INK);
  });
  pen.box(-38, -3, 76, 8, 3, WOOD);
}

/** It sways, and a coconut drops and bounces back. */
export function drawPalm(pen: Pen, _variety: number, t: number): void {
  pen.shadow(6, 0, 40, 8);
  const palm = (): void => {
    pen.fill("M-12 2Q-14-70 10-128H22Q4-70 12 2Q0 6-12 2Z", "#c8955f");
    pen.line("M-9-20q9 4 16 0M-8-44q8 4 14 1M-5-68q7 4 12 2M1-92q6 4 10 2", "#a87444", 3);
    for (const leaf of range(6)) {
      const side = leaf % 2 ? 1 : -1;
      const frond = (): void => {
        pen.fill("M0 0C10-30 52-30 68 8L54-2 50 6 38-5 32 4 22-4Z", ["#3f9f68", "#52b873", "#6bcb7c"][leaf >> 1]);
      };
      pen.at(
        { x: 16, y: -128 },
        frond,
        side * (1 - (leaf >> 1) * 0.08),
        side * ([0.5, -0.75, -0.1][leaf >> 1] + 0.2 * swing(t, 4)),
      );
    }
    pen.fill(circlesPath(circles(8, -120, 8, 17, -124, 8)), DARK_WOOD);
  };
  pen.at(ORIGIN, palm, 1, 0.06 * swing(t, 3));
  pen.spot(25, -118 + 110 * clamp(hump(t) ** 2), 8, 8, DARK_WOOD);
}
