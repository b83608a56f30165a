// What a finger on the board was meant for.

import { STANDARD_HEIGHT } from "./art/hurdle.js";
import { stancesOf } from "./layout/stance.js";
import { hurdleFoot, type Track } from "./layout/track.js";
import { distance, type Point } from "./maths.js";
import type { Scene } from "./scene.js";
import type { View } from "./view.js";

/** Of several that are within `reach`, the nearest. */
function nearest(middles: Point[], place: Point, reach: number): number | undefined {
  const gaps = middles.map((middle) => distance(middle, place));
  const least = Math.min(...gaps);
  return least < reach ? gaps.indexOf(least) : undefined;
}

export function ponyAt(view: View, scene: Scene, place: Point): number | undefined {
  const middles = stancesOf(scene, view).map(({ x, y, size }, pony) => ({
    x: x + size * 8,
    y: y - 80 * Math.abs(size) - scene.ponies[pony].lift,
  }));
  return nearest(middles, place, 94);
}

/** `slack` is the finger's own radius. */
export function hurdleAt(track: Track, place: Point, slack: number): number | undefined {
  const feet = track.hurdles.map((_, hurdle) => hurdleFoot(track, hurdle));
  const middles = feet.map(({ x, y }) => ({ x, y: y - (track.obstacleSpaces ? 30 : STANDARD_HEIGHT / 2 - 8) }));
  return nearest(middles, place, 68 + slack);
}
