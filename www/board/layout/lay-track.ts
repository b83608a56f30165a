// Lays a course out on a shape of track, for the shape of a box.

import type { Course } from "../../engine/rules.js";
import { type Box, range, total } from "../maths.js";
import { SLANT } from "./line.js";
import { type Plan, ROOMY, type Section, type Spacing, type TrackShape } from "./shape.js";
import { PITCH, type Track } from "./track.js";

const RAIL_ROOM = 176;
/** What a venue's feature takes before the start, or else behind it. */
const FEATURE_ROOM = { across: 420, deep: 140 };
/** Where the field ends and the hills begin. */
const HORIZON = -222;
/** Round the centre line: the skyline above, and room for ponies at the sides. */
const MARGIN = { top: 315, side: 128, bottom: 124 };

/** What a venue asks of the layout. */
interface Site {
  shape: TrackShape;
  scenery: { atStart?: object };
  headroom?: number;
}

/** The course from start to finish, in the parts that must stay whole. */
function sectionsOf({ finish, hurdles }: Course, obstacleSpaces: number): Section[] {
  const sections: Section[] = [];
  for (let space = 0; space <= finish; ) {
    const hurdle = hurdles.includes(space);
    const spaces = (hurdle && obstacleSpaces) || 1;
    sections.push({ length: spaces * PITCH, spaces, hurdle: hurdle && obstacleSpaces > 0 });
    if (hurdle && !obstacleSpaces) sections.push({ length: RAIL_ROOM, spaces: 0, hurdle });
    space += spaces;
  }
  return sections;
}

function boundsOf(shape: TrackShape, plan: Plan, top: number): Box {
  const { rows, gap, width } = plan;
  return {
    x: -MARGIN.side,
    y: -top,
    width: width + 2 * MARGIN.side,
    height: (shape.depth?.(plan) ?? (rows - 1) * gap) * SLANT + top + MARGIN.bottom,
  };
}

/** For each number of rows and each gap, the plan that is just wide enough for a track of `length`. */
function plansFor(shape: TrackShape, length: number, { gaps, sway }: Spacing, inset: number): Plan[] {
  return shape.rows.flatMap((rows, index) =>
    gaps.flatMap((gap) => {
      const plan = { rows, gap, sway, inset, width: 0 };
      const least = shape.narrowest(plan);
      plan.width = least;
      // A track far too long at its narrowest would have its spaces far apart.
      if (index > 0 && shape.wind(plan).line.length > length * 1.1) return [];
      for (const _ of range(3))
        plan.width = Math.max(least, plan.width + (length + 2 - shape.wind(plan).line.length) / rows);
      return [plan];
    }),
  );
}

/** The line depends on how many spaces and hurdles there are, so it holds still while one is dragged. */
export function layTrack(
  course: Course,
  obstacleSpaces: number,
  { shape, scenery, headroom = 0 }: Site,
  aspect: number,
): Track {
  const sections = sectionsOf(course, obstacleSpaces);
  const lengths = sections.map((section) => section.length);
  const length = total(lengths) + shape.slack(Math.max(RAIL_ROOM, ...lengths));
  const roomBeforeStart = !!scenery.atStart && !shape.closed && aspect > 1.05;
  const farther = scenery.atStart && !roomBeforeStart ? FEATURE_ROOM.deep : 0;
  const top = MARGIN.top + farther + headroom;
  /** How large a plan is shown in the box. Where it costs next to nothing, wider gaps fill the box better. */
  const merit = (plan: Plan): number => {
    const { width, height } = boundsOf(shape, plan, top);
    return Math.min(aspect / width, 1 / height) * (1 + plan.gap / 2500);
  };
  // A rail needs more room than an obstacle: its standards are tall, and its level is shown in front of it.
  const spacing = obstacleSpaces ? shape.spacing : ROOMY;
  const plan = plansFor(shape, length, spacing, roomBeforeStart ? FEATURE_ROOM.across : 0).reduce((best, other) =>
    merit(other) > merit(best) ? other : best,
  );
  const winding = shape.wind(plan);
  const placed = shape.place(sections, winding);
  // However far a stretch is drawn out, the spaces under one obstacle stay together.
  const spaces = placed.flatMap(({ middle, length, spaces }) =>
    range(spaces).map((space) => middle + ((space + 0.5) / spaces - 0.5) * Math.min(length, spaces * PITCH * 1.2)),
  );
  return {
    ...winding,
    course,
    obstacleSpaces,
    spaces,
    hurdles: placed.filter(({ hurdle }) => hurdle).map(({ middle }) => middle),
    known: [],
    closed: shape.closed,
    surfaced: shape.closed ? { from: 0, to: winding.line.length } : { from: spaces[0], to: spaces[course.finish] },
    roomBeforeStart,
    horizon: HORIZON - farther,
    bounds: boundsOf(shape, plan, top),
  };
}
