// Where the pins stand that show where each pony would land.

import { PIN_RADIUS } from "../art/prospect.js";
import { distance, type Point } from "../maths.js";
import type { Prospect } from "../scene.js";
import { spotAt, type Track } from "./track.js";

/** In CSS pixels. However far off the camera is, a pin can be seen and hit. */
const SMALLEST_RADIUS = 17;

export interface Pin extends Point {
  /** The space that it points at. */
  spot: Point;
  size: number;
}

/** Each is on the grass below its space, where it hides no pony and no rail. Two that would touch are moved apart. */
export function pinsOf(track: Track, prospects: Prospect[], scale: number): Pin[] {
  const size = Math.max(1, SMALLEST_RADIUS / scale / PIN_RADIUS);
  const radius = PIN_RADIUS * size;
  const pins = prospects.map(({ to }) => {
    const spot = spotAt(track, to);
    return { spot, size, x: spot.x, y: spot.y + 46 + radius };
  });
  const [left, right] = pins.toSorted((one, other) => one.x - other.x);
  const room = radius * 2.4;
  if (right && distance(left, right) < room) {
    const middle = (left.x + right.x) / 2;
    [left.x, right.x] = [middle - room / 2, middle + room / 2];
  }
  return pins;
}
