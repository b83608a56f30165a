// What only a ride shows. It is fetched with the ride's script.

import { BLUE, GOLD, LEAF, ORANGE, RED } from "../art/palette.js";
import { drawFlyer } from "../art/signs.js";
import { spotAt, type Track } from "../layout/track.js";
import { between, clamp, ease, hump, ORIGIN, range, spring, standing, union } from "../maths.js";
import { flightAt } from "../motion/flight.js";
import type { Scene } from "../scene.js";
import { chartSprites } from "./chart.js";
import { finaleSprites } from "./finale.js";
import { printSprites } from "./prints.js";
import { prospectSprites } from "./prospects.js";
import { ABOVE, lasting, reach, type Sprite, sprite } from "./sprite.js";
import { stewardSprites } from "./steward.js";
import { type Frame, overhead } from "./thoughts.js";

const RAINBOW = [RED, ORANGE, GOLD, LEAF, BLUE];

export function rideSprites(frame: Frame): Sprite[] {
  const { view, scene, stances, around } = frame;
  const { rainbow, flyer, steward, prospects, scoring } = scene;
  const sprites = [...printSprites(view, scene), ...finaleSprites(frame)];
  if (scoring) sprites.push(...chartSprites(frame, scoring));
  if (rainbow) sprites.push(rainbowSprite(view.track, rainbow, stances[scene.pony].y));
  if (steward) sprites.push(...stewardSprites(frame, steward));
  if (prospects) sprites.push(...prospectSprites(frame, prospects));
  if (flyer) {
    const over = overhead(frame);
    const { value, kind, to, t } = flyer;
    const flight = ease(clamp(t * 2 - 1));
    const from = { x: over.x, y: over.y - 36 };
    const picture = lasting(`flyer ${kind} ${value}`, reach(52, 52, 52), (pen) => drawFlyer(pen, kind, value));
    const stretch = over.size * 1.15 * spring(clamp(t * 4)) * (1 - flight * 0.6);
    const { x, y } = between(from, around.scoreboard?.(to) ?? from, flight);
    sprites.push(sprite(picture, { x: x + hump(flight) * 50, y }, ABOVE, stretch));
  }
  return sprites;
}

/** It grows behind the pony, and past `t` = 0.9 is drawn in after it. */
function rainbowSprite(track: Track, { from, to, t }: NonNullable<Scene["rainbow"]>, depth: number): Sprite {
  const first = clamp((t - 0.85) * 2.2 + 0.14, 0.14, 0.88);
  const last = clamp(t, 0.14, 0.88);
  const way = range(25).map((step) => {
    const { at, lift } = flightAt(from, to, first + (Math.max(0, last - first) * step) / 24);
    const { x, y } = spotAt(track, at);
    return { x, y: y - lift - 40 };
  });
  return sprite(
    {
      box: way.map((point) => standing(point, 12, 36, 36)).reduce(union),
      draw(pen) {
        if (last <= first) return;
        RAINBOW.forEach((colour, band) => {
          pen.at({ x: 0, y: (band - 2) * 12 }, () => pen.line(way, colour, 15));
        });
      },
    },
    ORIGIN,
    depth - 1,
  );
}
