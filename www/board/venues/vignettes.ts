// A landmark of each venue, for picking a place. Each is about 240 by 160, round the origin.

import type { VenueName } from "../../platform/venue-names.js";
import { drawStable, drawStand, drawTent } from "../art/buildings.js";
import type { Pen } from "../art/pen.js";
import { drawPond } from "../art/pond.js";
import { drawChurch, drawWindmill } from "../art/village.js";

const of =
  (draw: (pen: Pen, variety: number, t: number) => void) =>
  (pen: Pen): void =>
    pen.at({ x: 0, y: 60 }, () => draw(pen, 0.3, 0), 0.8);

export const VIGNETTES: Record<VenueName, (pen: Pen) => void> = {
  showground: of(drawStable),
  countryside: of(drawWindmill),
  seaside: of(drawPond),
  mountains: of(drawTent),
  castle: of(drawChurch),
  stadium: of(drawStand),
};
