import { between, clamp, distance, type Point, range } from "../maths.js";

/** The ground is seen at a slant, which shortens depth by this much. */
export const SLANT = 0.8;

/** A place on the track as it is seen, with the direction of travel in the plan. */
export interface Spot extends Point {
  heading: Point;
}

/** The centre line of a track in the plan, measured along its length. */
export class Line {
  readonly lengths: number[] = [0];
  readonly length: number;

  constructor(readonly points: Point[]) {
    for (let index = 1; index < points.length; index++) {
      this.lengths.push(this.lengths[index - 1] + distance(points[index - 1], points[index]));
    }
    this.length = this.lengths[points.length - 1];
  }

  #inPlan(along: number): Point {
    const { lengths, points } = this;
    let low = 0;
    let high = lengths.length - 1;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (lengths[middle] <= along) low = middle;
      else high = middle;
    }
    return between(points[low], points[high], (along - lengths[low]) / (lengths[high] - lengths[low]));
  }

  /** `aside` is to the rider's right. Beyond either end the line runs straight on. */
  spot(along: number, aside = 0): Spot {
    const behind = this.#inPlan(along - 10);
    const here = this.#inPlan(along);
    const ahead = this.#inPlan(along + 10);
    const span = distance(behind, ahead);
    const heading = { x: (ahead.x - behind.x) / span, y: (ahead.y - behind.y) / span };
    return { x: here.x - heading.y * aside, y: (here.y + heading.x * aside) * SLANT, heading };
  }

  /** Spots about `step` apart, from one length to another. */
  spots(from: number, to: number, step: number, aside = 0): Spot[] {
    const count = Math.ceil(clamp(Math.abs(to - from) / step, 1, 5000));
    return range(count + 1).map((index) => this.spot(from + ((to - from) * index) / count, aside));
  }
}
