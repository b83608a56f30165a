import { MOODS } from "../art/acts/resting.js";
import { BASE_REACH, HALF_SPAN } from "../art/hurdle.js";
import { drawPony } from "../art/pony.js";
import { hurdleFoot } from "../layout/track.js";
import { type Box, ORIGIN, type Point, range } from "../maths.js";
import { fieldInWorld, lasting, reach, type Sprite, sprite, VEIL } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** The room of a pony at full size. */
const PONY = 190;
/** From the middle of a hurdle to just beyond its pots. */
const HURDLE_REACH = HALF_SPAN + BASE_REACH + 7;

interface Stand extends Point {
  size: number;
  /** 1 if it faces right, or -1. */
  way: number;
}

/** Those who have a hurdle still to jump stand by it, out on `side` or else in front, and show what they think of its `change`. */
export function onlookerSprites(
  { view, scene, around }: Frame,
  hurdle: number,
  change: number,
  side: number,
): Sprite[] {
  const field = fieldInWorld(view, around);
  const seen = view.seen(around.viewport);
  const foot = hurdleFoot(view.track, hurdle);
  const mood = Math.abs(change) < 0.5 ? "eager" : change > 0 ? "sheepish" : "proud";
  const coming = [...scene.ponies.keys()].filter((pony) => scene.ponies[pony].at <= view.track.course.hurdles[hurdle]);
  const figure = (pony: number, { x, y, size, way }: Stand, place = 0): Sprite => {
    const picture = lasting(`onlooker ${pony} ${mood} ${way}`, reach(112, 186, 24), (pen) => {
      pen.shadow(-7, -2, 64, 14);
      pen.at(ORIGIN, () => drawPony(pen, view.table.looks[pony], MOODS[mood]), way);
    });
    return sprite({ ...picture, grain: size * 2.2 }, { x, y }, VEIL + 3 + place / 10, size);
  };
  const inSight = standsFor(coming.length, foot, side, field, seen).flatMap((stand, place) =>
    stand.y < seen.y + seen.height && Math.abs(stand.x - foot.x) < field.width / 2
      ? [figure(coming[place], stand, place)]
      : [],
  );
  if (inSight.length || !coming.length) return inSight;
  // A small box has room only for the one that comes to it next, and in the smallest that would be under the buttons.
  const stand = squeezedIn(foot, seen);
  const next = coming.reduce((one, other) => (scene.ponies[other].at > scene.ponies[one].at ? other : one));
  return stand.size < 0.3 ? [] : [figure(next, stand)];
}

function standsFor(count: number, foot: Point, side: number, field: Box, seen: Box): Stand[] {
  const atSide = field.width > field.height * 1.3;
  // A second column, or in a low box a second row, must still fit.
  const [size, nearest] = count > 2 || field.height < 240 ? [0.34, 146] : [0.5, 174];
  const apart = PONY * size;
  const firstRow = Math.min(foot.y + 8, seen.y + seen.height - 12 - (count > 1 ? apart : 0));
  return range(count).map((place) =>
    atSide
      ? { x: foot.x + side * (nearest + (place >> 1) * apart), y: firstRow + (place % 2) * apart, size, way: -side }
      : {
          x: foot.x + (place - (count - 1) / 2) * Math.min(apart, field.width / count),
          y: foot.y + 8 + apart,
          size,
          way: 1,
        },
  );
}

/** On whichever side of the hurdle has more room. */
function squeezedIn(foot: Point, seen: Box): Stand {
  const [left, right] = [foot.x - seen.x, seen.x + seen.width - foot.x];
  const side = right > left ? 1 : -1;
  const size = Math.min(0.42, (Math.max(left, right) - HURDLE_REACH) / PONY);
  return { x: foot.x + side * (HURDLE_REACH + (size * PONY) / 2), y: foot.y - 8, size, way: -side };
}
