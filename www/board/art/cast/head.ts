// The pony's head, about the middle of its skull, turned three quarters to the right.

import type { Look } from "../look.js";
import { INK, PINK, WHITE } from "../palette.js";
import { circlesPath, type Pen } from "../pen.js";
import { drawCheeks, drawEyes, drawMouth } from "./face.js";
import { drawHair } from "./manes.js";
import type { Pose } from "./pose.js";

const HEAD =
  "M-35 0C-36-23-20-37 1-37C22-37 34-24 36-5C37 3 48 7 48 21C48 35 35 41 21 41C12 41 5 39-1 35C-20 34-34 22-35 0Z";
const MUZZLE = "M-3 26C-3 14 10 9 23 8Q34 6 41 7Q48 12 48 21C48 35 35 41 21 41C8 41-3 36-3 26Z";
const EAR = "M-9 6C-15-6-10-19 0-26C10-19 15-6 9 6Z";
const INNER_EAR = "M-4 0C-7-6-4-13 0-17C4-13 7-6 4 0Z";
const CHEEKS = "M-28 16A8 5.5 0 1 0-12 17A8 5.5 0 1 0-28 16";
const FRECKLES = circlesPath([
  [-24, 15, 1.1],
  [-20, 19, 1.1],
  [-16, 15, 1.1],
]);
const MARKINGS: Partial<Record<Look["marking"], string>> = {
  blaze: "M0-30H14C12-14 12 0 26 10L4 16C10 4 6-14 0-30Z",
  star: "M8-24L10-19 15-18 11-15 12-10 8-13 4-10 5-15 1-18 6-19Z",
  patches: "M-34-4C-33-20-24-32-8-35C6-24 8 4-6 12Q-24 16-34-4Z",
};

export function drawPonyHead(pen: Pen, look: Look, { face, ears, mane }: Pose): void {
  const { coat } = look;
  const ear = (): void => {
    pen.shape(EAR, coat.colour);
    pen.fill(INNER_EAR, PINK);
  };
  pen.at({ x: 22 + ears * 5, y: -29 + ears * 6 }, ear, 0.9, 0.3 + ears * 1.5);
  pen.at({ x: -20 - ears * 6, y: -29 + ears * 7 }, ear, 1, -0.3 - ears * 1.6);
  pen.fill(HEAD, coat.colour);
  const marking = MARKINGS[look.marking];
  if (marking) pen.fill(marking, WHITE);
  pen.fill(MUZZLE, coat.muzzle);
  drawCheeks(pen, CHEEKS, face);
  if (look.freckles) pen.fill(FRECKLES, look.mane.colour);
  pen.line("M-31 16Q-20 30-4 29M-3 33C-8 18 4 10 20 9Q32 6 40 6", look.tack.colour, 3.4);
  pen.line(HEAD);
  pen.line("M19 17L20 19M38 15L37.5 17", INK, 3.4);
  pen.at({ x: 25, y: 28 }, () => drawMouth(pen, face));
  pen.at({ x: 0, y: -mane * 8 }, () => drawHair(pen, look, "forelock"), 1, -mane * 0.25);
  pen.at({ x: 7, y: -3 }, () => drawEyes(pen, face, look.eyes.colour, look.eyes.lashes), 1, -0.05);
}
