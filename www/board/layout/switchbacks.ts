import { range } from "../maths.js";
import { evenly } from "./evenly.js";
import { Line } from "./line.js";
import { Route } from "./route.js";
import type { Plan, TrackShape } from "./shape.js";

/** How far a row climbs from one bend to the next. */
const CLIMB = 56;
/** The share of the width that each side has given up by the summit. */
const TAPER = 0.13;

const depth = ({ rows, gap }: Plan): number => (rows - 1) * gap + rows * CLIMB;

/** A mountain road: it starts at the bottom, and zigzags up to the finish in ever shorter rows. */
export const SWITCHBACKS: TrackShape = {
  closed: false,
  rows: range(13).map((index) => 2 + index),
  spacing: { gaps: [228, 270], sway: 0 },
  slack: () => 0,
  narrowest: ({ gap }) => gap + 280,
  depth,
  wind(plan) {
    const { rows, gap, width } = plan;
    const route = new Route({ x: 0, y: depth(plan) });
    for (const row of range(rows)) {
      const way = row % 2 ? -1 : 1;
      const edge = width / 2 + way * width * (0.5 - (TAPER * row) / (rows - 1));
      route.swerve(edge - (way * gap) / 2, route.end.y - CLIMB);
      if (row < rows - 1) route.bend({ x: route.end.x, y: route.end.y - gap / 2 }, -2 * way);
      else route.straight(route.end.x + way * 60);
    }
    return { line: new Line(route.points), crossings: [] };
  },
  place: evenly,
};
