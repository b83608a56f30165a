// What floats over the pony in play.

import type { Pen } from "../art/pen.js";
import { drawThought, thoughtWidth } from "../art/signs.js";
import type { Stance } from "../layout/stance.js";
import { clamp, type Point } from "../maths.js";
import type { Scene } from "../scene.js";
import type { View } from "../view.js";
import { ABOVE, fieldInWorld, lasting, reach, type Sprite, type Surroundings, sprite } from "./sprite.js";

const PONY_HEIGHT = 176;

/** All that the sprites about the pony in play are made from. */
export interface Frame {
  view: View;
  scene: Scene;
  stances: Stance[];
  around: Surroundings;
}

/** A place clear of every rider near by, and the size at which a sign there stays readable on a small board. */
export function overhead({ scene, stances, around }: Frame): Point & { size: number } {
  const pony = stances[scene.pony];
  const crowd = stances.filter(({ x, y }) => Math.abs(x - pony.x) < 150 && Math.abs(y - pony.y) < 110);
  const top = Math.min(...crowd.map(({ y, size }) => y - PONY_HEIGHT * Math.abs(size)));
  return {
    x: pony.x + 16 * pony.size,
    y: top - 3 * around.sway(300, 0),
    size: clamp(0.68 / around.viewport.scale, 0.9, 1.25),
  };
}

/** A thought of `things`, which `key` tells from any other. It is kept inside the field. */
export function thoughtSprite(frame: Frame, key: string, things: ((pen: Pen) => void)[], jumps: boolean): Sprite {
  const { view, scene, around } = frame;
  const field = fieldInWorld(view, around);
  const over = overhead(frame);
  const half = thoughtWidth(things.length, jumps) / 2 + 4;
  const size = Math.min(over.size, field.width / 2 / half);
  const thought = lasting(`thought ${scene.pony} ${key}`, reach(half, 106, 8), (pen) =>
    drawThought(pen, things, jumps, view.table.looks[scene.pony].tack.colour),
  );
  const x = clamp(over.x, field.x + half * size, field.x + field.width - half * size);
  return sprite(thought, { x, y: Math.max(over.y, field.y + 96 * size) }, ABOVE, size);
}
