import { range } from "../maths.js";
import { evenly } from "./evenly.js";
import { Line } from "./line.js";
import { Route } from "./route.js";
import type { Plan, TrackShape } from "./shape.js";

/** The infield takes this share of the width, besides the gap that any two rows have. */
const INFIELD = 0.08;
/** The shortest that the innermost straight may be. */
const STRAIGHT = 200;

const depth = ({ rows, gap, width }: Plan): number => (rows - 1) * gap + width * INFIELD;

/** An oval, ridden in laps, each inside the last. The finish is in the middle. */
export const LAPS: TrackShape = {
  closed: false,
  rows: range(6).map((index) => 2 + index),
  spacing: { gaps: [240, 275], sway: 0 },
  slack: () => 0,
  narrowest: ({ rows, gap }) => ((rows - 1.5) * gap + STRAIGHT) / (1 - INFIELD) + (rows > 2 ? 0 : 150),
  depth,
  wind(plan) {
    const { rows, gap, width } = plan;
    const outer = depth(plan) / 2;
    const centres = [
      { x: width - outer, y: outer },
      { x: outer - gap / 2, y: outer + gap / 2 },
    ];
    const route = new Route({ x: 0, y: 0 });
    for (const row of range(rows - 1)) {
      route.straight(centres[row % 2].x);
      route.bend(centres[row % 2], 1);
      route.bend(centres[row % 2], 1);
    }
    route.straight(centres[(rows - 1) % 2].x);
    return { line: new Line(route.points), crossings: [] };
  },
  place: evenly,
};
