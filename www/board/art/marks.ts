// Drawings as plain data, which a look can carry.

import type { Point } from "../maths.js";
import type { Pen } from "./pen.js";

/** One call of the pen. */
type Stroke = [how: "shape" | "fill" | "line" | "rod", path: string, colour: string, width?: number];

/** Marks about another origin, or cut off by a path. */
interface Group extends Point {
  scale?: number;
  turn?: number;
  within?: string;
  marks: Mark[];
}

export type Mark = Stroke | Group;

/** `colours` gives those that marks name by their role, such as "tack". */
export function drawMarks(pen: Pen, marks: Mark[], colours: Partial<Record<string, string>>): void {
  for (const mark of marks) {
    if (Array.isArray(mark)) {
      const [how, path, colour, width = 2] = mark;
      pen[how](path, colours[colour] ?? colour, width);
    } else {
      const draw = (): void => drawMarks(pen, mark.marks, colours);
      if (mark.within) pen.within(mark.within, draw);
      else pen.at(mark, draw, mark.scale, mark.turn);
    }
  }
}
