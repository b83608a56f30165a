// What is seen against the peaks. Each stands on the origin.

import {
  CORAL,
  CREAM,
  DARK_WOOD,
  GOLD,
  INK,
  ORANGE,
  PINK,
  SHADE,
  SKY_BLUE,
  SLATE,
  WHITE,
  WOOD,
} from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { drawFace } from "../../art/people.js";
import { circles } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { between, cycle, ease, hump, ORIGIN, range } from "../../maths.js";
import { drawPuffs, drawSpray } from "../parts/flourishes.js";
import { SNOW, SNOW_SHADE } from "./slopes.js";

const NEEDLES = [
  ["#2f8472", "#3f9c82"],
  ["#3a8f66", "#4fa878"],
];
const LAMPLIGHT = "#ffe58a";

/** About 130 high. */
function drawFirTree(pen: Pen, [shade, light]: string[] = NEEDLES[0]): void {
  pen.line("M0-2V-24", DARK_WOOD, 12);
  for (const tier of range(3))
    pen.at(
      { x: 0, y: -18 - tier * 33 },
      () => {
        pen.fill("M0-62Q20-24 48-4Q36 6 24 0Q12 8 0 2Q-12 8-24 0Q-36 6-48-4Q-20-24 0-62Z", shade);
        pen.fill("M0-62Q2-24 0 2Q-12 8-24 0Q-36 6-48-4Q-20-24 0-62Z", light);
        pen.line("M-30-7q7 4 14-1M-6-6q8 5 16 0M21-8q5 3 10 1", SNOW, 5);
        if (tier > 1) pen.fill("M0-56Q6-40 14-30Q6-24 1-32Q-6-22-14-30Q-6-40 0-56Z", SNOW);
      },
      1 - tier * 0.2,
    );
}

/** It shakes off some snow. */
export function drawFir(pen: Pen, variety: number, t: number): void {
  pen.spot(6, 1, 40, 9, SNOW_SHADE);
  pen.at(ORIGIN, () => drawFirTree(pen, cycle(NEEDLES, Math.floor(variety * 9))), 1, 0.1 * swing(t, 4));
  pen.at({ x: 0, y: -80 + 70 * t * t }, () => drawSpray(pen, t, 60, 40, [SNOW, SNOW_SHADE]));
}

function drawWindow(pen: Pen, shutter: string): void {
  for (const x of [-23, 12]) pen.box(x, -14, 11, 28, 2, shutter);
  pen.box(-12, -14, 24, 28, 2, LAMPLIGHT);
  pen.line("M0-13V13M-11 0H11", WOOD, 2);
}

function drawCuckoo(pen: Pen, t: number): void {
  pen.shape("M11-5L24-2 11 4Z", ORANGE);
  pen.shape("M-22-10L-10-6C-8-22 16-20 14 0C12 16-16 16-22-10Z", GOLD);
  pen.at({ x: -2, y: 2 }, () => pen.shape("M0 0Q-4 10-16 2Q-8-4 0 0Z", ORANGE), 1, hops(t, 8));
  pen.spot(6, -6, 2.2, 2.6, INK);
}

/** It is a cuckoo clock, and its chimney smokes. */
export function drawChalet(pen: Pen, variety: number, t: number): void {
  const shutter = variety < 0.5 ? CORAL : "#5fb99a";
  pen.spot(6, 2, 118, 12, SNOW_SHADE);
  pen.box(46, -176, 24, 60, 2, "#b9b4c6");
  pen.box(42, -184, 32, 13, 6, SNOW);
  pen.at({ x: 58, y: -188 }, () => drawPuffs(pen, t));
  pen.box(-86, -62, 172, 64, 3, CREAM);
  pen.shape("M-92-58V-112L0-176 92-112V-58Z", "#cf9158");
  pen.line("M-90-76H90M-90-94H90M-88-112H88M-62-130H62", SHADE, 2.5);
  for (const x of [-52, 52])
    for (const y of [-30, -96]) pen.at({ x, y }, () => drawWindow(pen, shutter), y < -50 ? 0.85 : 1);
  pen.shape("M-16 2V-30C-16-52 16-52 16-30V2Z", DARK_WOOD);
  pen.at({ x: 0, y: -28 }, () => pen.fill("M0 7C-12-2-5-11 0-4C5-11 12-2 0 7Z", PINK));
  pen.box(-100, -76, 200, 20, 3, WOOD);
  pen.line("M-80-70v8M-60-70v8M-40-70v8M-20-70v8M0-70v8M20-70v8M40-70v8M60-70v8M80-70v8", DARK_WOOD, 4);
  pen.rod("M-112-100L0-178 112-100", DARK_WOOD, 10);
  pen.shape(
    "M-118-102Q-126-116-110-124L-8-196Q0-201 8-196L110-124Q126-116 118-102Q106-98 98-112Q80-112 72-130Q50-134 42-151Q20-156 0-178Q-20-156-42-151Q-50-134-72-130Q-80-112-98-112Q-106-98-118-102Z",
    SNOW,
  );
  pen.oval(0, -126, 19, 19, held(t) > 0.2 ? "#6b4638" : WHITE);
  pen.line("M0-139V-126L8-121", INK, 2.6);
  pen.at({ x: 0, y: -126 - 8 * hops(t, 4) }, () => drawCuckoo(pen, t), 1.9 * held(t), 0.4 * swing(t, 4));
}

const CABLE = [
  { x: -170, y: -126 },
  { x: 170, y: -232 },
];

/** The car rides up the cable, and down again. */
export function drawCableCar(pen: Pen, _variety: number, t: number): void {
  pen.shape("M96 0L128-86 150-80 176-140 206-60 216 0Z", "#9aa6cc");
  pen.fill("M130-82L150-76 176-134 198-76 180-88 166-66 146-62Z", SNOW);
  pen.rod("M160-116L170-236 182-116M163-150H178M166-186H175M154-232H186", SLATE, 4);
  pen.rod("M-184-40L-170-130-156-40M-178-72H-162M-186-126H-154", SLATE, 4);
  pen.box(-206, -48, 76, 50, 3, "#cf9158");
  pen.box(-214, -60, 92, 18, 9, SNOW);
  pen.box(-182, -32, 28, 34, 4, LAMPLIGHT);
  pen.line(CABLE, INK, 2.6);
  const car = (): void => {
    pen.rod("M-14 4L14-4M0 0V26", SLATE, 5);
    pen.box(-46, 24, 92, 76, 18, "#f0604f");
    pen.box(-38, 34, 76, 36, 10, "#d5efff");
    for (const x of [-18, 18])
      pen.at(
        { x, y: 55 - 5 * hops(t, 4) },
        () => {
          pen.oval(0, 0, 17, 16, x < 0 ? "#fbd5b5" : "#c48a60");
          drawFace(pen, held(t));
          pen.shape("M-17-6C-17-26 17-26 17-6Z", x < 0 ? GOLD : SKY_BLUE);
        },
        0.8,
      );
    pen.line("M-40 83H40", WHITE, 6);
    pen.silhouette([circlesPath(circles(-24, 25, 7, -10, 22, 8, 8, 22, 8, 24, 25, 7))], SNOW);
  };
  pen.at(between(CABLE[0], CABLE[1], 0.45 + 0.36 * ease(hump(t))), car, 1, 0.14 * swing(t, 2));
}

/** Someone shy, large and furry lives in it. */
export function drawCave(pen: Pen, _variety: number, t: number): void {
  const [out, fur] = [held(t), "#eef6ff"];
  pen.spot(4, 2, 74, 10, SNOW_SHADE);
  pen.shape("M-70 2C-72-50-40-92 0-92S72-50 70 2Z", "#9aa6cc");
  pen.shape(
    "M-60-48C-50-80-26-96 0-96S50-80 60-48Q50-42 44-56Q32-52 26-68Q12-60 0-72Q-14-60-26-68Q-34-50-44-56Q-52-42-60-48Z",
    SNOW,
  );
  pen.shape("M-36 2C-40-72 40-72 36 2Z", "#3d3f6b");
  for (const x of [-9, 9]) {
    pen.spot(x, -28, 5.5, 7, WHITE);
    pen.spot(x + 1, -27, 2.6, 3.4, INK);
  }
  const yeti = (): void => {
    for (const side of [-1, 1]) {
      pen.oval(side * 16, -5, 14, 8, SKY_BLUE);
      pen.at({ x: side * 26, y: -50 }, () => pen.rod("M0 0L26-18", fur, 15), side, 0.5 * swing(t, 4));
      pen.at(ORIGIN, () => pen.shape("M14-90Q28-92 28-108Q36-90 24-80Z", GOLD), side);
    }
    pen.silhouette(
      [
        circlesPath(
          circles(
            -18,
            -24,
            17,
            18,
            -24,
            17,
            -22,
            -48,
            15,
            22,
            -48,
            15,
            -17,
            -74,
            16,
            17,
            -74,
            16,
            0,
            -86,
            15,
            0,
            -44,
            34,
          ),
        ),
      ],
      fur,
    );
    pen.oval(0, -64, 22, 18, "#a9d8f7");
    pen.at({ x: 0, y: -67 }, () => drawFace(pen, t > 0.45 ? 1 : 0), 1.2);
  };
  pen.at({ x: 0, y: 4 - 10 * hops(t, 4) }, yeti, 1.15 * out);
}
