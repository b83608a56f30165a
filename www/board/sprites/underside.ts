// The reset. The die keeps its spent face all the while, and its underside is found flat on the grass beneath it, unlike any thrown die.

import { dashed } from "../art/dashes.js";
import { drawDie, drawDieFace } from "../art/die.js";
import { railHeight, STANDARD_HEIGHT } from "../art/hurdle.js";
import { GOLD, INK } from "../art/palette.js";
import { drawPipBlock } from "../art/print.js";
import { drawRays } from "../art/prizes.js";
import { hurdleFoot } from "../layout/track.js";
import {
  between,
  carried,
  clamp,
  contains,
  ease,
  hump,
  mix,
  ORIGIN,
  type Point,
  range,
  standing,
  union,
} from "../maths.js";
import type { Throw, Underside } from "../scene.js";
import { calloutSprites } from "./callout.js";
import { DIE_SHADOW } from "./dice.js";
import { moleSprites } from "./mole.js";
import { ABOVE, FLAT, lasting, NEAR_GRAIN, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** The die opens like a lid, through this angle, about this corner of it. Meanwhile it is this much larger. */
const TILT = 0.8;
const HINGE = { x: 40, y: 34 };
const SWELL = 1.35;
/** How the underside lies on the grass: its place from the middle of the die, and how flat it looks. */
const LYING = { y: 22, squash: 0.62, skew: -0.22 };
const FACE_SIZE = 1.15;
/** From a rail down to the middle of the block that it rests on. */
const UNDER_RAIL = 20;
const RAYS = lasting("rays", reach(104, 104, 104), (pen) => pen.faded(0.6, () => drawRays(pen, 0, GOLD)));
const PIP_BLOCK = { ...lasting("pip block", reach(40, 17, 17), drawPipBlock), grain: NEAR_GRAIN };

export function undersideSprites(frame: Frame, underside: Underside, dice: Throw): Sprite[] {
  const { view, scene, stances, around } = frame;
  const { face, shining, from, to, flown, counted, taken = 0, felt, gone } = underside;
  const ground = view.places.ofDice(dice);
  /** How much the underside still lies on the grass. Once it has left, the die drops back. */
  const flat = from === undefined ? 1 - clamp(flown * 1.5) : 0;
  const tipped = ease(underside.tipped) * (1 - gone) * (from === undefined ? 1 - ease(clamp(flown * 2 - 1)) : 0);
  const swell = mix(1, SWELL, tipped);
  // It leans away from the pony, which would hide it.
  const side = stances[scene.pony].x > ground.x ? -1 : 1;
  const hinge = { x: ground.x + side * HINGE.x * swell, y: ground.y + HINGE.y };
  const tilt = side * TILT * tipped;
  const die = carried(hinge, tilt, { x: -side * HINGE.x * swell, y: -HINGE.y * swell });
  const lying = { x: ground.x - side * 10 * tipped, y: ground.y + LYING.y };
  const over = (hurdle: number): Point => {
    const { x, y } = hurdleFoot(view.track, hurdle);
    return { x, y: y - STANDARD_HEIGHT - 32 };
  };
  const flight = (start: Point, hurdle: number, t: number): Point => {
    const { x, y } = between(start, over(hurdle), t);
    return { x: x + hump(t) * Math.sign(start.x - over(hurdle).x) * 50, y: y - hump(t) * 50 };
  };
  const place = to === undefined ? lying : flight(from === undefined ? lying : over(from), to, ease(flown));
  const dieSize = 1 - ease(Math.max(dice.gone, taken));
  const shown = (1 - ease(gone)) * (1 - taken);

  const cube = lasting(`tipped die ${dice.faces} ${tilt}`, reach(66, 66, 66), (pen) =>
    pen.at(ORIGIN, () => drawDie(pen, dice.faces[0], view.table.die, { bare: true, spent: true }), 1, tilt),
  );
  const golden = simple(`underside ${face} ${flat}`, reach(44, 36, 36), (pen) =>
    pen.transformed([1, 0, LYING.skew * flat, mix(1, LYING.squash, flat), 0, 0], () => drawDieFace(pen, face, GOLD)),
  );
  const sprites = [
    sprite(DIE_SHADOW, { x: die.x, y: ground.y + 32 }, FLAT + 1, dieSize),
    sprite(RAYS, place, ABOVE - 3, clamp(shining) * shown * 0.75),
    sprite(golden, place, ABOVE + (flown ? 1 : -1), mix(FACE_SIZE, 1.1 * swell, flat) * shown),
    sprite({ ...cube, lasting: Number.isInteger(tipped), grain: SWELL }, die, ABOVE, swell * dieSize),
  ];
  if (taken) {
    const steward = { risen: taken * (1 - gone), glad: true };
    sprites.push(...moleSprites(steward, { x: ground.x, y: ground.y + 50 }, side, { x: -side * 56, y: -70 }));
  }
  if (to === undefined || gone) return sprites;
  sprites.push(...pipSprites(place, hurdleFoot(view.track, to), Number(face), counted));

  // A pony whose face is in sight speaks for itself.
  if (felt && !contains(view.seen(around.viewport), standing(stances[felt.pony], 50, 110, -50)))
    sprites.push(...calloutSprites(frame, felt, to));

  // A trail leads back to the die, until a pony's feelings take over.
  if (felt) return sprites;
  const way = range(13).map((step) => flight(ground, to, (step / 12) * (from === undefined ? ease(flown) : 1)));
  const box = way.map((point) => standing(point, 10, 10, 10)).reduce(union);
  const trail = simple(`underside's trail ${to} ${flown}`, box, (pen) => {
    dashed(pen, way, INK, 15, [0, 24]);
    dashed(pen, way, GOLD, 10, [0, 24]);
  });
  return [...sprites, sprite(trail, ORIGIN, ABOVE - 4)];
}

/** Each pip drops into the hurdle at `foot` and becomes a block, from the bottom up. */
function pipSprites(source: Point, foot: Point, level: number, counted: number): Sprite[] {
  return range(level).flatMap((index) => {
    const flight = clamp((counted * (level + 1) - index) / 2);
    const place = between(source, { x: foot.x, y: foot.y - railHeight(index + 1) + UNDER_RAIL }, ease(flight));
    return flight ? [sprite(PIP_BLOCK, place, flight < 1 ? ABOVE : foot.y - 90.2, mix(0.4, 1, flight))] : [];
  });
}
