// The steward, who looks after the rails. He is a mole, so he comes up under a die and is the first to see its underside.

import { mix, type Point, TURN } from "../maths.js";
import { addOval } from "./cast/face.js";
import { DARK_WOOD, GLOSS, GREEN, INK, ORANGE, PINK, SHADE, WHITE, WOOD } from "./palette.js";
import { circlesPath, type Pen, type Trace } from "./pen.js";

export const STEWARD_HEIGHT = 126;

const FUR = "#9a8bb5";
const MUZZLE = "#e9dcf0";
const PAW = "#ffc2cf";
const BODY = "M0-122C30-122 42-98 42-74C56-40 50-8 26-8H-26C-50-8-56-40-42-74C-42-98-30-122 0-122Z";
const WAISTCOAT = "M-44-62Q-22-52-9-55L0-40 9-55Q22-52 44-62Q53-38 46-22Q22-12 0-20Q-22-12-46-22Q-53-38-44-62Z";

export interface StewardFace {
  /** Where he looks, each from -1 to 1. */
  gaze: Point;
  mood: "keen" | "straining" | "glad";
}

function drawExpression(pen: Pen, { gaze, mood }: StewardFace): void {
  pen.spot(0, 14, 21, 14, MUZZLE);
  pen.fill(circlesPath([-28, 28].map((x) => [x, 11, 6])), `${PINK}b0`);
  for (const x of [-15, 15]) {
    pen.oval(x, -7, 13, 13, WHITE);
    if (mood === "glad") pen.at({ x, y: -5 }, () => pen.line("M-6 1Q0-8 6 1", INK, 3.4));
    else {
      pen.spot(x + gaze.x * 3, -7 + gaze.y * 3, 8.6, 8.6, INK);
      pen.spot(x + gaze.x * 3 - 3, -10 + gaze.y * 3, 3.2, 3.2, WHITE);
    }
  }
  if (mood === "straining") pen.box(-9, 17, 18, 8, 4, WHITE);
  else {
    pen.shape("M-10 16H10C10 31-10 31-10 16Z", "#9c3a3a");
    pen.fill("M-4 17H4V22H-4Z", WHITE);
  }
  pen.line("M-20 12L-36 17M20 12L36 17", INK, 1.6);
  pen.oval(0, 8, 9, 7, PINK);
  pen.spot(-3, 6, 3, 2, WHITE);
}

/** His feet, after so many strides, and his arms, which reach for the left and the right of `paws`. They go behind his body. */
export function drawLimbs(pen: Pen, paws: Point[], stride: number): void {
  const sides = [-1, 1];
  pen.shape((path) => {
    for (const side of sides) addOval(path, side * 21, -6 - Math.max(0, Math.sin(stride * TURN) * side) * 14, 16, 8);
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

/** He stands on the origin and faces the viewer. */
export function drawSteward(pen: Pen, face: StewardFace): void {
  const { gaze } = face;
  pen.shape(BODY, FUR);
  pen.shape(WAISTCOAT, ORANGE);
  pen.line("M-45-36Q-24-28-8-31M45-36Q24-28 8-31", WHITE, 5);
  pen.spot(0, -29, 3, 3, INK);
  pen.at({ x: gaze.x * 5, y: -86 + gaze.y * 2 }, () => drawExpression(pen, face));
  pen.shape("M-27-113C-25-138 25-138 27-113Z", GREEN);
  pen.rod("M-32-112H32", GREEN, 4);
  pen.line("M-15-122Q-11-127-4-128", GLOSS, 3);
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
