// The start and the finish.

import { ARCH_HEIGHT, drawArch, drawFlag } from "../art/start-and-finish.js";
import { spotAt } from "../layout/track.js";
import type { View } from "../view.js";
import { lasting, reach, remembered, type Sprite, type Surroundings, sprite } from "./sprite.js";

/** A flag has this many pictures each side of rest. */
const FLUTTERS = 4;

export function fixtureSprites({ track }: View): (around: Surroundings) => Sprite[] {
  const [start, finish] = [spotAt(track, 0), spotAt(track, track.course.finish)];
  const arch = sprite(
    lasting("arch", reach(84, ARCH_HEIGHT, 10), drawArch),
    { x: finish.x, y: finish.y - 4 },
    finish.y - 40,
  );
  const flag = remembered((step) =>
    lasting(`flag ${step}`, { x: -10, y: -90, width: 54, height: 98 }, (pen) => drawFlag(pen, step / FLUTTERS)),
  );
  return ({ sway }) => {
    const sprites = [arch];
    // The near flag stands well out, so that its cloth does not hide the arrow.
    for (const nearer of [-52, 106])
      sprites.push(sprite(flag(Math.round(sway(140, nearer) * FLUTTERS)), { x: start.x - 34, y: start.y + nearer }));
    return sprites;
  };
}
