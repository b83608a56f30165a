// The room that the game itself takes, which scenery must leave free.

import { BASE_REACH, HALF_SPAN, STANDARD_HEIGHT } from "../art/hurdle.js";
import { ARCH } from "../art/start-and-finish.js";
import { type Box, standing, union } from "../maths.js";
import { hurdleFoot, obstaclePieces, spotAt, TRACK_WIDTH, type Track } from "./track.js";

/** @internal The boxes of the parts of one hurdle or obstacle. */
export function hurdleBoxes(track: Track, hurdle: number): Box[] {
  if (track.obstacleSpaces)
    return obstaclePieces(track, hurdle).map(([far, near]) =>
      union(standing(far, 18, 62, 4), standing(near, 18, 62, 4)),
    );
  const { x, y } = hurdleFoot(track, hurdle);
  return [-HALF_SPAN, HALF_SPAN].map((side) => standing({ x: x + side, y }, BASE_REACH, STANDARD_HEIGHT, 4));
}

export function trackBoxes(track: Track): Box[] {
  const { line, surfaced } = track;
  const half = TRACK_WIDTH / 2 + 6;
  return [
    ...line.spots(surfaced.from, surfaced.to, 30).map((spot) => standing(spot, half, half * 0.8, half * 0.8)),
    ...track.hurdles.flatMap((_, hurdle) => hurdleBoxes(track, hurdle)),
    standing(spotAt(track, 0), 100, 150, 134),
    standing(spotAt(track, track.course.finish), ARCH.reach, ARCH.height, 0),
  ];
}
