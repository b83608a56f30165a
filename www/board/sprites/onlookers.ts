import { MOODS } from "../art/acts/resting.js";
import { drawPony } from "../art/pony.js";
import { hurdleFoot } from "../layout/track.js";
import { ORIGIN } from "../maths.js";
import { fieldInWorld, lasting, reach, type Sprite, sprite, VEIL } from "./sprite.js";
import type { Frame } from "./thoughts.js";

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
  const atSide = field.width > field.height * 1.3;
  // A second column, or in a low box a second row, must still fit.
  const [size, nearest] = coming.length > 2 || field.height < 240 ? [0.34, 146] : [0.5, 174];
  const apart = 190 * size;
  const firstRow = Math.min(foot.y + 8, seen.y + seen.height - 12 - (coming.length > 1 ? apart : 0));
  return coming.flatMap((pony, place) => {
    const spot = atSide
      ? { x: foot.x + side * (nearest + (place >> 1) * apart), y: firstRow + (place % 2) * apart }
      : {
          x: foot.x + (place - (coming.length - 1) / 2) * Math.min(apart, field.width / coming.length),
          y: foot.y + 8 + apart,
        };
    const way = atSide ? -Math.sign(side) : 1;
    const picture = lasting(`onlooker ${pony} ${mood} ${way}`, reach(112, 186, 24), (pen) => {
      pen.shadow(-7, -2, 64, 14);
      pen.at(ORIGIN, () => drawPony(pen, view.table.looks[pony], MOODS[mood]), way);
    });
    return spot.y < seen.y + seen.height && Math.abs(spot.x - foot.x) < field.width / 2
      ? [sprite({ ...picture, grain: size * 2.2 }, spot, VEIL + 3 + place / 10, size)]
      : [];
  });
}
