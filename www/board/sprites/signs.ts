// What marks the ponies between moves.

import { drawDieFace } from "../art/die.js";
import { drawPointer } from "../art/effects.js";
import { INK } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { ORIGIN } from "../maths.js";
import { ABOVE, lasting, reach, type Sprite, sprite } from "./sprite.js";
import { type Frame, overhead, thoughtSprite } from "./thoughts.js";

export function signSprites(frame: Frame): Sprite[] {
  const { view, scene, stances } = frame;
  const { wish, pony: inPlay } = scene;
  const { looks } = view.table;
  if (!stances[inPlay] || scene.prospects || !(scene.waiting || scene.gate)) return [];
  if (wish?.throws.length) {
    const { throws, hurdle } = wish;
    const faces = throws.flat().map((face) => (pen: Pen) => pen.at(ORIGIN, () => drawDieFace(pen, face), 0.7));
    // Of two dice it has the least throw that will do.
    if (throws[0].length > 1) faces.push((pen) => pen.line("M-11 0H11M0-11V11", INK, 6));
    return [thoughtSprite(frame, `${throws} ${hurdle === undefined}`, faces, hurdle !== undefined)];
  }
  if (!scene.waiting) return [];
  const over = overhead(frame);
  const pointer = lasting(`pointer ${inPlay}`, reach(22, 50, 4), (pen) => drawPointer(pen, looks[inPlay]));
  return [sprite(pointer, over, ABOVE, over.size)];
}
