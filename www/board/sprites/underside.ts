// The reset. The die keeps its spent face all the while, and its underside is found flat on the grass beneath it, unlike any thrown die.

import { dashed } from "../art/dashes.js";
import { drawDie, drawDieFace } from "../art/die.js";
import { HALF_SPAN, railHeight, STANDARD_HEIGHT } from "../art/hurdle.js";
import { GOLD, RED, STAR, WHITE } from "../art/palette.js";
import { ovalPath, type Trace } from "../art/pen.js";
import { drawBead } from "../art/print.js";
import { drawRays } from "../art/prizes.js";
import type { Stance } from "../layout/stance.js";
import { hurdleFoot } from "../layout/track.js";
import { between, carried, clamp, ease, hump, mix, ORIGIN, type Point, range } from "../maths.js";
import type { Throw, Underside } from "../scene.js";
import type { View } from "../view.js";
import { DIE_SHADOW } from "./dice.js";
import { ABOVE, FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** The die opens like a lid, through this angle, about this corner of it. Meanwhile it is this much larger. */
const TILT = 0.8;
const HINGE = { x: 40, y: 34 };
const SWELL = 1.35;
/** How the underside lies on the grass: its place from the middle of the die, and how flat it looks. */
const LYING = { y: 22, squash: 0.62, skew: -0.22 };
const FACE_SIZE = 1.15;
/** How far the rails' wings have got when the sparks that bring them land. Nothing of them shows before. */
export const SPARKS_LAND = 0.6;
const SPARK = lasting("spark", reach(36, 36, 36), (pen) => pen.at(ORIGIN, () => pen.shape(STAR, GOLD), 2.2));
export const RAYS = lasting("rays", reach(104, 104, 104), (pen) => pen.faded(0.6, () => drawRays(pen, 0, GOLD)));
const BEAD = lasting("bead", reach(16, 16, 16), drawBead);

/** Where an underside hovers. */
export function overHurdle({ track }: View, hurdle: number): Point {
  const { x, y } = hurdleFoot(track, hurdle);
  return { x, y: y - STANDARD_HEIGHT - 32 };
}

function flight(start: Point, end: Point, t: number): Point {
  const { x, y } = between(start, end, t);
  return { x: x + hump(t) * Math.sign(start.x - end.x) * 50, y: y - hump(t) * 50 };
}

export function undersideSprites(frame: Frame, underside: Underside, dice: Throw): Sprite[] {
  const { view, scene, stances } = frame;
  const { face, shining, from, to, was, flown, counted, gone } = underside;
  const ground = view.places.ofDice(dice);
  /** How far the underside has left the die, which then has nothing more to say. */
  const left = from === undefined ? flown : 1;
  const flat = 1 - clamp(left * 1.5);
  const tipped = ease(underside.tipped);
  const swell = mix(1, SWELL, tipped);
  // It leans away from the pony, which would hide it.
  const side = stances[scene.pony].x > ground.x ? -1 : 1;
  const hinge = { x: ground.x + side * HINGE.x * swell, y: ground.y + HINGE.y };
  const tilt = side * TILT * tipped;
  const die = carried(hinge, tilt, { x: -side * HINGE.x * swell, y: -HINGE.y * swell });
  const lying = { x: ground.x - side * 10 * tipped, y: ground.y + LYING.y };
  const start = from === undefined ? lying : overHurdle(view, from);
  // The horseshoe has no hurdle of its own, and only rises.
  const place = flight(start, to === undefined ? { x: lying.x, y: lying.y - 60 } : overHurdle(view, to), ease(flown));
  const dieSize = 1 - ease(Math.max(dice.gone, clamp(left * 2 - 0.6)));
  const shown = 1 - ease(gone);

  const cube = lasting(`tipped die ${dice.faces} ${tilt}`, reach(66, 66, 66), (pen) =>
    pen.at(ORIGIN, () => drawDie(pen, dice.faces[0], view.table.die, { bare: true, spent: true }), 1, tilt),
  );
  const golden = simple(`underside ${face} ${flat}`, reach(44, 36, 36), (pen) =>
    pen.transformed([1, 0, LYING.skew * flat, mix(1, LYING.squash, flat), 0, 0], () => drawDieFace(pen, face, GOLD)),
  );
  const grown = to === undefined ? 1 + flown * 0.6 : 1;
  const sprites = [
    sprite(DIE_SHADOW, { x: die.x, y: ground.y + 32 }, FLAT + 1, dieSize),
    sprite(RAYS, place, FLAT + 3, clamp(shining) * shown * grown * 0.75),
    sprite(golden, place, ABOVE + (flown ? 1 : -1), mix(FACE_SIZE, 1.1 * swell, flat) * shown * grown),
    sprite({ ...cube, lasting: Number.isInteger(tipped), grain: SWELL }, die, ABOVE, swell * dieSize),
  ];
  if (gone) return sprites;
  if (to === undefined)
    return [...sprites, ...rippleSprites(stances[scene.pony], ground, underside.shaken), ...sparkSprites(frame, place)];
  const [foot, level] = [hurdleFoot(view.track, to), scene.rails[to]];
  sprites.push(...pipSprites(place, foot, Number(face), counted), ...oldRailSprites(foot, was ?? level, level));
  return sprites;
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

/** The outline of a rail that has come down, where it `was`, and an arrow from there to its `level`. */
export function oldRailSprites(foot: Point, was: number, level: number): Sprite[] {
  if (level > was - 0.9) return [];
  const [top, tip] = [-railHeight(was), -railHeight(level) - 14];
  const picture = simple(`old rail ${was} ${level}`, reach(56, 130, 0), (pen) => {
    const outline: Trace = (path) => path.roundRect(12 - HALF_SPAN, top - 8, HALF_SPAN * 2 - 24, 16, 8);
    pen.fill(outline, `${WHITE}99`);
    dashed(pen, outline, RED, 3, [6, 7]);
    // biome-ignore format: down one side of the arrow, and up the other.
    pen.shape([[-7, top], [-7, tip - 15], [-17, tip - 15], [0, tip], [17, tip - 15], [7, tip - 15], [7, top]].map(([x, y]) => ({ x, y })), WHITE);
  });
  return [sprite(picture, foot, ABOVE - 5)];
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
    return flight ? [sprite(BEAD, place, ABOVE - 2, mix(0.6, 1, flight))] : [];
  });
}
