// A course as a little map. It is SVG, which costs next to nothing however many courses there are.

import { INK, LEAF, RED, STRAW, WHITE } from "../../board/art/palette.js";
import type { Point } from "../../board/maths.js";
import type { Design } from "../../storage/design.js";
import { svg } from "../../ui/dom.js";

const [WIDTH, HEIGHT] = [150, 100];
/** The longest track that each number of rows holds. */
const ROW_LENGTHS = [0, 0, 30, 50, 90];

export function courseMap({ course, rails }: Design): SVGElement {
  const found = ROW_LENGTHS.findIndex((longest) => course.finish <= longest);
  const rows = found < 0 ? ROW_LENGTHS.length : found;
  const gap = (HEIGHT - 18) / rows;
  const [left, right] = [14 + gap / 2, WIDTH - 14 - gap / 2];
  /** The spot at a share of the way, along the straights. */
  const spot = (share: number): Point => {
    const row = Math.min(rows - 1, Math.floor(share * rows));
    const along = (share * rows - row) * (right - left);
    return { x: row % 2 ? right - along : left + along, y: HEIGHT - 5 - gap * (row + 0.5) };
  };
  const line = (d: string, stroke: string, width: number): SVGElement[] => [
    svg("path", { d, stroke: INK, "stroke-width": width + 3 }),
    svg("path", { d, stroke, "stroke-width": width }),
  ];
  let track = `M${left - 8} ${spot(0).y}`;
  for (let row = 0; row < rows; row++) {
    track += `H${row % 2 ? left : right}`;
    if (row < rows - 1) track += `a1 1 0 0 ${row % 2} 0 ${-gap}`;
  }
  const hurdles = course.hurdles.map((at, index) => {
    const { x, y } = spot((at + 0.5) / course.finish);
    return `M${x} ${y + gap / 8}v${-gap * (0.2 + 0.12 * (rails?.[index] ?? 1))}`;
  });
  const end = spot(1);
  return svg(
    "svg",
    { class: "map", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, fill: "none", "aria-hidden": true },
    ...line(track, STRAW, gap * 0.4),
    ...line(hurdles.join(""), rails ? RED : LEAF, rails ? 3.5 : 6),
    ...line(`M${end.x} ${end.y}v-17l8 3-8 3`, WHITE, 2.5),
  );
}
