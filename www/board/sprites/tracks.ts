// What ponies leave on the ground: dust, and a token where one has stepped aside.

import { drawToken } from "../art/effects.js";
import { WHITE } from "../art/palette.js";
import { circlesPath, type Pen } from "../art/pen.js";
import { ON_SPACE } from "../layout/places.js";
import { spotAt } from "../layout/track.js";
import { between, distance, ORIGIN, range, standing, union } from "../maths.js";
import { FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** To the left and the right of a way that runs along x. */
const HOOF_MARKS = ["M-4-13C8-16 8-2-4-5", "M-4 13C8 16 8 2-4 5"];
const STEP = 24;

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

/** A pony that has stepped aside leaves its token on its space, where its hoof marks begin. */
export function tokenSprites({ view: { track, table }, scene, stances }: Frame): Sprite[] {
  return scene.ponies.flatMap(({ at }, pony) => {
    const [space, hooves, look] = [Math.round(at), stances[pony], table.looks[pony]];
    const spot = spotAt(track, space);
    const away = distance(spot, hooves);
    if (away < ON_SPACE || !space || pony === scene.pony || pony === scene.mate) return [];
    const place = between(spot, hooves, 46 / away);
    const box = union(standing(place, 20, 20, 20), standing(hooves, 20, 20, 20));
    const trail = simple(`trail ${pony} ${hooves.x} ${hooves.y} ${space}`, box, (pen) => {
      const turn = Math.atan2(hooves.y - place.y, hooves.x - place.x);
      for (let step = 1; 46 + step * STEP < away; step++)
        pen.at(
          between(place, hooves, (step * STEP) / (away - 46)),
          () => pen.line(HOOF_MARKS[step % 2], look.tack.colour, 3.5),
          1,
          turn,
        );
    });
    const token = lasting(`token ${pony}`, reach(17, 17, 17), (pen) => drawToken(pen, look, 14));
    return [sprite(trail, ORIGIN, FLAT + 0.7), sprite(token, place, FLAT + 0.8)];
  });
}
