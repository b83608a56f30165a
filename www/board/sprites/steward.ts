// A free choice of rail: the board gives way to one hurdle, with the steward on one side and those who must jump it on the other.

import { dashed } from "../art/dashes.js";
import { HALF_SPAN, railHeight } from "../art/hurdle.js";
import { GOLD, RED } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { hurdleFoot, spotAt } from "../layout/track.js";
import type { Stewarding } from "../scene.js";
import type { View } from "../view.js";
import { backdropSprite } from "./backdrop.js";
import { hurdleRowSprites } from "./hurdle-row.js";
import { hurdleInHand } from "./hurdles.js";
import { moleSprites } from "./mole.js";
import { onlookerSprites } from "./onlookers.js";
import { fieldInWorld, reach, type Sprite, simple, sprite, VEIL } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** From the middle of a hurdle to his feet. */
const BESIDE = 134;

/** He stands on the side that the ponies go to, or at a bend on the side that has room. */
function stewardSide({ track }: View, hurdle: number): number {
  const { x, heading } = spotAt(track, track.course.hurdles[hurdle] + 0.5);
  const { bounds } = track;
  return Math.sign(Math.abs(heading.x) > 0.8 ? heading.x : bounds.x + bounds.width / 2 - x) || 1;
}

export function stewardSprites(frame: Frame, steward: Stewarding): Sprite[] {
  const { view, scene, around } = frame;
  const { hurdle, risen, was } = steward;
  const foot = hurdleFoot(view.track, hurdle);
  const side = stewardSide(view, hurdle);
  const level = scene.rails[hurdle];
  // It comes in a few steps, since each repaints the whole canvas.
  const sprites = [backdropSprite(frame, foot, Math.round(risen ** 2 * 4) / 4)];
  const onRail = { x: -side * (BESIDE - HALF_SPAN - 19), y: -12 - railHeight(level) };
  // A narrow box leaves no room for him.
  if (fieldInWorld(view, around).width > 350)
    sprites.push(...moleSprites(steward, { x: foot.x + side * BESIDE, y: foot.y + 12 }, side, onRail));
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
