import { drawHand } from "../board/art/signs.js";
import { picture } from "./pictures.js";

/** A hand that points at the middle of its parent, and taps a few times. */
export function pointingHand(): HTMLCanvasElement {
  const canvas = picture(96, 96, (pen) => pen.at({ x: -18, y: -45 }, () => drawHand(pen)));
  canvas.className = "hand";
  return canvas;
}
