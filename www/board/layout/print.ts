import { railHeight } from "../art/hurdle.js";
import type { Point } from "../maths.js";
import type { Print } from "../scene.js";
import { spotAt, type Track } from "./track.js";

/** A jump's hoofprints are a tower: as many as its level reach up to the rail, and the one more that it costs is on top. */
export function placeOf(track: Track, { at, level, over }: Print): Point {
  const { x, y } = spotAt(track, Math.min(at, track.course.finish));
  return { x, y: level ? y + 12 - railHeight(level) + (over ? -10 : 23) : y + 12 };
}
