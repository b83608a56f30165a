import { drawStakes, STAKES } from "../art/stakes.js";
import { spotAt } from "../layout/track.js";
import type { Scene } from "../scene.js";
import { ABOVE, fieldInWorld, lasting, reach, type Sprite, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** While the die is thrown to go for it, what is at stake stays in the corner that is farthest from the pony. */
export function stakesSprite({ view, scene, around }: Frame, { clears, thrown }: NonNullable<Scene["stakes"]>): Sprite {
  const field = fieldInWorld(view, around);
  const size = Math.min(1, (field.width * 0.32) / STAKES.width, (field.height * 0.6) / STAKES.height);
  const inset = { x: (STAKES.width / 2) * size + 4, y: (STAKES.height / 2) * size + 6 };
  // By where the camera is going, so that it does not change corners on the way.
  const last = fieldInWorld(view, { ...around, viewport: view.frame(scene.camera.to) });
  const pony = spotAt(view.track, scene.ponies[scene.pony].at);
  const left = pony.x > last.x + last.width / 2;
  const low = field.height > field.width && pony.y < last.y + last.height * 0.6;
  const picture = lasting(`stakes ${clears} ${thrown}`, reach(STAKES.width / 2 + 16, 136, 136), (pen) =>
    drawStakes(pen, view.table.die, clears, thrown),
  );
  const place = {
    x: field.x + (left ? inset.x : field.width - inset.x),
    y: field.y + (low ? field.height - inset.y : inset.y),
  };
  return sprite(picture, place, ABOVE + 1, size);
}
