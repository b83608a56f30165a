import { railHeight } from "../art/hurdle.js";
import type { Point } from "../maths.js";
import type { Print } from "../scene.js";
import { spotAt, type Track } from "./track.js";

/** A jump has one on each level, between the standards so that their numbers show, left and right as footprints go. */
export function placeOf(track: Track, { at, level }: Print): Point {
  const { x, y, heading } = spotAt(track, Math.min(at, track.course.finish));
  if (!level) return { x, y: y + 6 };
  return { x: x + Math.sign(heading.x || 1) * (level % 2 ? -17 : 17), y: y + 12 - railHeight(level) };
}
