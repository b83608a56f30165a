// The flags of countries, which are fetched only when a team rides for one.

import type { Pen } from "../board/art/pen.js";
import { FLAGS } from "./countries.js";

/** Marks laid on a plain field, and their widths. */
const MARKS: Record<string, [string, number][]> = {
  "+": [["M-8 0H8M0-8V8", 7]],
  o: [["M0 0h.1", 22]],
  t: [["M-30 0H30M-8-20V20", 8]],
  x: [
    ["M-30-20L30 20M30-20L-30 20M-30 0H30M0-20V20", 9],
    ["M-30-20L30 20M30-20L-30 20M-30 0H30M0-20V20M-30 1H30M-30-1H30M1-20V20M-1-20V20", 3],
  ],
};

/** Covers the cloth of a banner, if we have this flag. */
export function drawFlag(pen: Pen, country: string): void {
  if (!Object.hasOwn(FLAGS, country)) return;
  const parts = FLAGS[country].split(" ");
  const kind = parts[0][0] === "#" ? "" : (parts.shift() ?? "");
  pen.spot(0, 0, 50, 50, parts[0]);
  for (const [index, [path, width]] of (MARKS[kind] ?? []).entries()) pen.line(path, parts[index + 1], width);
  if (MARKS[kind]) return;
  parts.forEach((colour, index) => {
    pen.context.fillStyle = colour;
    if (kind) pen.context.fillRect(-30, -21 + (42 * index) / parts.length, 60, 42);
    else pen.context.fillRect(-28 + (56 * index) / parts.length, -24, 60, 48);
  });
}
