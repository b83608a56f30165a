import { DARK_WOOD, GOLD } from "../../../board/art/palette.js";
import { ovalPath, type Pen } from "../../../board/art/pen.js";
import { drawPlace } from "../../../board/art/prizes.js";
import { swing } from "../../../board/art/stir.js";
import { type Box, range } from "../../../board/maths.js";

/** The room that one takes. Rows overlap a little, as they do in a tack room. */
const [ACROSS, DOWN, TAILS] = [74, 84, 22];
/** Any more would be too small to see. */
const MOST = 600;

/** Where one is still to hang. */
function drawEmptyPeg(pen: Pen): void {
  pen.faded(0.22, () => {
    pen.fill("M2 14L24 10 31 62 19 54 9 66ZM-2 14L-24 10-31 62-19 54-9 66Z", DARK_WOOD);
    pen.fill(ovalPath(0, 0, 33), DARK_WOOD);
  });
  pen.oval(0, 0, 5, 5, GOLD);
}

/** Hangs one for each of `places` in `box`, as large as they fit, with empty pegs up to `least`. They swing with `t`. */
export function drawRosettes(pen: Pen, places: number[], box: Box, least: number, t = 0): void {
  const shown = places.slice(-MOST);
  const count = Math.max(least, shown.length);
  const scaleFor = (columns: number): number =>
    Math.min(box.width / columns / ACROSS, box.height / (Math.ceil(count / columns) * DOWN + TAILS));
  const columns = range(count).reduce((best, index) => (scaleFor(index + 1) >= scaleFor(best) ? index + 1 : best), 1);
  const scale = scaleFor(columns);
  const left = box.x + (box.width - columns * ACROSS * scale) / 2;
  const top = box.y + (box.height - (Math.ceil(count / columns) * DOWN + TAILS) * scale) / 2;
  pen.transformed([scale, 0, 0, scale, left, top], () => {
    for (const index of range(count)) {
      const peg = { x: ((index % columns) + 0.5) * ACROSS, y: Math.floor(index / columns) * DOWN + 37 };
      const tilt = Math.sin(index * 2.4) * 0.09 + swing(t, 3) * 0.3;
      pen.at(peg, () => (index < shown.length ? drawPlace(pen, shown[index]) : drawEmptyPeg(pen)), 1, tilt);
    }
  });
}
