// The reset. Under the die is a ladybird with its underside on her back, so that it is not taken for a second throw.

import { drawDie } from "../art/die.js";
import { railHeight } from "../art/hurdle.js";
import type { Spirits } from "../art/ladybird.js";
import { GOLD, STAR, WHITE } from "../art/palette.js";
import { ovalPath } from "../art/pen.js";
import { drawBead } from "../art/print.js";
import { drawRays } from "../art/prizes.js";
import type { Stance } from "../layout/stance.js";
import { hurdleFoot } from "../layout/track.js";
import { between, carried, clamp, ease, hump, mix, ORIGIN, type Point, range } from "../maths.js";
import type { Throw, Underside } from "../scene.js";
import { DIE_SHADOW } from "./dice.js";
import { ladybird } from "./ladybird.js";
import { ABOVE, FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** The die opens like a lid, through this angle, about this corner of it. Meanwhile it is this much larger. */
const TILT = 0.8;
const HINGE = { x: 40, y: 34 };
const SWELL = 1.35;
/** From a rail up to the middle of the ladybird who holds it. */
const GRIP = 52;
/** How far the rails' wings have got when the sparks that bring them land. Nothing of them shows before. */
export const SPARKS_LAND = 0.6;
const SPARK = lasting("spark", reach(36, 36, 36), (pen) => pen.at(ORIGIN, () => pen.shape(STAR, GOLD), 2.2));
export const RAYS = lasting("rays", reach(104, 104, 104), (pen) => pen.faded(0.6, () => drawRays(pen, 0, GOLD)));
const BEAD = lasting("bead", reach(16, 16, 16), drawBead);

/** Where she is while she holds a hurdle's rail. */
function perch({ view, scene }: Frame, hurdle: number): Point {
  const { x, y } = hurdleFoot(view.track, hurdle);
  return { x, y: y - railHeight(scene.rails[hurdle]) - GRIP };
}

function spiritsOf({ scene: { rails } }: Frame, { face, shining, to, flown, counted }: Underside): Spirits {
  if (shining < 0.5) return "asleep";
  if (to === undefined) return flown ? "glad" : "awake";
  if (!counted) return "awake";
  return counted === 1 && rails[to] === face ? "glad" : "heaving";
}

function flight(start: Point, end: Point, t: number): Point {
  const { x, y } = between(start, end, t);
  return { x: x + hump(t) * Math.sign(start.x - end.x) * 50, y: y - hump(t) * 50 };
}

export function undersideSprites(frame: Frame, underside: Underside, dice: Throw): Sprite[] {
  const { view, scene, stances } = frame;
  const { face, shining, from, to, flown, counted, gone } = underside;
  const ground = view.places.ofDice(dice);
  /** How far she has left the die, which then has nothing more to say. */
  const left = from === undefined ? flown : 1;
  const tipped = ease(underside.tipped);
  const swell = mix(1, SWELL, tipped);
  // It leans away from the pony, which would hide it.
  const side = stances[scene.pony].x > ground.x ? -1 : 1;
  const hinge = { x: ground.x + side * HINGE.x * swell, y: ground.y + HINGE.y };
  const tilt = side * TILT * tipped;
  const die = carried(hinge, tilt, { x: -side * HINGE.x * swell, y: -HINGE.y * swell });
  const lying = { x: ground.x - side * 26 * tipped, y: ground.y + 12 - 24 * hump(shining) };
  const start = from === undefined ? lying : perch(frame, from);
  // With the horseshoe she has no hurdle of her own, and only rises.
  const place = flight(start, to === undefined ? { x: lying.x, y: lying.y - 60 } : perch(frame, to), ease(flown));
  const dieSize = 1 - ease(Math.max(dice.gone, clamp(left * 2 - 0.6)));
  const shown = 1 - ease(gone);

  const cube = lasting(`tipped die ${dice.faces} ${tilt}`, reach(66, 66, 66), (pen) =>
    pen.at(ORIGIN, () => drawDie(pen, dice.faces[0], view.table.die, { bare: true, spent: true }), 1, tilt),
  );
  const herself = ladybird(
    face,
    spiritsOf(frame, underside),
    flown ? (flown + counted + scene.rails[to ?? 0]) * 3 : undefined,
  );
  const grown = mix(0.5, to === undefined ? 1 + flown * 0.4 : 1, tipped);
  const sprites = [
    sprite(DIE_SHADOW, { x: die.x, y: ground.y + 32 }, FLAT + 1, dieSize),
    sprite(RAYS, place, FLAT + 3, shining * shown * (to === undefined ? grown : 1 - flown) * 0.9),
    sprite(herself, { x: place.x, y: place.y - gone * 90 }, ABOVE + (shining ? 1 : -1), shown * grown),
    sprite({ ...cube, lasting: Number.isInteger(tipped), grain: SWELL }, die, ABOVE, swell * dieSize),
  ];
  if (gone) return sprites;
  if (to === undefined)
    return [...sprites, ...rippleSprites(stances[scene.pony], ground, underside.shaken), ...sparkSprites(frame, place)];
  return [...sprites, ...pipSprites(place, hurdleFoot(view.track, to), Number(face), counted)];
}

/** Two rings spread from the hind hooves, as far as the die. */
function rippleSprites({ x, y, size }: Stance, die: Point, t: number): Sprite[] {
  if (!t || t === 1) return [];
  const hooves = { x: x - 30 * size, y };
  const radius = Math.hypot(die.x - hooves.x, (die.y - hooves.y) * 2) * Math.sqrt(t);
  const rings = simple(`ripple ${t}`, reach(radius + 8, radius / 2 + 8, radius / 2 + 8), (pen) => {
    for (const share of [1, 0.66]) pen.line(ovalPath(0, 0, radius * share, (radius * share) / 2), WHITE, 15 * (1 - t));
  });
  return [sprite(rings, hooves, FLAT + 2)];
}

/** From the horseshoe at `source`, a trail of stars flies to each rail. */
function sparkSprites({ view, scene }: Frame, source: Point): Sprite[] {
  const flown = (scene.loose?.winged ?? 0) / SPARKS_LAND;
  return scene.rails.flatMap((level, hurdle) => {
    const { x, y } = hurdleFoot(view.track, hurdle);
    return range(4).flatMap((behind) => {
      const t = flown - behind * 0.12;
      const place = flight(source, { x, y: y - railHeight(level) }, t);
      return t > 0 && t < 1 ? [sprite(SPARK, place, ABOVE, 1 - behind * 0.2)] : [];
    });
  });
}

/** Each pip drops into the hurdle at `foot` and marks a level, from the bottom up. */
function pipSprites(source: Point, foot: Point, level: number, counted: number): Sprite[] {
  return range(level).flatMap((index) => {
    const flight = clamp((counted * (level + 1) - index) / 2);
    const place = between(source, { x: foot.x, y: foot.y - railHeight(index + 1) }, ease(flight));
    return flight ? [sprite(BEAD, place, ABOVE + 2, 0.76)] : [];
  });
}
