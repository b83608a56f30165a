// What ponies leave on the ground: dust, and a token where one has stepped aside.

import { dashed } from "../art/dashes.js";
import { drawToken } from "../art/effects.js";
import { WHITE } from "../art/palette.js";
import { circlesPath, type Pen } from "../art/pen.js";
import { ON_SPACE } from "../layout/places.js";
import { spotAt } from "../layout/track.js";
import { between, distance, ORIGIN, range, standing, union } from "../maths.js";
import { FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

const PUFF = lasting("puff", reach(30, 18, 18), (pen: Pen) =>
  pen.faded(0.7, () =>
    pen.fill(
      circlesPath([
        [0, 0, 16],
        [-16, 3, 11],
      ]),
      WHITE,
    ),
  ),
);

/** Puffs swell and then shrink behind the pony in play. */
export function dustSprites({ scene, stances }: Frame): Sprite[] {
  const stride = scene.ponies[scene.pony]?.stride;
  if (stride === undefined) return [];
  const { x, y, size } = stances[scene.pony];
  return range(3).map((puff) => {
    const age = (stride + puff / 3) % 1;
    const place = { x: x - (46 + age * 56) * size, y: y - 4 - age * 16 };
    return sprite(PUFF, place, y - 1, Math.min(0.4 + age, (1 - age) * 2.5));
  });
}

/** A pony that has stepped aside leaves its token on its space, at the end of a trail. */
export function tokenSprites({ view: { track, table }, scene, stances }: Frame): Sprite[] {
  return scene.ponies.flatMap(({ at }, pony) => {
    const [space, hooves, look] = [Math.round(at), stances[pony], table.looks[pony]];
    const spot = spotAt(track, space);
    const away = distance(spot, hooves);
    if (away < ON_SPACE || !space || pony === scene.pony || pony === scene.mate) return [];
    const place = between(spot, hooves, 46 / away);
    const box = union(standing(place, 6, 6, 6), standing(hooves, 6, 6, 6));
    const trail = simple(`trail ${pony} ${hooves.x} ${hooves.y} ${space}`, box, (pen) => {
      dashed(pen, [place, hooves], look.tack.colour, 8, [0, 15]);
    });
    const token = lasting(`token ${pony}`, reach(17, 17, 17), (pen) => drawToken(pen, look, 14));
    return [sprite(trail, ORIGIN, FLAT + 0.7), sprite(token, place, FLAT + 0.8)];
  });
}
