import { railHeight } from "../art/hurdle.js";
import type { Point } from "../maths.js";
import type { Print } from "../scene.js";
import { spotAt, type Track } from "./track.js";

/** From a rail down to the middle of the block under it, and from each block to the next. */
const [UNDER_RAIL, PITCH] = [22, 23];

/** A jump's hoofprints are a stack that just reaches the rail, so that too few of them leave a gap. */
export function placeOf(track: Track, { at, level = 0, cost = 0 }: Print): Point {
  const { x, y } = spotAt(track, Math.min(at, track.course.finish));
  return { x, y: y + 12 + (level ? UNDER_RAIL + (cost - level) * PITCH - railHeight(cost - 1) : 0) };
}
