// A free choice of rail: the board gives way to one hurdle, with the steward on one side and those who must jump it on the other.

import { dashed } from "../art/dashes.js";
import { drawDieFace } from "../art/die.js";
import { HALF_SPAN, railHeight } from "../art/hurdle.js";
import { GOLD, RED } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { drawClod, drawLimbs, drawMolehill, drawPaw, drawSteward } from "../art/steward.js";
import { hurdleFoot, spotAt } from "../layout/track.js";
import { ease, mix, type Point, range, spring } from "../maths.js";
import type { Stewarding } from "../scene.js";
import type { View } from "../view.js";
import { backdropSprite } from "./backdrop.js";
import { hurdleRowSprites } from "./hurdle-row.js";
import { hurdleInHand } from "./hurdles.js";
import { onlookerSprites } from "./onlookers.js";
import { fieldInWorld, reach, type Sprite, simple, sprite, VEIL } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** From the middle of a hurdle to his feet. */
const BESIDE = 134;
const SIZE = 0.82;
const MOLEHILL = simple("molehill", reach(70, 24, 20), drawMolehill);
const CLOD = simple("clod", reach(11, 10, 10), drawClod);

/** He stands on the side that the ponies go to, or at a bend on the side that has room. */
function stewardSide({ track }: View, hurdle: number): number {
  const { x, heading } = spotAt(track, track.course.hurdles[hurdle] + 0.5);
  const { bounds } = track;
  return Math.sign(Math.abs(heading.x) > 0.8 ? heading.x : bounds.x + bounds.width / 2 - x) || 1;
}

/** One paw slides the rail, and the other holds up the golden horseshoe that earned the choice. */
function moleSprites({ risen, glad }: Stewarding, ground: Point, side: number, level: number): Sprite[] {
  const paws = [-1, 1].map((hand) =>
    hand === side
      ? { x: hand * 62, y: glad ? -112 : -84 }
      : { x: (hand * (BESIDE - HALF_SPAN - 19)) / SIZE, y: (-12 - railHeight(level)) / SIZE },
  );
  const raised = paws[side < 0 ? 0 : 1];
  const mole = simple(`steward ${side} ${glad} ${level}`, reach(104, 180, 13), (pen) => {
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

export function stewardSprites(frame: Frame, steward: Stewarding): Sprite[] {
  const { view, scene, around } = frame;
  const { hurdle, risen, was } = steward;
  const foot = hurdleFoot(view.track, hurdle);
  const side = stewardSide(view, hurdle);
  const level = scene.rails[hurdle];
  // It comes in a few steps, since each repaints the whole canvas.
  const sprites = [backdropSprite(frame, foot, Math.round(risen ** 2 * 4) / 4)];
  // A narrow box leaves no room for him.
  if (fieldInWorld(view, around).width > 350)
    sprites.push(...moleSprites(steward, { x: foot.x + side * BESIDE, y: foot.y + 12 }, side, level));
  if (hurdleInHand(scene) === undefined) return sprites;
  const change = simple(`change ${was} ${level} ${side}`, reach(140, 160, 16), (pen) =>
    drawChange(pen, was, level, -side),
  );
  if (risen === 1) sprites.push(...hurdleRowSprites(frame, hurdle));
  return [...sprites, sprite(change, foot, VEIL + 1.85), ...onlookerSprites(frame, hurdle, level - was, -side)];
}

/** Where the rail was, and an arrow from there to where it is, out on `side`. */
function drawChange(pen: Pen, was: number, level: number, side: number): void {
  const [from, to] = [-railHeight(was), -railHeight(level)];
  const way = Math.sign(to - from);
  if (Math.abs(to - from) < 8) return;
  if (level < was) {
    const ghost = (path: CanvasPath): void => path.roundRect(-HALF_SPAN, from - 9, HALF_SPAN * 2, 18, 9);
    pen.fill(ghost, `${RED}33`);
    dashed(pen, ghost, RED, 3, [6, 7]);
  }
  const x = side * (HALF_SPAN + 50);
  const [tail, neck, tip] = [from - way * 18, to - way * 12, to + way * 18];
  // biome-ignore format: down one side of the arrow, and up the other.
  pen.shape([[-11, tail], [-11, neck], [-26, neck], [0, tip], [26, neck], [11, neck], [11, tail]].map(([across, y]) => ({ x: x + across, y })), GOLD);
}
