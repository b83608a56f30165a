// Small canvases for the controls, drawn by the same hand as the board.

import { drawPips } from "../board/art/die.js";
import { drawToken } from "../board/art/effects.js";
import { drawHurdle } from "../board/art/hurdle.js";
import type { Look } from "../board/art/look.js";
import { CREAM, WHITE } from "../board/art/palette.js";
import { Pen } from "../board/art/pen.js";
import { drawPony } from "../board/art/pony.js";
import { jump, STAND } from "../board/art/pony-rig.js";
import { drawPortrait, drawRiderPortrait } from "../board/art/portraits.js";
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

/** The pony's face, or its rider's. */
export function portrait(look: Look, of: "pony" | "rider" = "pony"): HTMLCanvasElement {
  return picture(100, 100, (pen) => {
    pen.spot(0, 0, 75, 75, look.tack.colour);
    // Else a helmet would be lost on its own colour.
    if (of === "rider") pen.spot(0, 0, 44, 44, CREAM);
    (of === "pony" ? drawPortrait : drawRiderPortrait)(pen, look);
    // The emblem tells two ponies apart without colour.
    pen.at({ x: -26, y: 27 }, () => drawToken(pen, look, 12));
  });
}

export function ponyPicture(look: Look): HTMLCanvasElement {
  return picture(220, 200, (pen) => {
    pen.shadow(-6, 89, 58, 8);
    pen.at({ x: 0, y: 89 }, () => drawPony(pen, look, STAND));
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
  return picture(160, 160, (pen) => pen.at({ x: 0, y: 69 }, () => drawHurdle(pen, level)), 0.6);
}

export function riskPicture(look: Look, goes: boolean): HTMLCanvasElement {
  return picture(
    190,
    150,
    (pen) => {
      pen.at({ x: goes ? 0 : 58, y: 68 }, () => drawHurdle(pen, 2), 0.46);
      pen.at(goes ? { x: 0, y: 42 } : { x: -36, y: 68 }, () => drawPony(pen, look, goes ? jump(0.45) : STAND), 0.62);
    },
    0.45,
  );
}
