// The two pictures of a risk, each of which acts out what comes of it.

import { MOODS } from "../../board/art/acts/resting.js";
import { drawDieFace } from "../../board/art/die.js";
import { drawFlyer } from "../../board/art/flyers.js";
import { drawHurdle } from "../../board/art/hurdle.js";
import type { Look } from "../../board/art/look.js";
import { GOLD, WHITE } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import { blend, jump, jumpHeight, SOAR } from "../../board/art/pony-rig.js";
import { clamp, ease, hump, mix } from "../../board/maths.js";
import type { Face } from "../../engine/rules.js";
import { picture, redraw } from "../../ui/pictures.js";

const CARD = { width: 440, height: 264 };
/** Small, so that the pony and its face can be large. */
const HURDLE_SIZE = 0.56;
const PLAY_MS = 2600;
/** It plays this often, and then holds its last picture, which tells the story alone. */
const PLAYS = 2;

/** What is at stake. */
export interface Risk {
  look: Look;
  level: number;
  clears: Face[];
  knocks: Face[];
}

/** `draw` is given a `t` from 0 to 1. */
function card(draw: (pen: Pen, t: number) => void, still: boolean): HTMLCanvasElement {
  const canvas = picture(CARD.width, CARD.height, (pen) => draw(pen, 1), 0.7);
  const began = performance.now();
  const step = (): void => {
    if (!canvas.isConnected) return;
    const plays = (performance.now() - began) / PLAY_MS;
    redraw(canvas, CARD.width, (pen) => draw(pen, plays < PLAYS ? clamp((plays % 1) * 1.4) : 1));
    if (plays < PLAYS) requestAnimationFrame(step);
  };
  if (!still) requestAnimationFrame(step);
  return canvas;
}

const panel = (pen: Pen, left: number, width: number, colour: string): void =>
  pen.fill((path) => path.roundRect(left, -CARD.height / 2, width, CARD.height, 26), colour);

/** The pony stays where it is and nods off, the rail stays up, and the sand glass is turned. */
export function waitCard({ look, level }: Risk, still: boolean): HTMLCanvasElement {
  return card((pen, t) => {
    panel(pen, -CARD.width / 2, CARD.width, "#d9eefb");
    pen.at({ x: 122, y: 116 }, () => drawHurdle(pen, level), 0.95);
    const pose = blend(MOODS.sleepy, MOODS.calm, 0.3 * hump((t * 2) % 1));
    pen.at({ x: -84, y: 116 }, () => drawPony(pen, look, pose), 1.2);
    pen.at({ x: 122, y: -76 }, () => drawFlyer(pen, "time"), 1.1, (1 - ease(t)) * Math.PI);
  }, still);
}

/** The pony sails over, with the faces that let it on its way. In a corner are those with which the rail falls. */
export function goCard({ look, level, clears, knocks }: Risk, still: boolean): HTMLCanvasElement {
  return card((pen, t) => {
    // It is held at the top of its jump, where it also begins, so that it is told from waiting at a glance.
    const leap = 0.5 - 0.16 * hump((t * 2) % 1);
    panel(pen, -CARD.width / 2, CARD.width, "#d5f0bd");
    pen.at({ x: -92, y: 124 }, () => drawHurdle(pen, level, 150, { plain: true }), HURDLE_SIZE);
    const place = { x: mix(-120, -92, leap * 2), y: 124 - jumpHeight(leap) * 62 };
    pen.at(place, () => drawPony(pen, look, { ...jump(leap), face: SOAR.face, riderFace: SOAR.riderFace }), 1.08);
    pen.at({ x: 128, y: -66 }, () => drawFaces(pen, clears, false));
    pen.at({ x: 142, y: 100 }, () => drawFaces(pen, knocks, true), 0.7);
    pen.at({ x: 142, y: 38 }, () => drawFlyer(pen, "knockdown"), 0.7);
  }, still);
}

/** Those that clear the rail are large and gold, in two rows. */
function drawFaces(pen: Pen, faces: Face[], knock: boolean): void {
  const across = knock ? faces.length : Math.max(2, Math.ceil(faces.length / 2));
  const apart = Math.min(62, (knock ? 200 : 170) / across);
  faces.forEach((face, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, faces.length - row * across);
    const place = { x: ((index % across) - (inRow - 1) / 2) * apart, y: (row - (knock ? 0 : 0.5)) * apart };
    pen.at(place, () => drawDieFace(pen, face, knock ? WHITE : GOLD), apart / 68);
  });
}
