// A stall from outside, 160 by 190 round the origin.

import { MOODS } from "../../../board/art/acts/resting.js";
import { drawHair, drawPonyHead } from "../../../board/art/cast/head.js";
import { blend } from "../../../board/art/cast/pose.js";
import { drawWorn, type Look } from "../../../board/art/look.js";
import { CREAM, GOLD, GREEN, STRAW, WHITE, WOOD } from "../../../board/art/palette.js";
import { ovalPath, type Pen } from "../../../board/art/pen.js";
import { drawRiderPortrait } from "../../../board/art/portraits.js";
import { drawPlace } from "../../../board/art/prizes.js";
import { held, swing } from "../../../board/art/stir.js";
import { SPARKLE } from "../../../board/art/wardrobe/sketch.js";
import { hump } from "../../../board/maths.js";

const DOORWAY = "M-66 90V-34C-66-102 66-102 66-34V90Z";

function drawDoorway(pen: Pen): void {
  pen.rod(DOORWAY, WHITE, 10);
  pen.shape(DOORWAY, "#f3d9a4");
  pen.within(DOORWAY, () =>
    pen.fill("M-70 30L-58 2-50 12-40-2-30 10-14 0 0 10 16-2 28 10 42 0 50 12 60 0 70 30Z", STRAW),
  );
}

function drawDoor(pen: Pen, colour: string): void {
  pen.box(-66, 22, 132, 68, 3, colour);
  pen.line("M-57 34L57 82M57 34L-57 82M-57 34H57V82H-57Z", "#ffffffa0", 5);
  pen.box(-71, 16, 142, 11, 5, WHITE);
}

/** The pony looks out, and nods as `t` goes from 0 to 1. On the door are its child and the `best` of its rosettes. */
export function drawHome(pen: Pen, look: Look, best: number | undefined, t: number): void {
  const pose = blend(MOODS.calm, MOODS.eager, held(t));
  drawDoorway(pen);
  pen.rod("M0-20L-16 30", look.coat.colour, 42);
  pen.at({ x: 6, y: -24 }, () => drawHair(pen, look, "mane"));
  drawDoor(pen, look.tack.colour);
  const head = (): void => {
    pen.at({ x: -4, y: 27 }, () => look.worn.extra?.neck && drawWorn(pen, look, "neck"));
    drawPonyHead(pen, look, pose);
  };
  pen.at({ x: 6, y: -22 - hump(t) * 5 }, head, 1, swing(t, 2) * 0.2);
  const round = ovalPath(-38, 56, 31);
  pen.fill(round, CREAM);
  pen.within(round, () => pen.transformed([0.66, 0, 0, 0.66, -38, 57], () => drawRiderPortrait(pen, look)));
  pen.rod(round, GOLD, 3);
  if (best) pen.transformed([0.46, 0, 0, 0.46, 42, 48], () => drawPlace(pen, best));
}

/** A pony that is nobody's yet peeps over the door. */
export function drawVacancy(pen: Pen, look: Look, t: number): void {
  drawDoorway(pen);
  pen.at({ x: -4, y: 14 - held(t) * 22 }, () => drawPonyHead(pen, look, MOODS.calm));
  drawDoor(pen, WOOD);
  pen.oval(0, 56, 29, 29, GREEN);
  pen.line("M-14 56H14M0 42V70", WHITE, 9);
  for (const [x, y, size] of [
    [-34, -36, 0.9],
    [4, -58, 1.2],
    [38, -32, 0.8],
  ])
    pen.at({ x, y }, () => pen.fill(SPARKLE, WHITE), size);
}
