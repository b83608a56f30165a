// The sky after sunset.

import { chanceAt } from "../../art/chance.js";
import { across, type Wash } from "../../art/landscape.js";
import { STAR } from "../../art/palette.js";
import type { Pen } from "../../art/pen.js";
import { drawFace } from "../../art/people.js";
import { held, swing } from "../../art/stir.js";
import { ORIGIN } from "../../maths.js";
import { drawSparkles } from "./flourishes.js";
import { kind } from "./kinds.js";

export const stars: Wash = (pen, { area, headroom }) => {
  for (let y = -150; y > -headroom - 60; y -= 60)
    for (const x of across(area, 90)) {
      const place = { x: x + chanceAt(x, y) * 80, y: y + chanceAt(y, x) * 50 };
      pen.at(place, () => pen.fill(STAR, "#fff6d0e0"), 0.2 + chanceAt(x + 1, y) ** 3 * 0.55, x);
    }
};

/** About the origin. */
function drawMoon(pen: Pen, _variety: number, t: number): void {
  pen.spot(0, 0, 50, 50, "#fff6d028");
  const moon = (): void => {
    pen.spot(0, 0, 36, 36, "#fff3c4");
    pen.line("M-20-18h.1M21-14h.1M12-25h.1", "#f0dc9c", 8);
    pen.at(ORIGIN, () => drawFace(pen, held(t)), 1.6);
  };
  pen.at(ORIGIN, moon, 1, 0.4 * swing(t, 2));
  drawSparkles(pen, t, 60);
}

export const MOON = kind(drawMoon, [52, 52, 52], "magic");
