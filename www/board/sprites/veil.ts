import { ORIGIN } from "../maths.js";
import type { View } from "../view.js";
import { type Sprite, simple, sprite, VEIL } from "./sprite.js";

/** Fades all that is not in the light. It comes in a few steps, as each repaints the whole canvas. */
export function veilSprite(view: View, strength: number): Sprite {
  const { world } = view;
  const opacity = (Math.round(strength * 4) / 4) * 0.94;
  const veil = simple(`veil ${opacity}`, world, (pen) =>
    pen.faded(opacity, () =>
      pen.fill((path) => path.rect(world.x, world.y, world.width, world.height), view.table.venue.land.mown),
    ),
  );
  return sprite(veil, ORIGIN, VEIL);
}

/** The same sprites in the light, and in the same order among themselves. */
export const inLight = (sprites: Sprite[]): Sprite[] =>
  sprites.map((each) => ({ ...each, depth: each.depth + VEIL * 2 }));
