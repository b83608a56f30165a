import { between, distance, type Point, range } from "../maths.js";
import { evenly } from "./evenly.js";
import { Line } from "./line.js";
import { Route } from "./route.js";
import type { Plan, TrackShape } from "./shape.js";

const CORNER = 118;
/** Between the two courts, from one's track to the other's. */
const AVENUE = 250;

/** With two rows there is one court, and it deepens as it widens. The widest gap gives a deep one, for an upright box. */
const depth = ({ rows, gap, width }: Plan): number =>
  rows > 2 ? (rows - 1) * gap : Math.max(gap, width * (gap > 350 ? 0.6 : 0.34));

/** The corners of the left half, from the start down. */
function cornersOf(plan: Plan): Point[] {
  const { rows, gap, width } = plan;
  const inner = rows > 2 ? (width - AVENUE) / 2 : 370;
  const levels = rows > 2 ? range(rows).map((row) => row * gap) : [0, depth(plan)];
  const turns = levels
    .slice(1)
    .flatMap((y, row) => [levels[row], y].map((level) => ({ x: row % 2 ? 0 : inner, y: level })));
  return [{ x: 0, y: 0 }, ...turns];
}

/** Square and even, like a palace garden: down one side of an avenue, and up the other. */
export const COURTS: TrackShape = {
  closed: false,
  rows: [2, 3, 4, 5, 7, 9, 11, 13],
  spacing: { gaps: [250, 280, 320], sway: 0 },
  slack: () => 0,
  narrowest: () => 2 * 370 + AVENUE,
  depth,
  wind(plan) {
    const left = cornersOf(plan);
    const corners = [...left, ...left.toReversed().map(({ x, y }) => ({ x: plan.width - x, y }))];
    const route = new Route(corners[0]);
    for (let index = 1; index < corners.length - 1; index++) {
      const [before, corner, after] = corners.slice(index - 1);
      const [into, out] = [before, after].map((other) => between(corner, other, CORNER / distance(corner, other)));
      const turn = (corner.x - into.x) * (out.y - corner.y) - (corner.y - into.y) * (out.x - corner.x);
      route.straight(into.x, into.y);
      route.bend({ x: into.x + out.x - corner.x, y: into.y + out.y - corner.y }, Math.sign(turn));
    }
    route.straight(plan.width);
    return { line: new Line(route.points), crossings: [] };
  },
  place: evenly,
};
