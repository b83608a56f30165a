// The room that the game itself takes, which scenery must leave free.

import { BASE_REACH, STANDARD_HEIGHT } from "../art/hurdle.js";
import { type Box, standing, union } from "../maths.js";
import { hurdleFeet, obstaclePieces, spotAt, TRACK_WIDTH, type Track } from "./track.js";

/** @internal The boxes of the parts of one hurdle or obstacle. */
export function hurdleBoxes(track: Track, hurdle: number): Box[] {
  const [pieces, height] = track.obstacleSpaces
    ? [obstaclePieces(track, hurdle), 62]
    : [[hurdleFeet(track, hurdle)], STANDARD_HEIGHT];
  return pieces.map(([one, other]) =>
    union(standing(one, BASE_REACH, height, 6), standing(other, BASE_REACH, height, 6)),
  );
}

export function trackBoxes(track: Track): Box[] {
  const { line, surfaced } = track;
  const half = TRACK_WIDTH / 2 + 6;
  return [
    ...line.spots(surfaced.from, surfaced.to, 30).map((spot) => standing(spot, half, half * 0.8, half * 0.8)),
    ...track.hurdles.flatMap((_, hurdle) => hurdleBoxes(track, hurdle)),
    standing(spotAt(track, 0), 100, 150, 114),
    standing(spotAt(track, track.course.finish), 110, 220, 0),
  ];
}
