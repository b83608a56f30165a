// In a free choice, a row of all the hurdles shows which one is in hand, and where the ponies are among them.

import type { Box, Point } from "../maths.js";
import type { View, Viewport } from "../view.js";
import { hurdleFoot } from "./track.js";

export const ROW_HEIGHT = 52;
const WIDEST = 220;
const LONGEST_PITCH = 34;

/** Its room, with the camera at `viewport` on the hurdle `inHand`: below that in a wide box, and above it in an upright one. A small box has none. */
export function hurdleRowBox({ field, track }: View, { y, scale }: Viewport, inHand: number): Box | undefined {
  const foot = hurdleFoot(track, inHand);
  const width = Math.min(WIDEST, field.width / scale - 4, track.hurdles.length * LONGEST_PITCH);
  const top = foot.y + (field.width > field.height * 1.3 ? 50 : -162 - ROW_HEIGHT);
  const fits = top >= y + field.y / scale && top + ROW_HEIGHT <= y + (field.y + field.height) / scale;
  return fits ? { x: foot.x - width / 2, y: top, width, height: ROW_HEIGHT } : undefined;
}

/** The hurdle of the row that is at `place`, if any. */
export function hurdleInRow(view: View, viewport: Viewport, inHand: number, { x, y }: Point): number | undefined {
  const row = hurdleRowBox(view, viewport, inHand);
  if (!row || y < row.y || y > row.y + row.height || x < row.x || x >= row.x + row.width) return undefined;
  return Math.floor(((x - row.x) / row.width) * view.track.hurdles.length);
}
