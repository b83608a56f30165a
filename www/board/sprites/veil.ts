import { ORIGIN } from "../maths.js";
import type { View } from "../view.js";
import { type Sprite, simple, sprite, VEIL } from "./sprite.js";

/** Lies over all that is not in the light. Each change of it repaints the whole canvas. */
export function veilSprite({ world }: View, colour: string, opacity: number): Sprite {
  const veil = simple(`veil ${colour} ${opacity}`, world, (pen) =>
    pen.faded(opacity, () => pen.fill((path) => path.rect(world.x, world.y, world.width, world.height), colour)),
  );
  return sprite(veil, ORIGIN, VEIL);
}
