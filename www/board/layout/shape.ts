// What a shape of track must say. Every shape winds in rows, because ponies in side view look best going across.

import { total } from "../maths.js";
import type { Line } from "./line.js";

export interface Spacing {
  /** From one row to the next: those to try. */
  gaps: number[];
  /** How far a row strays from the straight. */
  sway: number;
}

/** Has room for anything that stands on a track. */
export const ROOMY: Spacing = { gaps: [312, 340, 375], sway: 20 };

export interface Plan {
  rows: number;
  /** From one row to the next. */
  gap: number;
  sway: number;
  width: number;
  /** The room left before the start. */
  inset: number;
}

export interface Winding {
  line: Line;
  /** The lengths at which the line passes through its own crossing. */
  crossings: number[];
}

/** A space, a rail, or an obstacle with the spaces that it covers. */
export interface Section {
  length: number;
  spaces: number;
  hurdle: boolean;
}

export interface PlacedSection extends Section {
  /** The length along the line. */
  middle: number;
}

export interface TrackShape {
  /** Whether the line ends where it began. */
  closed: boolean;
  /** The numbers of rows to try, rising. */
  rows: number[];
  spacing: Spacing;
  /** How much of the line may go unused, when no section is longer than `longest`. */
  slack(longest: number): number;
  narrowest(plan: Plan): number;
  /** From its farthest point to its nearest, if that is more than its gaps. */
  depth?(plan: Plan): number;
  wind(plan: Plan): Winding;
  place(sections: Section[], winding: Winding): PlacedSection[];
}

export const lengthOf = (sections: Section[]): number => total(sections.map(({ length }) => length));

/** Sets sections end to end. */
export function inLine(sections: Section[], from: number, stretch: number): PlacedSection[] {
  let end = from;
  return sections.map((section) => {
    const length = section.length * stretch;
    end += length;
    return { ...section, length, middle: end - length / 2 };
  });
}
