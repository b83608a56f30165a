// Short ways to write marks.

import type { Mark } from "../marks.js";
import { INK, OUTLINE } from "../palette.js";

export const shape = (path: string, colour: string): Mark => ["shape", path, colour];
export const fill = (path: string, colour: string): Mark => ["fill", path, colour];
export const line = (path: string, colour = INK, width = OUTLINE): Mark => ["line", path, colour, width];
export const rod = (path: string, colour: string, width: number): Mark => ["rod", path, colour, width];

export function placed(marks: Mark[], x: number, y: number, scale = 1, turn = 0): Mark {
  return { x, y, scale, turn, marks };
}

/** A pattern that stops at `outline`. */
export const within = (outline: string, ...marks: Mark[]): Mark => ({ x: 0, y: 0, within: outline, marks });

/** Path data for circles, from the x, y and radius of each in turn. */
export function discs(...numbers: number[]): string {
  let path = "";
  for (let index = 0; index < numbers.length; index += 3) {
    const [x, y, r] = numbers.slice(index);
    path += `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
  }
  return path;
}

/** Copies of `marks`, from the x, y and scale of each in turn. They lean different ways. */
export function strewn(marks: Mark[], ...numbers: number[]): Mark[] {
  const copies: Mark[] = [];
  for (let index = 0; index < numbers.length; index += 3) {
    const [x, y, scale] = numbers.slice(index);
    copies.push(placed(marks, x, y, scale, index % 2 ? 0.25 : -0.2));
  }
  return copies;
}

export const RAINBOW = ["#f2645a", "#ffa23e", "#ffe066", "#7ed37a", "#62b8f2", "#ae86ec"];
export const SPARKLE = "M0-13Q2-2 13 0Q2 2 0 13Q-2 2-13 0Q-2-2 0-13Z";
