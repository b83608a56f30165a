// The pony's head, about the middle of its skull, turned three quarters to the right.

import type { Look } from "../look.js";
import { GOLD, INK, PINK, WHITE } from "../palette.js";
import { circlesPath, type Pen } from "../pen.js";
import { drawCheeks, drawEyes, drawMouth } from "./face.js";
import { drawHair } from "./manes.js";
import type { Pose } from "./pose.js";

const HEAD =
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
const MARKINGS: Partial<Record<Look["marking"], string>> = {
  blaze: "M-1-30H15C9-14 10 2 28 10L6 17C10 4 6-14-1-30Z",
  star: "M7-21L9-16 14-15 10-12 11-6 7-9 3-6 4-12 0-15 5-16Z",
  patches: "M-34-4C-33-20-24-32-8-35C6-24 8 4-6 12Q-24 16-34-4Z",
};

/** What is worn by the near ear, in the colour of the tack, with a gold middle. */
const ORNAMENTS: Partial<Record<Look["tack"]["ornament"], string>> = {
  bow: "M0-2Q-15-15-15 0Q-15 15 0 2Q15 15 15 0Q15-15 0-2Z",
  flower: "M-4-5A5 5 0 1 1 4-5A5 5 0 1 1 6 2A5 5 0 1 1 0 6A5 5 0 1 1-6 2A5 5 0 1 1-4-5Z",
};

export function drawPonyHead(pen: Pen, look: Look, { face, ears, mane }: Pose): void {
  const { coat } = look;
  const ear = (): void => {
    pen.shape(EAR, coat.colour);
    pen.fill(INNER_EAR, PINK);
  };
  pen.at({ x: 23 + ears * 5, y: -28 + ears * 8 }, ear, 0.92, 0.35 + ears * 1.5);
  pen.at({ x: -20 - ears * 6, y: -29 + ears * 7 }, ear, 1, -0.3 - ears * 1.6);
  pen.fill(HEAD, coat.colour);
  const marking = MARKINGS[look.marking];
  if (marking) pen.fill(marking, WHITE);
  pen.fill(MUZZLE, coat.muzzle);
  drawCheeks(pen, CHEEKS, face);
  if (look.freckles) pen.fill(FRECKLES, look.mane.colour);
  pen.line(HEAD);
  pen.line("M19 16L20 17M36 14L35.5 15", INK, 3.2);
  pen.at({ x: 24, y: 26 }, () => drawMouth(pen, face));
  pen.at({ x: 0, y: -mane * 8 }, () => drawHair(pen, look, "forelock"), 1, -mane * 0.25);
  const ornament = ORNAMENTS[look.tack.ornament];
  if (ornament) pen.at({ x: -29, y: -23 }, () => drawOrnament(pen, ornament, look.tack.colour), 1, -0.6);
  pen.at({ x: 6, y: -2 }, () => drawEyes(pen, face, look.eyes.colour, look.eyes.lashes), 1, -0.05);
}

function drawOrnament(pen: Pen, outline: string, colour: string): void {
  pen.shape(outline, colour);
  pen.spot(0, 0, 3.6, 3.6, GOLD);
}
