// What stands by the track, so that the stadium is all round even when its far side is out of view.

import { GOLD, HEART, STAR, WHITE } from "../../art/palette.js";
import type { Pen } from "../../art/pen.js";
import { drawPerson } from "../../art/people.js";
import { clamp, cycle, range } from "../../maths.js";
import { BOARDS } from "./bowl.js";
import { fanCap } from "./parade.js";

/** Two rows of fans behind a board. A wave runs along them. */
export function drawTerrace(pen: Pen, variety: number, t: number): void {
  const first = Math.floor(variety * 99);
  const row = (count: number, y: number): void => {
    for (const seat of range(count)) {
      const x = (seat - (count - 1) / 2) * 38;
      const wave = clamp(t * 1.6 - (x + 80) / 270);
      pen.at({ x, y }, () => drawPerson(pen, first + count * 3 + seat, wave % 1, 0, fanCap), 0.72);
    }
  };
  pen.shadow(0, 0, 108, 9);
  pen.box(-88, -70, 176, 60, 8, "#5a5fc0");
  row(4, -42);
  pen.box(-96, -52, 192, 44, 6, "#454a9c");
  row(5, -12);
  pen.box(-102, -25, 204, 27, 6, cycle(BOARDS, first));
  for (const place of range(5))
    pen.at({ x: place * 38 - 76, y: -11 }, () => pen.fill(place % 2 ? HEART : STAR, place % 2 ? WHITE : GOLD), 0.8);
}
