// The steward, who moves a rail for a free choice. He is a mole, so he can come up beside any hurdle.

import { mix, type Point } from "../maths.js";
import { addOval } from "./cast/face.js";
import { DARK_WOOD, GOLD, GREEN, INK, PINK, RED, SHADE, WHITE, WOOD } from "./palette.js";
import { circlesPath, type Pen, type Trace } from "./pen.js";

const FUR = "#9a8bb5";
const MUZZLE = "#fdeee4";
const PAW = "#ffc2cf";
const BODY = "M0-122C30-122 42-98 42-74C56-40 50-8 26-8H-26C-50-8-56-40-42-74C-42-98-30-122 0-122Z";
const MASK = "M0-14C12-28 37-20 36 6C36 24 18 31 0 31S-36 24-36 6C-37-20-12-28 0-14Z";
const WAISTCOAT = "M-44-62Q-22-52-9-55L0-40 9-55Q22-52 44-62Q53-38 46-22Q22-12 0-20Q-22-12-46-22Q-53-38-44-62Z";

function drawExpression(pen: Pen, gaze: number, glad: boolean): void {
  pen.fill(MASK, MUZZLE);
  pen.fill(circlesPath([-27, 27].map((x) => [x, 12, 6.5])), `${PINK}b0`);
  for (const x of [-16, 16])
    pen.at({ x: x + gaze * 2, y: -4 }, () => {
      if (glad) return pen.line("M-7 3Q0-8 7 3", INK, 3.6);
      pen.spot(0, 0, 8.5, 10, INK);
      pen.spot(0, 4, 5.5, 4.5, DARK_WOOD);
      pen.spot(-2.5, -4, 3.4, 3.4, WHITE);
      pen.spot(3, 3, 1.6, 1.6, WHITE);
    });
  pen.shape("M-9 16Q0 19 9 16C9 30-9 30-9 16Z", "#9c3a3a");
  pen.fill("M-3.5 18H3.5V22H-3.5Z", WHITE);
  pen.line("M-34 8L-48 5M-34 15L-47 18M34 8L48 5M34 15L47 18", INK, 1.6);
  pen.oval(0, 8, 7.5, 5.5, PINK);
  pen.spot(-2, 6.5, 2.5, 1.5, WHITE);
}

/** His feet, and his arms, which reach for the left and the right of `paws`. They go behind his body. */
export function drawLimbs(pen: Pen, paws: Point[]): void {
  const sides = [-1, 1];
  pen.shape((path) => {
    for (const side of sides) addOval(path, side * 21, -6, 16, 8);
  }, PAW);
  const arms: Trace = (path) => {
    for (const [hand, { x, y }] of paws.entries()) {
      const side = sides[hand];
      path.moveTo(side * 34, -56);
      // An arm bows outwards, clear of his face.
      path.quadraticCurveTo(side * Math.max(64, mix(38, x * side, 0.5)), mix(-52, y, 0.3), x, y);
    }
  };
  pen.rod(arms, FUR, 17);
}

/** He stands on the origin and faces the viewer. His `gaze` is from -1, left, to 1. */
export function drawSteward(pen: Pen, gaze: number, glad = false): void {
  pen.shape(BODY, FUR);
  pen.shape(WAISTCOAT, GREEN);
  pen.line("M-36-35Q-28-28-19-33M36-35Q28-28 19-33", INK, 2.4);
  pen.oval(0, -30, 4, 4, GOLD);
  pen.at({ x: gaze * 5, y: -86 }, () => drawExpression(pen, gaze, glad));
  pen.shape("M-24-116C-22-136 22-136 24-116Z", GOLD);
  pen.line("M-21-120H21", RED, 5);
  pen.rod("M-35-112Q0-119 35-112", GOLD, 4);
}

/** It is drawn apart, so that what he holds can come between it and him. */
export function drawPaw(pen: Pen): void {
  pen.oval(0, 0, 13, 12, PAW);
  pen.line("M-4-11V-4M4-11V-4", INK, 2);
}

/** The front of the heap that he comes out of. */
export function drawMolehill(pen: Pen): void {
  pen.shape("M-66 8Q-62-12-44-12Q-34-24-18-14Q0-22 18-14Q34-24 44-12Q62-12 66 8Q0 24-66 8Z", WOOD);
  pen.line("M-36 2h6M6 6h7M36-2h5", DARK_WOOD, 4);
  pen.line("M-50 9Q0 20 50 9", SHADE, 4);
}

export const drawClod = (pen: Pen): void => pen.oval(0, 0, 8, 7, WOOD);
