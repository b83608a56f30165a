// Small canvases for the controls, drawn by the same hand as the board.

import { drawDieFace } from "../board/art/die.js";
import { drawToken } from "../board/art/effects.js";
import type { Look } from "../board/art/look.js";
import { CREAM } from "../board/art/palette.js";
import { Pen } from "../board/art/pen.js";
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
  const zoom = scale * Math.max(1.25, devicePixelRatio);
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

/** The pony's face, or its rider's. A `partner` looks over its shoulder. */
export function portrait(look: Look, of: "pony" | "rider" = "pony", partner?: Look): HTMLCanvasElement {
  return picture(100, 100, (pen) => {
    pen.spot(0, 0, 75, 75, look.tack.colour);
    // Else a helmet would be lost on its own colour.
    if (of === "rider") pen.spot(0, 0, 44, 44, CREAM);
    if (partner) {
      pen.at({ x: -16, y: -12 }, () => drawPortrait(pen, partner), 0.66);
      pen.at({ x: 16, y: 12 }, () => drawPortrait(pen, look), 0.72);
    } else (of === "pony" ? drawPortrait : drawRiderPortrait)(pen, look);
    // The emblem tells two ponies apart without colour.
    pen.at({ x: -26, y: 27 }, () => drawToken(pen, look, 12));
  });
}

export const facePicture = (face: Face): HTMLCanvasElement => picture(68, 68, (pen) => drawDieFace(pen, face), 0.8);
