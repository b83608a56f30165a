import { range } from "../maths.js";
import { Route } from "./route.js";
import { inLine, lengthOf, type TrackShape } from "./shape.js";
import { PITCH } from "./track.js";

const FIELD_CORNER = 200;

/**
 * Rows, closed by a lane up the left. One space's room parts the finish from the start.
 * Only an even number can close, so of three the middle one is left as a field to ride round.
 */
export const CIRCUIT: TrackShape = {
  closed: true,
  rows: [2, 3, ...range(6).map((index) => 4 + index * 2)],
  spacing: { gaps: [240, 275, 320], sway: 30 },
  slack: () => PITCH,
  narrowest: ({ rows, gap }) => gap * (rows > 2 ? 2.4 : 1.5),
  wind({ rows, gap, sway, width }) {
    const bottom = (rows - 1) * gap;
    const radius = rows === 3 ? FIELD_CORNER : gap / 2;
    const route = new Route({ x: radius, y: 0 });
    if (rows === 3) {
      route.straight(width - radius);
      route.bend({ x: width - radius, y: radius }, 1);
      route.straight(width, bottom - radius);
      route.bend({ x: width - radius, y: bottom - radius }, 1);
    } else for (let row = 0; row < rows - 1; row++) route.hairpin(row % 2 ? gap * 0.85 : width, gap);
    route.straight(radius);
    route.bend({ x: radius, y: bottom - radius }, 1);
    route.straight(0, radius);
    route.bend({ x: radius, y: radius }, 1);
    return { line: route.swayed(rows === 3 ? 46 : sway), crossings: [] };
  },
  place(sections, { line }) {
    const stretch = line.length / (lengthOf(sections) + PITCH);
    return inLine(sections, (PITCH / 2) * stretch, stretch);
  },
};
