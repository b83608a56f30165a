// The room that the game itself takes, which scenery must leave free.

import { BASE_REACH, HALF_SPAN, STANDARD_HEIGHT } from "../art/hurdle.js";
import { ARCH } from "../art/start-and-finish.js";
import { type Box, type Point, standing, union } from "../maths.js";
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

/** The ground that is ridden on. They overlap, about four deep. */
export function laneBoxes({ line, surfaced }: Track): Box[] {
  const half = TRACK_WIDTH / 2 + 6;
  return line.spots(surfaced.from, surfaced.to, 30).map((spot) => standing(spot, half, half * 0.8, half * 0.8));
}

/** Both stand well out, so that the pony that starts hides neither. */
export function flagFeet(track: Track): Point[] {
  const { x, y } = spotAt(track, 0);
  return [
    { x: x + 112, y: y - 58 },
    { x: x + 50, y: y + 124 },
  ];
}

/** What stands up from the course: hurdles, flags and the arch. */
export function fixtureBoxes(track: Track): Box[] {
  return [
    ...track.hurdles.flatMap((_, hurdle) => hurdleBoxes(track, hurdle)),
    ...flagFeet(track).map((foot) => standing(foot, 20, 86, 4)),
    standing(spotAt(track, track.course.finish), ARCH.reach, ARCH.height, 0),
  ];
}

export const trackBoxes = (track: Track): Box[] => [
  ...laneBoxes(track),
  ...fixtureBoxes(track),
  standing(spotAt(track, 0), 100, 150, 134),
];
