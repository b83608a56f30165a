// Small canvases for the controls, drawn by the same hand as the board.

import { drawPips } from "../board/art/die.js";
import { drawRosette } from "../board/art/effects.js";
import { drawHurdle } from "../board/art/hurdle.js";
import { drawEmblem, type Look } from "../board/art/look.js";
import { GOLD, WHITE } from "../board/art/palette.js";
import { Pen } from "../board/art/pen.js";
import { drawHead, drawPony } from "../board/art/pony.js";
import { jump, type Pose, STAND } from "../board/art/pony-rig.js";
import type { Face } from "../engine/rules.js";
import { h } from "./dom.js";

/** Draws on a canvas that shows `width` by `height` of the world, with the origin at its centre. */
export function redraw(canvas: HTMLCanvasElement, width: number, draw: (pen: Pen) => void): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const zoom = canvas.width / width;
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.setTransform(zoom, 0, 0, zoom, canvas.width / 2, canvas.height / 2);
  draw(new Pen(context));
}

/** Style sheets size it, to at most `scale` CSS pixels a unit. */
export function picture(width: number, height: number, draw: (pen: Pen) => void, scale = 1): HTMLCanvasElement {
  const zoom = scale * Math.max(2, devicePixelRatio);
  const paint = (): void => redraw(canvas, width, draw);
  const canvas = h("canvas", {
    width: Math.round(width * zoom),
    height: Math.round(height * zoom),
    "aria-hidden": true,
    oncontextrestored: paint,
  });
  paint();
  return canvas;
}

export function portrait(look: Look): HTMLCanvasElement {
  return picture(
    68,
    68,
    (pen) => {
      pen.spot(0, 0, 50, 50, look.tack.colour);
      pen.at({ x: -13, y: -2 }, () => {
        pen.shape("M-8-4Q-22 14-24 44H12Q8 28 12 14Z", look.coat.colour);
        pen.shape("M-3-13Q-26-6-28 26Q-20 26-18 16Q-11 12-11 2Z", look.mane.colour);
        drawHead(pen, look);
      });
      pen.at({ x: 17, y: -16 }, () => drawEmblem(pen, look), 0.8);
    },
    0.8,
  );
}

export function ponyPicture(look: Look, pose: Pose = STAND, place?: number): HTMLCanvasElement {
  return picture(190, 170, (pen) => {
    pen.shadow(-6, 74, 52, 9);
    pen.at({ x: -6, y: 74 }, () => drawPony(pen, look, pose));
    if (place !== undefined)
      pen.at({ x: 68, y: 28 }, () => drawRosette(pen, place > 1 ? look.tack.colour : GOLD, place), 0.7);
  });
}

export function facePicture(face: Face): HTMLCanvasElement {
  return picture(
    68,
    68,
    (pen) => {
      pen.box(-31, -31, 62, 62, 13, WHITE);
      drawPips(pen, face);
    },
    0.8,
  );
}

export function levelPicture(level: number): HTMLCanvasElement {
  return picture(160, 160, (pen) => pen.at({ x: 0, y: 68 }, () => drawHurdle(pen, level)), 0.5);
}

export function riskPicture(look: Look, goes: boolean): HTMLCanvasElement {
  return picture(
    190,
    150,
    (pen) => {
      pen.at({ x: goes ? 0 : 62, y: 66 }, () => drawHurdle(pen, 2), 0.55);
      pen.at(goes ? { x: 0, y: 42 } : { x: -38, y: 68 }, () => drawPony(pen, look, goes ? jump(0.45) : STAND), 0.85);
    },
    0.45,
  );
}
