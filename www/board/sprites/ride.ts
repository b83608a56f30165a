// What only a ride shows. It is fetched with the ride's script.

import { drawFaults } from "../art/flyers.js";
import { BLUE, GOLD, LEAF, ORANGE, RED } from "../art/palette.js";
import { spotAt, type Track } from "../layout/track.js";
import { between, clamp, distance, ease, hump, ORIGIN, type Point, range, spring, standing, union } from "../maths.js";
import { flightAt } from "../motion/flight.js";
import type { Scene } from "../scene.js";
import { finaleSprites } from "./finale.js";
import { freeChoiceSprites } from "./free-choice.js";
import { depthOf } from "./ponies.js";
import { countSprites, printSprites, reboundSprites } from "./prints.js";
import { prospectSprites } from "./prospects.js";
import { ABOVE, lasting, reach, type Sprite, sprite } from "./sprite.js";
import { stakesSprite } from "./stakes.js";
import { teamCupSprites } from "./team-cup.js";
import { type Frame, overhead } from "./thoughts.js";
import { dustSprites, tokenSprites } from "./tracks.js";
import { undersideSprites } from "./underside.js";

const RAINBOW = [RED, ORANGE, GOLD, LEAF, BLUE];

export function rideSprites(frame: Frame): Sprite[] {
  const { view, scene, stances, around } = frame;
  const { rainbow, flyer, dice, underside, loose, prospects, scoring, stakes } = scene;
  const sprites = [
    ...tokenSprites(frame),
    ...dustSprites(frame),
    ...printSprites(view, scene),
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

/** A line that keeps `apart` from `way`, on its underside as it sets out. */
function alongside(way: Point[], apart: number): Point[] {
  const last = way.length - 1;
  const side = way[1].x < way[0].x ? -apart : apart;
  return way.map(({ x, y }, index) => {
    const [before, after] = [way[Math.max(0, index - 2)], way[Math.min(last, index + 2)]];
    const length = distance(before, after) || 1;
    return { x: x - ((after.y - before.y) / length) * side, y: y + ((after.x - before.x) / length) * side };
  });
}

/** It grows behind the pony, and past `t` = 0.9 is drawn in after it. */
function rainbowSprite(track: Track, { from, to, t }: NonNullable<Scene["rainbow"]>, depth: number): Sprite {
  const first = clamp((t - 0.85) * 2.2 + 0.14, 0.14, 0.88);
  const last = clamp(t, 0.14, 0.88);
  const way = range(25).map((step) => {
    const { at, lift } = flightAt(from, to, first + (Math.max(0, last - first) * step) / 24);
    const { x, y } = spotAt(track, at);
    return { x, y: y - lift - 50 };
  });
  return sprite(
    {
      box: way.map((point) => standing(point, 36, 36, 36)).reduce(union),
      draw(pen) {
        if (last <= first) return;
        RAINBOW.forEach((colour, band) => {
          pen.line(alongside(way, (band - 2) * 12), colour, 15);
        });
      },
    },
    ORIGIN,
    depth - 1,
  );
}
