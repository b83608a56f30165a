// What only a ride shows. It is fetched with the ride's script.

import { drawFaults } from "../art/flyers.js";
import { between, clamp, ease, hump, spring } from "../maths.js";
import { finaleSprites } from "./finale.js";
import { freeChoiceSprites } from "./free-choice.js";
import { depthOf } from "./ponies.js";
import { countSprites, printSprites, reboundSprites, shortfallSprites } from "./prints.js";
import { prospectSprites } from "./prospects.js";
import { rainbowSprite } from "./rainbow.js";
import { ABOVE, lasting, reach, type Sprite, sprite } from "./sprite.js";
import { stakesSprite } from "./stakes.js";
import { teamCupSprites } from "./team-cup.js";
import { type Frame, overhead } from "./thoughts.js";
import { dustSprites, tokenSprites } from "./tracks.js";
import { undersideSprites } from "./underside.js";

export function rideSprites(frame: Frame): Sprite[] {
  const { view, scene, stances, around } = frame;
  const { rainbow, flyer, dice, underside, loose, prospects, scoring, stakes } = scene;
  const sprites = [
    ...tokenSprites(frame),
    ...dustSprites(frame),
    ...printSprites(view, scene),
    ...shortfallSprites(frame),
    ...reboundSprites(frame),
    ...countSprites(frame),
    ...finaleSprites(frame),
  ];
  if (scoring) sprites.push(...teamCupSprites(frame, scoring));
  if (stakes) sprites.push(stakesSprite(frame, stakes));
  if (rainbow) sprites.push(rainbowSprite(view.track, rainbow, depthOf(scene.ponies[scene.pony], stances[scene.pony])));
  if (underside && dice) sprites.push(...undersideSprites(frame, underside, dice));
  if (loose) sprites.push(...freeChoiceSprites(frame, loose));
  if (prospects) sprites.push(...prospectSprites(frame, prospects));
  if (flyer) {
    const over = overhead(frame);
    const { kind, to, t } = flyer;
    const flight = ease(clamp(t * 2 - 1));
    const from = { x: over.x, y: over.y - 36 };
    const picture = lasting(`flyer ${kind}`, reach(52, 44, 44), (pen) => drawFaults(pen, kind));
    const stretch = over.size * 1.15 * spring(clamp(t * 4)) * (1 - flight * 0.6);
    const { x, y } = between(from, around.scoreboard?.(to) ?? from, flight);
    sprites.push(sprite(picture, { x: x + hump(flight) * 50, y }, ABOVE, stretch));
  }
  return sprites;
}
