// The two pictures of a risk, each of which acts out what comes of it.

import { MOODS } from "../../board/art/acts/resting.js";
import { gathered, WAIT } from "../../board/art/acts/riding.js";
import { drawDieFace } from "../../board/art/die.js";
import { drawFlyer } from "../../board/art/flyers.js";
import { drawHurdle } from "../../board/art/hurdle.js";
import type { Look } from "../../board/art/look.js";
import { GREEN, RED, WHITE } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import { blend, jump, jumpHeight } from "../../board/art/pony-rig.js";
import { clamp, ease, mix } from "../../board/maths.js";
import type { Face } from "../../engine/rules.js";
import { picture, redraw } from "../../ui/pictures.js";

const CARD = { width: 440, height: 264 };
/** Small, so that the pony and its face can be large. */
const HURDLE_SIZE = 0.62;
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
    const pose = blend(WAIT.pose((t * 2) % 1), MOODS.sleepy, ease(clamp(t * 4 - 2.6)));
    pen.at({ x: -84, y: 116 }, () => drawPony(pen, look, pose), 1.2);
    pen.at({ x: 122, y: -76 }, () => drawFlyer(pen, "time"), 1.1, (1 - ease(t)) * Math.PI);
  }, still);
}

/** The pony sails over. Beside it are the faces with which it does, and those with which the rail falls. */
export function goCard({ look, level, clears, knocks }: Risk, still: boolean): HTMLCanvasElement {
  return card((pen, t) => {
    // It is held at the top of its jump.
    const leap = clamp(t * 1.5 - 0.25) * 0.5;
    panel(pen, -CARD.width / 2, CARD.width, "#d5f0bd");
    pen.at({ x: -104, y: 124 }, () => drawHurdle(pen, level, 132, { plain: true }), HURDLE_SIZE);
    const place = { x: mix(-118, -100, leap * 2), y: 124 - jumpHeight(leap) * 70 };
    pen.at(place, () => drawPony(pen, look, leap ? jump(leap) : gathered(t * 6)), 0.95);
    pen.at({ x: 116, y: -62 }, () => drawOutcome(pen, clears, true));
    pen.at({ x: 116, y: 62 }, () => drawOutcome(pen, knocks, false));
  }, still);
}

function drawKnockDown(pen: Pen): void {
  pen.rod("M-44-14V-48M44-14V-48", WHITE, 9);
  pen.rod("M-40-42L56-10", RED, 13);
}

/** A tick or a fallen pole, over the faces that lead to it. */
function drawOutcome(pen: Pen, faces: Face[], cleared: boolean): void {
  const apart = Math.min(58, 184 / faces.length);
  pen.fill((path) => path.roundRect(-96, -59, 192, 118, 20), cleared ? WHITE : "#ffd9d2");
  if (cleared) {
    pen.oval(0, -28, 23, 23, GREEN);
    pen.line("M-11-27L-3-19 11-36", WHITE, 6);
  } else drawKnockDown(pen);
  faces.forEach((face, index) => {
    pen.at({ x: (index - (faces.length - 1) / 2) * apart, y: 28 }, () => drawDieFace(pen, face), apart / 68);
  });
}
