import { railHeight } from "../art/hurdle.js";
import type { Point } from "../maths.js";
import type { Print } from "../scene.js";
import { spotAt, type Track } from "./track.js";

/** From a level of a hurdle down to the middle of the block under it. */
const UNDER_RAIL = 22;

export function placeOf(track: Track, { at, level }: Print): Point {
  const { x, y } = spotAt(track, Math.min(at, track.course.finish));
  return { x, y: y + 12 + (level ? UNDER_RAIL - railHeight(level) : 0) };
}
