// The two pictures of a risk, each of which acts out what comes of it.

import { MOODS } from "../../board/art/acts/resting.js";
import { gathered, OOPS, WAIT } from "../../board/art/acts/riding.js";
import { drawDieFace } from "../../board/art/die.js";
import { drawFlyer } from "../../board/art/flyers.js";
import { drawHurdle, railHeight } from "../../board/art/hurdle.js";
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
const HURDLE_SIZE = 0.55;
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
    pen.at({ x: 122, y: -78 }, () => drawFlyer(pen, "time"), 1.2, (1 - ease(t)) * Math.PI);
  }, still);
}

/** Side by side: the faces with which the pony sails over, and those with which the rail falls. */
export function goCard({ look, level, clears, knocks }: Risk, still: boolean): HTMLCanvasElement {
  const half = CARD.width / 2;
  const attempt = (pen: Pen, cleared: boolean, t: number): void => {
    // One that clears is held at the top of its jump.
    const leap = clamp(t * 1.5 - 0.25) * (cleared ? 0.5 : 1);
    const fallen = cleared ? 0 : clamp(t * 2.2 - 1.2);
    const pose = leap === 1 ? OOPS.pose(mix(0.1, 0.6, clamp(t * 6 - 5))) : leap ? jump(leap) : gathered(t * 6);
    const place = {
      x: mix(-16, 12, leap),
      y: -jumpHeight(leap) * railHeight(level) * HURDLE_SIZE * (cleared ? 1 : 0.5),
    };
    const hurdle = (): void => drawHurdle(pen, level, undefined, { fallen, plain: true });
    pen.at({ x: cleared ? 0 : -44 * leap, y: -30 * fallen }, hurdle, HURDLE_SIZE);
    // The faces tell the outcome from the start, so that any one moment reads rightly.
    const { face, riderFace } = cleared ? jump(0.5) : MOODS.sheepish;
    pen.at(place, () => drawPony(pen, look, { ...pose, face, riderFace }), 0.84);
    // The pole that has fallen rolls out in front of its hooves.
    if (fallen) pen.at({ x: -14, y: mix(-30, 2, ease(fallen)) }, () => pen.rod("M-66-7L66 5", RED, 13), fallen);
  };
  return card((pen, t) => {
    for (const cleared of [true, false]) {
      const middle = (cleared ? -half : half) / 2;
      const faces = cleared ? clears : knocks;
      const apart = Math.min(58, (half - 14) / faces.length);
      panel(pen, middle - half / 2 + 3, half - 6, cleared ? "#d5f0bd" : "#ffd9d2");
      pen.at({ x: middle, y: cleared ? 66 : 54 }, () => attempt(pen, cleared, t));
      faces.forEach((face, index) => {
        pen.at(
          { x: middle + (index - (faces.length - 1) / 2) * apart, y: 100 },
          () => drawDieFace(pen, face),
          apart / 68,
        );
      });
      pen.at({ x: middle - 76, y: -102 }, () => drawVerdict(pen, cleared), clamp(t * 8 - 7));
    }
  }, still);
}

function drawVerdict(pen: Pen, cleared: boolean): void {
  pen.oval(0, 0, 22, 22, cleared ? GREEN : RED);
  pen.line(cleared ? "M-11 1L-3 9 11-8" : "M-8-8L8 8M8-8L-8 8", WHITE, 6);
}
