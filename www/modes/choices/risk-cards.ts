// The two pictures of a risk, each of which acts out what comes of it.

import { MOODS } from "../../board/art/acts/resting.js";
import { drawFlyer } from "../../board/art/flyers.js";
import { drawHurdle } from "../../board/art/hurdle.js";
import type { Look } from "../../board/art/look.js";
import { INK } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import { blend, jump, jumpHeight, SOAR } from "../../board/art/pony-rig.js";
import { drawStakes } from "../../board/art/stakes.js";
import { swing } from "../../board/art/stir.js";
import { clamp, ease, hump, mix } from "../../board/maths.js";
import type { Face } from "../../engine/rules.js";
import { picture, redraw } from "../../ui/pictures.js";

const CARD = { width: 440, height: 264 };
/** Small, so that the pony and its face can be large. */
const HURDLE_SIZE = 0.6;
const WOBBLE = "M-188 62q-7 12 0 24M-199 58q-9 16 0 32M-12 62q7 12 0 24M-1 58q9 16 0 32";
const PLAY_MS = 2600;
/** It plays this often, and then holds its last picture, which tells the story alone. */
const PLAYS = 2;

/** What is at stake. */
export interface Risk {
  look: Look;
  level: number;
  die: Face[];
  clears: Face[];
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
    const pose = { ...blend(MOODS.sleepy, MOODS.calm, 0.5 * hump((t * 2) % 1)), face: MOODS.sleepy.face };
    pen.at({ x: -84, y: 116 }, () => drawPony(pen, look, pose), 1.2);
    pen.at({ x: 122, y: -76 }, () => drawFlyer(pen, "time"), 1.1, (1 - ease(t)) * Math.PI);
  }, still);
}

/** The pony sails over a rail that wobbles, beside the faces with which it stays up, and falls. */
export function goCard({ look, level, die, clears }: Risk, still: boolean): HTMLCanvasElement {
  return card((pen, t) => {
    // It hangs at the top of its jump throughout, so that it is told from waiting at a glance.
    const leap = 0.5 - 0.16 * hump((t * 2) % 1);
    panel(pen, -CARD.width / 2, CARD.width, "#d5f0bd");
    pen.at({ x: -100, y: 124 }, () => drawHurdle(pen, level, 110), HURDLE_SIZE, swing(t, 6) * 0.05);
    pen.line(WOBBLE, INK, 4);
    const place = { x: mix(-126, -100, leap * 2), y: 124 - jumpHeight(leap) * 70 };
    pen.at(place, () => drawPony(pen, look, { ...jump(leap), face: SOAR.face, riderFace: SOAR.riderFace }), 1.02);
    pen.at({ x: 118, y: 0 }, () => drawStakes(pen, die, clears));
  }, still);
}
