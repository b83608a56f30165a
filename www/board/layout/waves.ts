import { clamp, ease, range, TURN } from "../maths.js";
import { evenly } from "./evenly.js";
import { Line } from "./line.js";
import { Route } from "./route.js";
import type { TrackShape } from "./shape.js";

const SWELL = { height: 50, length: 720 };

/** Rows that roll like the sea, all together, so that the gaps between them hold. */
export const WAVES: TrackShape = {
  closed: false,
  rows: range(13).map((index) => 2 + index),
  spacing: { gaps: [260, 290, 325], sway: 0 },
  slack: () => 0,
  narrowest: ({ gap }) => gap + 240,
  wind({ rows, gap, width }) {
    const route = new Route({ x: 0, y: 0 });
    for (let row = 0; row < rows - 1; row++) route.hairpin(row % 2 ? 0 : width, gap);
    route.straight(rows % 2 ? width : 0);
    // The swell dies away before the bends, which it would pinch.
    const offshore = (distance: number): number => ease(clamp((distance - gap / 2) / 400));
    const swell = (x: number): number =>
      SWELL.height * offshore(x) * offshore(width - x) * Math.cos(((x - width / 2) / SWELL.length) * TURN);
    return { line: new Line(route.points.map(({ x, y }) => ({ x, y: y + swell(x) }))), crossings: [] };
  },
  place: evenly,
};
