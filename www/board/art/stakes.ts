// What is at stake in going for it: the faces with which the rail stays up, and those with which it falls.

import type { Face } from "../../engine/rules.js";
import { drawDieFace } from "./die.js";
import { GREEN, MISHAP, RED, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";

export const STAKES = { width: 190, height: 244 };

function drawOutcome(pen: Pen, faces: Face[], clear: boolean): void {
  pen.box(-STAKES.width / 2, -58, STAKES.width, 116, 20, clear ? "#e8fad5" : MISHAP);
  pen.rod("M30 30V-22M74 30V-22", WHITE, 7);
  pen.rod(clear ? "M30-8H74" : "M24 30L80 41", RED, 11);
  pen.line(clear ? "M40-36L49-27L66-47" : "M43-14L61 4M61-14L43 4", clear ? GREEN : RED, 7);
  const across = faces.length > 2 ? 2 : 1;
  const rows = Math.ceil(faces.length / across);
  const pitch = [80, 48, 35][rows - 1];
  for (const [index, face] of faces.entries()) {
    const x = -38 + ((index % across) - (across - 1) / 2) * pitch;
    const y = (Math.floor(index / across) - (rows - 1) / 2) * pitch;
    pen.at({ x, y }, () => drawDieFace(pen, face), pitch / 70);
  }
}

/** About the origin. Once a face has been `thrown`, only that is left, with what comes of it. */
export function drawStakes(pen: Pen, die: Face[], clears: Face[], thrown?: Face): void {
  for (const clear of [true, false]) {
    const faces = (thrown ? [thrown] : die).filter((face) => clears.includes(face) === clear);
    if (faces.length) pen.at({ x: 0, y: clear ? -62 : 62 }, () => drawOutcome(pen, faces, clear));
  }
}
