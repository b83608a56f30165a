// Lays a course out for the shape of a box.

import type { Course } from "../../engine/rules.js";
import { type Box, clamp, mix, type Point, range } from "../maths.js";
import { type Line, SLANT, type Spot } from "./line.js";
import { circuit, figureOfEight, narrowestCircuit, narrowestEight, type Plan, type Shape } from "./shapes.js";

export const PITCH = 100;
/** How large a space is drawn. */
export const SPACE_SIZE = 86;
export const SPACE_CORNER = 15;
export const TRACK_WIDTH = 112;
const HURDLE_ROOM = 130;
/** Nothing lies this near to the crossing. */
const CROSSING_ROOM = 58;
/** A hurdle is taller than a space, so it keeps this much farther off. */
const HURDLE_SHYNESS = 44;
const POND_ROOM = 350;
/** Where the field ends and the hills begin, and how much farther off that is with the pond above the start. */
const HORIZON = -222;
const POND_DEPTH = 140;
/** Round the centre line: the skyline above, and room for ponies at the sides. */
const MARGIN = { top: 315, side: 122, bottom: 92 };

export interface Track {
  steeple: boolean;
  course: Course;
  line: Line;
  /** The length along the line of each space, and of each hurdle or obstacle. */
  spaces: number[];
  hurdles: number[];
  crossings: number[];
  /** Whether there is room for the pond before the start; else it lies above it. */
  pondBeside: boolean;
  horizon: number;
  /** All that should be in view. */
  bounds: Box;
}

function boundsOf({ rows, gap, width }: Plan, farther: number): Box {
  const top = MARGIN.top + farther;
  return {
    x: -MARGIN.side,
    y: -top,
    width: width + 2 * MARGIN.side,
    height: (rows - 1) * gap * SLANT + top + MARGIN.bottom,
  };
}

/** The plan that shows a track of `length` largest in a box of this `aspect`. */
function bestPlan(steeple: boolean, length: number, aspect: number, inset: number, farther: number): Plan {
  const [shape, narrowest] = steeple ? [circuit, narrowestCircuit] : [figureOfEight, narrowestEight];
  const plans = range(steeple ? 7 : 13).flatMap((index) =>
    (steeple ? [240, 275, 320] : [312, 340, 375]).flatMap((gap) => {
      const plan = { rows: steeple ? 2 + index * 2 : 2 + index, gap, inset, width: 0 };
      const least = narrowest(plan);
      plan.width = least;
      // A track far too long at its narrowest would have its spaces far apart.
      if (index > 0 && shape(plan).line.length > length * 1.1) return [];
      for (const _ of range(3))
        plan.width = Math.max(least, plan.width + (length + 2 - shape(plan).line.length) / plan.rows);
      return [plan];
    }),
  );
  const merit = (plan: Plan): number => {
    const { width, height } = boundsOf(plan, farther);
    // Where it costs next to nothing, wider gaps fill the box better.
    return Math.min(aspect / width, 1 / height) * (1 + plan.gap / 2500);
  };
  return plans.reduce((best, plan) => (merit(plan) > merit(best) ? plan : best));
}

const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);

/** The centres of things with these `sizes`, set along the three stretches that the crossing leaves. */
function aroundCrossing(sizes: number[], { line, crossings: [first, second] }: Shape): number[] {
  const centres: number[] = [];
  const shyness = (size: number | undefined): number => CROSSING_ROOM + (size === HURDLE_ROOM ? HURDLE_SHYNESS : 0);
  /** As many more as fit before the next crossing. Four are kept back, so that the finish arch stands clear of it. */
  const fitting = (room: number): number[] => {
    const rest = sizes.slice(centres.length, -4);
    return rest.slice(
      0,
      rest.findLastIndex((size, index) => total(rest.slice(0, index + 1)) + shyness(size) <= room) + 1,
    );
  };
  const lay = (part: number[], from: number, stretch: number): void => {
    for (const [index, size] of part.entries()) centres.push(from + (total(part.slice(0, index)) + size / 2) * stretch);
  };
  const opening = fitting(first);
  lay(opening, first - shyness(opening.at(-1)) - total(opening), 1);
  const loopStart = first + shyness(sizes[centres.length]);
  const loop = fitting(second - loopStart);
  lay(loop, loopStart, (second - shyness(loop.at(-1)) - loopStart) / total(loop));
  const rest = sizes.slice(centres.length);
  const restStart = second + shyness(rest[0]);
  lay(rest, restStart, clamp((line.length - restStart) / total(rest), 0.97, 1.08));
  return centres;
}

/** The shape depends on how many spaces and hurdles there are, so it holds still while one is dragged. */
export function layTrack(steeple: boolean, course: Course, aspect: number): Track {
  const count = course.finish + 1;
  const sizes = range(count).flatMap((space) =>
    !steeple && course.hurdles.includes(space) ? [PITCH, HURDLE_ROOM] : [PITCH],
  );
  // Each of the first two stretches may have room left over for nearly one more thing.
  const length = total(sizes) + (steeple ? PITCH : 4 * CROSSING_ROOM + 2 * (HURDLE_ROOM + HURDLE_SHYNESS));
  const pondBeside = !steeple && aspect > 1.05;
  const farther = steeple || pondBeside ? 0 : POND_DEPTH;
  const plan = bestPlan(steeple, length, aspect, pondBeside ? POND_ROOM : 0, farther);
  const shape = (steeple ? circuit : figureOfEight)(plan);
  const common = { ...shape, steeple, course, pondBeside, horizon: HORIZON - farther, bounds: boundsOf(plan, farther) };
  if (steeple) {
    const pitch = shape.line.length / (count + 1);
    const spaces = range(count).map((space) => (space + 1) * pitch);
    return { ...common, spaces, hurdles: course.hurdles.map((space) => spaces[space] + pitch / 2) };
  }
  const centres = aroundCrossing(sizes, shape);
  const ofSize = (size: number): number[] => centres.filter((_, index) => sizes[index] === size);
  return { ...common, spaces: ofSize(PITCH), hurdles: ofSize(HURDLE_ROOM) };
}

/** Where a pony is on its way between spaces. Halfway is over the hurdle, if there is one. */
export function spotAt(track: Track, at: number): Spot {
  const space = clamp(Math.floor(at), 0, track.course.finish - 1);
  const [from, to, t] = [track.spaces[space], track.spaces[space + 1], at - space];
  const hurdle = track.steeple ? -1 : track.course.hurdles.indexOf(space);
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

export type Feet = [far: Point, near: Point];

/** A hurdle is turned towards the viewer, never edge on. */
export function hurdleFeet(track: Track, hurdle: number): Feet {
  const { x, y, heading } = track.line.spot(track.hurdles[hurdle]);
  const way = heading.x < 0 ? -1 : 1;
  const across = mix(40, 58, Math.abs(heading.y)) * (heading.y > 0.02 ? way : -way);
  const deep = Math.abs(heading.x) * 25;
  return [
    { x: x + across, y: y - deep },
    { x: x - across, y: y + deep },
  ];
}

/** A hurdle's level is shown in front of it, beside the track, where no pony hides it. */
export function levelSign(track: Track, hurdle: number): Point {
  const [far, near] = hurdleFeet(track, hurdle);
  const [behind, here, ahead] = [-40, 0, 40].map((step) => track.line.spot(track.hurdles[hurdle] + step));
  const steep = Math.abs(here.heading.y);
  // The inside of a hairpin has no room for it.
  const turnsTowards = (ahead.heading.x - behind.heading.x) * Math.sign(near.x - far.x);
  const [foot, other] = turnsTowards > 0.3 ? [far, near] : [near, far];
  return {
    x: foot.x + Math.sign(foot.x - other.x) * (foot === far ? 38 : 26 * steep),
    y: foot.y + (foot === far ? -6 : 29 - 20 * steep),
  };
}

/** An obstacle is one long piece where the track runs across, and else a short piece on each of its spaces. */
export function obstaclePieces(track: Track, hurdle: number): Feet[] {
  const at = track.course.hurdles[hurdle];
  const [far, near] = [spotAt(track, at), spotAt(track, at + 1)].sort((one, other) => one.y - other.y);
  if (near.y - far.y > 34)
    return [far, near].map(({ x, y }) => [
      { x: x - 30, y: y + 9 },
      { x: x + 30, y: y + 9 },
    ]);
  const end = (t: number): Point => ({ x: mix(far.x, near.x, t), y: mix(far.y, near.y, t) + 7 });
  return [[end(-0.2), end(1.2)]];
}
