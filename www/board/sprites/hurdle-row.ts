import { CREAM, GOLD, INK, RED, WHITE } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { drawPin } from "../art/prospect.js";
import { hurdleRowBox, ROW_HEIGHT } from "../layout/hurdle-row.js";
import { type Sprite, simple, sprite, VEIL } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** About 20 by 24, with its rail at `level`. */
function drawSmallHurdle(pen: Pen, level: number): void {
  const posts = "M-7 0V-23M7 0V-23";
  const rail = [-7, 7].map((x) => ({ x, y: 1 - level * 5.4 }));
  pen.line(rail, INK, 6.4);
  pen.line(rail, RED, 4.4);
  pen.line(posts, INK, 4.8);
  pen.line(posts, WHITE, 2.8);
}

/** All the hurdles in their order, with each pony's face just before the one that it comes to next. */
export function hurdleRowSprites({ view, scene, around }: Frame, inHand: number): Sprite[] {
  const row = hurdleRowBox(view, around.viewport, inHand);
  if (!row) return [];
  const { hurdles } = view.track.course;
  const pitch = row.width / hurdles.length;
  const next = scene.ponies.map(({ at }) => hurdles.filter((hurdle) => hurdle < at).length);
  const box = { x: -16, y: -16, width: row.width + 32, height: ROW_HEIGHT + 20 };
  const picture = simple(`hurdle row ${inHand} ${scene.rails} ${next}`, box, (pen) => {
    pen.fill((path) => path.roundRect(-2, 16, row.width + 4, ROW_HEIGHT - 16, 10), CREAM);
    pen.fill((path) => path.roundRect(inHand * pitch, 13, pitch, ROW_HEIGHT - 11, 8), GOLD);
    scene.rails.forEach((level, hurdle) => {
      pen.at(
        { x: (hurdle + 0.5) * pitch, y: ROW_HEIGHT - 6 },
        () => drawSmallHurdle(pen, level),
        Math.min(1, pitch / 26),
      );
    });
    next.forEach((hurdle, pony) => {
      // Those that come to the same hurdle fan out.
      const before = next.slice(0, pony).filter((other) => other === hurdle).length;
      const x = Math.min(row.width, Math.max(4, hurdle * pitch)) + (before % 2) * 15;
      pen.transformed([0.24, 0, 0, 0.24, x, 10 - (before >> 1) * 13], () => drawPin(pen, view.table.looks[pony]));
    });
  });
  return [sprite(picture, row, VEIL + 4)];
}
