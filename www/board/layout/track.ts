// A track that has been laid out, and where things are on it.

import type { Course } from "../../engine/rules.js";
import { type Box, clamp, mix, type Point, range } from "../maths.js";
import { type Line, SLANT, type Spot } from "./line.js";

/** From one space to the next. */
export const PITCH = 100;
/** How large a space is drawn. */
export const SPACE_SIZE = 86;
export const SPACE_CORNER = 15;
export const TRACK_WIDTH = 112;

export interface Track {
  course: Course;
  /** How many spaces a hurdle covers. With 0, it is a rail between two spaces. */
  obstacleSpaces: number;
  line: Line;
  /** The length along the line of each space, and of the middle of each hurdle. */
  spaces: number[];
  hurdles: number[];
  /** The spots of whole and half spaces, as far as they have been asked for. Each frame asks for many. */
  known: Spot[];
  crossings: number[];
  /** Whether the line ends where it began. */
  closed: boolean;
  /** The lengths between which there is ground to ride on. */
  surfaced: { from: number; to: number };
  /** Whether room was left before the start for the venue's feature; else that lies above it. */
  roomBeforeStart: boolean;
  horizon: number;
  /** All that should be in view. */
  bounds: Box;
}

/** Where a pony is on its way between spaces. Halfway is over the hurdle, if there is one. */
export function spotAt(track: Track, at: number): Spot {
  if (!Number.isInteger(at * 2)) return findSpot(track, at);
  track.known[at * 2] ??= findSpot(track, at);
  return track.known[at * 2];
}

function findSpot(track: Track, at: number): Spot {
  const space = clamp(Math.floor(at), 0, track.course.finish - 1);
  const from = track.spaces[space];
  const to = track.spaces[space + 1];
  const t = at - space;
  const hurdle = track.obstacleSpaces ? -1 : track.course.hurdles.indexOf(space);
  const halfway = hurdle < 0 ? (from + to) / 2 : track.hurdles[hurdle];
  return track.line.spot(t < 0.5 ? mix(from, halfway, t * 2) : mix(halfway, to, t * 2 - 1));
}

/** A space follows the bend of the track. This is its outline, less `SPACE_CORNER` all round. */
export function spaceCore({ line, spaces }: Track, space: number): Point[] {
  const along = spaces[space];
  return [1, -1].flatMap((side) => {
    const ends = [-1, 1].map((end) => line.spot(along + (end * PITCH) / 2, side * 30));
    // On the inside of a bend there is less room, but the corners are as large.
    const room = Math.hypot(ends[0].x - ends[1].x, (ends[0].y - ends[1].y) / SLANT) / PITCH;
    const half = Math.min(SPACE_SIZE / 2 - SPACE_CORNER, PITCH / 2 - (SPACE_CORNER + 3) / room);
    return line.spots(along - side * half, along + side * half, 12, side * 30);
  });
}

export type Feet = [Point, Point];

/** The middle of a hurdle's base. It faces the viewer wherever it stands, so that its rail is level and its height plain. */
export function hurdleFoot(track: Track, hurdle: number): Point {
  const { x, y } = track.line.spot(track.hurdles[hurdle]);
  return { x, y: y + 12 };
}

/** An obstacle is one long piece where the track runs across, and else a short piece on each of its spaces. */
export function obstaclePieces(track: Track, hurdle: number): Feet[] {
  const spots = range(track.obstacleSpaces)
    .map((space) => spotAt(track, track.course.hurdles[hurdle] + space))
    .sort((one, other) => one.y - other.y);
  const far = spots[0];
  const near = spots[spots.length - 1];
  if (far === near || near.y - far.y > 34)
    return spots.map(({ x, y }) => [
      { x: x - 30, y: y + 9 },
      { x: x + 30, y: y + 9 },
    ]);
  const end = (t: number): Point => ({ x: mix(far.x, near.x, t), y: mix(far.y, near.y, t) + 7 });
  return [[end(-0.2), end(1.2)]];
}
