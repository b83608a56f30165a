// The pony's head, about the middle of its skull, turned three quarters to the right.

import { drawWorn, type Look } from "../look.js";
import { INK, PINK } from "../palette.js";
import { circlesPath, type Pen } from "../pen.js";
import { drawCheeks, drawEyes, drawMouth } from "./face.js";
import type { Mane } from "./manes.js";
import type { Pose } from "./pose.js";

export const HEAD =
  "M-35 2C-36-22-20-36 1-36C21-36 33-24 35-6C36 3 46 8 46 21C46 34 35 40 22 40C13 40 7 38 1 34C-19 35-34 24-35 2Z";
const MUZZLE = "M1 26C1 15 12 10 24 9Q34 7 40 8Q46 13 46 21C46 34 35 40 22 40C10 40 1 35 1 26Z";
const EAR = "M-9 6C-15-6-11-21-2-28Q0-29 2-28C11-21 15-6 9 6Z";
const INNER_EAR = "M-4-1C-7-7-4-15 0-19C4-15 7-7 4-1Z";
const CHEEKS = "M-27 16A8 5.5 0 1 0-11 17A8 5.5 0 1 0-27 16";
const FRECKLES = circlesPath([
  [-24, 15, 1.1],
  [-20, 19, 1.1],
  [-16, 15, 1.1],
]);

export function drawHair(pen: Pen, look: Look, part: keyof Mane): void {
  const [outline, streaks] = look.mane.style[part];
  pen.shape(outline, look.mane.colour);
  pen.line(streaks, look.mane.streak, 3);
  drawWorn(pen, look, part);
}

export function drawPonyHead(pen: Pen, look: Look, { face, ears, mane }: Pose): void {
  const { coat } = look;
  const ear = (): void => {
    pen.shape(EAR, coat.colour);
    pen.fill(INNER_EAR, PINK);
  };
  pen.at({ x: 23 + ears * 5, y: -28 + ears * 8 }, ear, 0.92, 0.35 + ears * 1.5);
  pen.at({ x: -20 - ears * 6, y: -29 + ears * 7 }, ear, 1, -0.3 - ears * 1.6);
  pen.fill(HEAD, coat.colour);
  drawWorn(pen, look, "face");
  pen.fill(MUZZLE, coat.muzzle);
  drawCheeks(pen, CHEEKS, face);
  if (look.freckles) pen.fill(FRECKLES, look.mane.colour);
  pen.line(HEAD);
  pen.line("M19 16L20 17M36 14L35.5 15", INK, 3.2);
  pen.at({ x: 24, y: 26 }, () => drawMouth(pen, face));
  pen.at({ x: 0, y: -mane * 8 }, () => drawHair(pen, look, "forelock"), 1, -mane * 0.25);
  pen.at({ x: 6, y: -2 }, () => drawEyes(pen, face, look.eyes.colour, look.eyes.lashes), 1, -0.05);
  drawWorn(pen, look, "head");
}
