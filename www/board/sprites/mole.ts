import { drawDieFace } from "../art/die.js";
import { GOLD } from "../art/palette.js";
import { drawClod, drawLimbs, drawMolehill, drawPaw, drawSteward } from "../art/steward.js";
import { ease, mix, type Point, range, spring } from "../maths.js";
import type { Stewarding } from "../scene.js";
import { reach, type Sprite, simple, sprite, VEIL } from "./sprite.js";

const SIZE = 0.82;
const MOLEHILL = simple("molehill", reach(70, 24, 20), drawMolehill);
const CLOD = simple("clod", reach(11, 10, 10), drawClod);

/** The steward's paw on `side` holds up the horseshoe that earned a choice. `free` is where the other is, measured from his feet. */
export function moleSprites(
  { risen, glad }: Pick<Stewarding, "risen" | "glad">,
  ground: Point,
  side: number,
  free: Point,
): Sprite[] {
  const raised = { x: side * 62, y: glad ? -112 : -84 };
  const other = { x: free.x / SIZE, y: free.y / SIZE };
  const paws = side < 0 ? [raised, other] : [other, raised];
  const mole = simple(`steward ${side} ${glad} ${free.x} ${free.y}`, reach(104, 180, 13), (pen) => {
    pen.shadow(-4, 0, 48, 10);
    drawLimbs(pen, paws);
    drawSteward(pen, -side, glad);
    pen.at({ x: raised.x + side * 4, y: raised.y - 28 }, () => drawDieFace(pen, "horseshoe", GOLD), 0.74, side * 0.2);
    for (const paw of paws) pen.at(paw, () => drawPaw(pen));
  });
  // He pops out of his hill by growing.
  const sprites = [sprite(mole, ground, VEIL + 2.5, SIZE * mix(ease(risen), spring(risen), 0.4))];
  if (risen === 1) return sprites;
  const clods = range(4).map((clod) => {
    const place = { x: ground.x + (clod - 1.5) * 50 * (0.4 + risen), y: ground.y - 16 - 210 * risen * (1 - risen) };
    return sprite(CLOD, place, VEIL + 2.7, SIZE * Math.min(1, (1 - risen) * 4));
  });
  return [...sprites, sprite(MOLEHILL, ground, VEIL + 2.6, SIZE), ...clods];
}
