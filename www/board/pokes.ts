// Who answers a poke.

import type { Cue } from "../platform/cues.js";
import { distance, type Point } from "./maths.js";
import type { Life } from "./motion/life.js";
import type { Scene } from "./scene.js";
import { answerOf, propAt } from "./sprites/scenery.js";
import { hurdleAt, ponyAt } from "./targets.js";
import type { Setting, View } from "./view.js";

/** The radius of a fingertip, in CSS pixels. */
const FINGER = 10;

interface Poke {
  now: number;
  place: Point;
  scene: Scene;
  life: Life;
  setting: Setting;
  view: View | null;
  /** CSS pixels to a unit of the world, just now. */
  scale: number;
  hear(cue: Cue, step?: number): void;
}

/** Says whether there was anything but empty ground under the finger. */
export function poke({ now, place, scene, life, setting, view, scale, hear }: Poke): boolean {
  const pony = view ? ponyAt(view, scene, place) : undefined;
  const hurdle = view ? hurdleAt(view.track, place, 0) : undefined;
  const prop = propAt(setting.grounds, place, FINGER / scale);
  if (pony !== undefined) {
    // One that is busy only says hello.
    if (!life.pokePony(now, pony, !scene.ponies[pony].mood)) hear("nicker", pony);
  } else if (view && scene.dice && distance(view.places.ofDice(scene.dice), place) < 60 * scene.dice.faces.length) {
    hear("bounce");
  } else if (hurdle !== undefined) {
    life.pokeHurdle(now, hurdle);
    hear("boing");
  } else if (prop) {
    const { ms, cue } = answerOf(prop);
    life.stirProp(now, prop, ms);
    hear(cue);
  } else return false;
  return true;
}
