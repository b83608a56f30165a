// The dice on the grass, and the horseshoe that flies from them.

import { BOUNCES, drawDie, drawDieFace } from "../art/die.js";
import { GOLD } from "../art/palette.js";
import { LOCK_HEIGHT } from "../art/start-and-finish.js";
import { DICE_PITCH } from "../layout/places.js";
import type { Stance } from "../layout/stance.js";
import { between, clamp, ease, hump, mix, type Point } from "../maths.js";
import type { Scene, Throw } from "../scene.js";
import type { View } from "../view.js";
import { GATE_SIZE, gateFoot } from "./fixtures.js";
import { ABOVE, FLAT, lasting, reach, type Sprite, type Surroundings, sprite } from "./sprite.js";

export const DIE_SHADOW = lasting("die shadow", reach(56, 20, 20), (pen) => pen.shadow(0, 0, 46, 16));
const TOKEN = lasting("token", reach(35, 35, 35), (pen) => drawDieFace(pen, "horseshoe", GOLD));
/** How high a die flies before each bounce. */
const HOPS = [170, 64, 20];

/** Where one of the dice comes to rest. */
export function restingPlace(view: View, dice: Throw, index: number): Point {
  const { x, y } = view.places.ofDice(dice);
  return { x: x + (index - (dice.faces.length - 1) / 2) * DICE_PITCH, y };
}

function heightAt(thrown: number): number {
  const hop = BOUNCES.findIndex((end) => thrown < end);
  const from = BOUNCES[hop - 1] ?? 0;
  return hop < 0 ? 0 : HOPS[hop] * hump((thrown - from) / (BOUNCES[hop] - from));
}

export function diceSprites(
  view: View,
  scene: Scene,
  pony: Stance | undefined,
  { hand, viewport }: Surroundings,
): Sprite[] {
  const { dice, token, trail } = scene;
  if (!dice || scene.underside) return [];
  const { thrown, gone } = dice;
  // From far off it is drawn larger, so that it can be read.
  const size = clamp(0.8 / viewport.scale, 1, 1.2);
  const sprites = dice.faces.flatMap((face, index) => {
    const ground = between(hand, restingPlace(view, dice, index), 1 - (1 - thrown) ** 1.8);
    const height = heightAt(thrown) * (1 - index * 0.3);
    const attitude = { spin: (1 - thrown) ** 1.6 * (index ? -1 : 1), spent: !!trail?.dealt };
    const lies = thrown === 1;
    const picture = lasting(lies ? `die ${face} ${attitude.spent}` : "", reach(68, 68, 68), (pen) =>
      drawDie(pen, face, view.table.die, attitude),
    );
    const stretch = size * (1 - ease(gone)) * (1 + height / 500);
    return [
      sprite(DIE_SHADOW, { x: ground.x, y: ground.y + 32 * size }, FLAT + 1, size * (1 - gone) * (1 - height / 400)),
      sprite(
        { ...picture, lasting: lies },
        { x: ground.x, y: ground.y - height },
        thrown < 1 ? ABOVE : ground.y + 90,
        stretch,
      ),
    ];
  });
  if (token && pony) {
    const { to, t } = token;
    const [foot, up] = to === "gate" ? [gateFoot(view.track), LOCK_HEIGHT * GATE_SIZE] : [pony, 90];
    const { x, y } = between(restingPlace(view, dice, 0), { x: foot.x, y: foot.y - up }, ease(t));
    sprites.push(sprite(TOKEN, { x, y: y - hump(t) * 60 }, ABOVE + 1, mix(1, 0.8, t) + hump(t) * 0.4));
  }
  return sprites;
}
