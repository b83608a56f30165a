// The two families of track. Both wind in rows, because ponies in side view look best going across.

import { distance, mix, type Point } from "../maths.js";
import { Line } from "./line.js";

export interface Plan {
  rows: number;
  /** From one row to the next. */
  gap: number;
  width: number;
  /** The room left for the pond before the start. */
  inset: number;
}

export interface Shape {
  line: Line;
  /** The lengths at which the line passes through its own crossing. */
  crossings: number[];
}

class Route {
  readonly points: Point[];

  constructor(start: Point) {
    this.points = [start];
  }

  get end(): Point {
    return this.points[this.points.length - 1];
  }

  #add(steps: number, at: (t: number) => Point): void {
    for (let step = 1; step <= steps; step++) this.points.push(at(step / steps));
  }

  straight(x: number, y = this.end.y): void {
    const from = this.end;
    this.#add(Math.floor(distance(from, { x, y }) / 30 + 0.99), (t) => ({
      x: mix(from.x, x, t),
      y: mix(from.y, y, t),
    }));
  }

  /** Eases over to another row, and returns the index of the point halfway. */
  swerve(x: number, y: number): number {
    const from = this.end;
    this.#add(24, (t) => ({ x: mix(from.x, x, t), y: mix(from.y, y, (1 - Math.cos(t * Math.PI)) / 2) }));
    return this.points.length - 13;
  }

  /** Turns about `centre`; a positive count of quarter turns is clockwise. */
  bend(centre: Point, quarters: number): void {
    const from = Math.atan2(this.end.y - centre.y, this.end.x - centre.x);
    const radius = distance(this.end, centre);
    this.#add(Math.abs(quarters) * 10, (t) => {
      const angle = from + (t * quarters * Math.PI) / 2;
      return { x: centre.x + Math.cos(angle) * radius, y: centre.y + Math.sin(angle) * radius };
    });
  }

  /** Runs along the present row until `edge`, and turns down into the next. */
  hairpin(edge: number, gap: number): void {
    const way = edge > this.end.x ? 1 : -1;
    this.straight(edge - (way * gap) / 2);
    this.bend({ x: this.end.x, y: this.end.y + gap / 2 }, 2 * way);
  }

  /** All rows sway together, so the gaps between them hold. */
  swayed(sway: number): Line {
    return new Line(this.points.map(({ x, y }) => ({ x, y: y + sway * Math.sin(x / 175 + y / 520 + 2) })));
  }
}

const swerveWidth = (gap: number): number => gap * 1.3;

export function narrowestEight({ gap, inset }: Omit<Plan, "width">): number {
  return Math.max(inset + 130, gap / 2) + swerveWidth(gap) + gap / 2;
}

/** The first two rows swap over in a figure of eight, and the rest wind on below. */
export function figureOfEight(plan: Plan): Shape {
  const { rows, gap, width, inset } = plan;
  const right = width - gap / 2 - (width - narrowestEight(plan)) * 0.55;
  const left = right - swerveWidth(gap);
  const route = new Route({ x: inset - 40, y: 0 });
  route.straight(left);
  const first = route.swerve(right, gap);
  route.straight(width - gap / 2);
  route.bend({ x: route.end.x, y: gap / 2 }, -2);
  route.straight(right);
  const second = route.swerve(left, gap);
  for (let row = 1; row < rows - 1; row++) route.hairpin(row % 2 ? 0 : width, gap);
  route.straight(rows % 2 ? width + 20 : -20);
  const line = route.swayed(20);
  return { line, crossings: [line.lengths[first], line.lengths[second]] };
}

export function narrowestCircuit({ rows, gap }: Omit<Plan, "width">): number {
  return rows > 2 ? gap * 2.4 : gap * 1.5;
}

/** An even number of rows, closed by a lane up the left. */
export function circuit({ rows, gap, width }: Plan): Shape {
  const [radius, bottom] = [gap / 2, (rows - 1) * gap];
  const route = new Route({ x: radius, y: 0 });
  for (let row = 0; row < rows - 1; row++) route.hairpin(row % 2 ? gap * 0.85 : width, gap);
  route.straight(radius);
  route.bend({ x: radius, y: bottom - radius }, 1);
  route.straight(0, radius);
  route.bend({ x: radius, y: radius }, 1);
  return { line: route.swayed(30), crossings: [] };
}
