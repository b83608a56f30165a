// Lists what stands on the ground in a scene, for the painter to draw back to front.

import type { Scene } from "../scene.js";
import type { View } from "../view.js";
import { fixtureSprites } from "./fixtures.js";
import { hurdleSprites } from "./hurdles.js";
import { ponySprites, stanceOf } from "./ponies.js";
import { scenerySprites } from "./scenery.js";
import { signSprites } from "./signs.js";
import type { Sprite, Surroundings } from "./sprite.js";
import { stripSprites } from "./strip.js";

export type SpriteMaker = (scene: Scene, around: Surroundings) => Sprite[];

/** Whatever depends on the layout alone is worked out here, once, so that a frame has little left to do. */
export function spriteMaker(view: View): SpriteMaker {
  const { track, table } = view;
  const fixtures = fixtureSprites(view);
  const scenery = scenerySprites(view.grounds);
  const hurdles = hurdleSprites(track);
  const ponies = table.looks.map(ponySprites);
  const signs = signSprites(view);
  const strip = stripSprites(view);
  return (scene, around) => {
    const sprites = [...fixtures(around), ...scenery(around)];
    for (const hurdle of hurdles) sprites.push(...hurdle(scene));
    const stances = scene.ponies.map((_, pony) => stanceOf(scene.ponies, pony, track));
    for (const [pony, stance] of stances.entries()) sprites.push(...ponies[pony](scene.ponies[pony], stance, around));
    sprites.push(...signs(scene, stances[scene.pony], around));
    if (around.strip) sprites.push(...strip(scene, around));
    return sprites.sort((a, b) => a.depth - b.depth);
  };
}
