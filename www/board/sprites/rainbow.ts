import { BLUE, GOLD, LEAF, ORANGE, RED } from "../art/palette.js";
import { spotAt, type Track } from "../layout/track.js";
import { clamp, distance, ORIGIN, type Point, range, standing, union } from "../maths.js";
import { flightAt } from "../motion/flight.js";
import type { Scene } from "../scene.js";
import { type Sprite, sprite } from "./sprite.js";

const RAINBOW = [RED, ORANGE, GOLD, LEAF, BLUE];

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
export function rainbowSprite(track: Track, { from, to, t }: NonNullable<Scene["rainbow"]>, depth: number): Sprite {
  const first = clamp((t - 0.85) * 2.2 + 0.14, 0.14, 0.88);
  const last = clamp(t, 0.14, 0.88);
  const way = range(25).map((step) => {
    const { at, lift } = flightAt(from, to, first + (Math.max(0, last - first) * step) / 24);
    const { x, y } = spotAt(track, at);
    return { x, y: y - lift - 50 };
  });
  return sprite(
    {
      key: `rainbow ${from} ${to} ${t}`,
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
