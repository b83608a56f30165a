// The steward, who looks after the rails. He is a mole, so he comes up under a die and is the first to see its underside.

import { mix, type Point, range, TURN } from "../maths.js";
import { DARK_WOOD, GLOSS, GREEN, INK, ORANGE, PINK, SHADE, WHITE, WOOD } from "./palette.js";
import { circlesPath, type Pen } from "./pen.js";

export const STEWARD_HEIGHT = 126;

const FUR = "#9a8bb5";
const MUZZLE = "#e9dcf0";
const PAW = "#ffc2cf";
const BODY = "M0-122C30-122 42-98 42-74C56-40 50-8 26-8H-26C-50-8-56-40-42-74C-42-98-30-122 0-122Z";
const WAISTCOAT = "M-44-62Q-22-52-9-55L0-40 9-55Q22-52 44-62Q53-38 46-22Q22-12 0-20Q-22-12-46-22Q-53-38-44-62Z";

export interface StewardPose {
  /** Where each paw is, from his feet. */
  paws: [left: Point, right: Point];
  /** Where he looks, each from -1 to 1. */
  gaze: Point;
  /** The count of strides, while he runs. */
  stride?: number;
  mood: "keen" | "straining" | "glad";
}

function drawExpression(pen: Pen, { gaze, mood }: StewardPose): void {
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

/** He stands on the origin and faces the viewer. His paws are drawn apart, so that what he holds can come between. */
export function drawSteward(pen: Pen, pose: StewardPose): void {
  const { paws, gaze, stride = 0 } = pose;
  paws.forEach((paw, hand) => {
    const side = hand ? 1 : -1;
    const lifted = Math.max(0, Math.sin(stride * TURN) * side) * 14;
    pen.oval(side * 21, -6 - lifted, 16, 8, PAW);
    // An arm bows outwards, clear of his face.
    const elbow = { x: side * Math.max(64, mix(38, paw.x * side, 0.5)), y: mix(-52, paw.y, 0.3) };
    pen.rod(
      (path) => {
        path.moveTo(side * 34, -56);
        path.quadraticCurveTo(elbow.x, elbow.y, paw.x, paw.y);
      },
      FUR,
      17,
    );
  });
  pen.shape(BODY, FUR);
  pen.shape(WAISTCOAT, ORANGE);
  pen.line("M-45-36Q-24-28-8-31M45-36Q24-28 8-31", WHITE, 5);
  pen.spot(0, -29, 3, 3, INK);
  pen.at({ x: gaze.x * 5, y: -86 + gaze.y * 2 }, () => drawExpression(pen, pose));
  pen.shape("M-27-113C-25-138 25-138 27-113Z", GREEN);
  pen.rod("M-32-112H32", GREEN, 4);
  pen.line("M-15-122Q-11-127-4-128", GLOSS, 3);
}

export function drawPaws(pen: Pen, { paws }: StewardPose): void {
  for (const paw of paws)
    pen.at(paw, () => {
      pen.oval(0, 0, 13, 12, PAW);
      pen.line("M-4-11V-4M4-11V-4", INK, 2);
    });
}

/** The front of the heap that he comes out of. As `t` runs from 0 to 1, it throws up clods. */
export function drawMolehill(pen: Pen, t: number): void {
  pen.shape("M-66 8Q-62-12-44-12Q-34-24-18-14Q0-22 18-14Q34-24 44-12Q62-12 66 8Q0 24-66 8Z", WOOD);
  pen.line("M-36 2h6M6 6h7M36-2h5", DARK_WOOD, 4);
  pen.line("M-50 9Q0 20 50 9", SHADE, 4);
  if (t < 1)
    for (const clod of range(4)) {
      const out = (clod - 1.5) * 62 * (0.4 + t);
      pen.at({ x: out, y: -20 - 260 * t * (1 - t) }, () => pen.oval(0, 0, 8, 7, WOOD), Math.min(1, (1 - t) * 4));
    }
}
