// All of the art on one page, for whoever changes it. `npm run screenshots` takes the app's icons from here.

import { drawDie } from "../../board/art/die.js";
import { drawHurdle, HALF_SPAN } from "../../board/art/hurdle.js";
import { LOOKS } from "../../board/art/look.js";
import { drawObstacle } from "../../board/art/obstacles.js";
import type { Pen } from "../../board/art/pen.js";
import { cycle, type Point, range } from "../../board/maths.js";
import { stillPicture } from "../../board/still.js";
import { VENUES } from "../../board/venues/all.js";
import type { Venue } from "../../board/venues/index.js";
import { VIGNETTES } from "../../board/venues/vignettes.js";
import type { Face } from "../../engine/rules.js";
import { VENUE_NAMES, type VenueName } from "../../platform/venue-names.js";
import { h } from "../../ui/dom.js";
import { picture } from "../../ui/pictures.js";
import { appIcon, castRows, wardrobeRows } from "./cast.js";

const DIE: Face[] = [1, 2, 3, 4, "horseshoe", 6];

function cell(width: number, height: number, zoom: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = picture(width, height, (pen) => pen.at({ x: 0, y: height / 2 - 14 }, () => draw(pen)), zoom);
  canvas.style.width = `${width * zoom}px`;
  return canvas;
}

function board(venue: Venue, obstacleSpaces: number): HTMLCanvasElement {
  const course = { finish: 40, hurdles: [3, 10, 17, 24, 33] };
  const table = { course, venue, looks: LOOKS, die: DIE, dice: 1, obstacleSpaces };
  const { canvas } = stillPicture(table, [1, 2, 3, 4, 3], 380, 260, 2);
  canvas.style.width = "380px";
  return canvas;
}

/** Its vignette, its board with rails and with obstacles, and each of those close up. */
function venueRow(name: VenueName): HTMLCanvasElement[] {
  const venue = VENUES[name];
  const ends: [Point, Point] = [
    { x: -70, y: 0 },
    { x: 70, y: 0 },
  ];
  return [
    cell(240, 170, 1, (pen) => pen.at({ x: 0, y: -70 }, () => VIGNETTES[name](pen))),
    board(venue, 0),
    board(venue, 2),
    ...range(4).map((level) =>
      cell(170, 190, 1, (pen) =>
        drawHurdle(pen, level + 1, HALF_SPAN, { standard: venue.standards && cycle(venue.standards, level) }),
      ),
    ),
    ...range(5).map((index) => cell(200, 130, 1, (pen) => drawObstacle(pen, index, ends, venue.obstacles))),
  ];
}

const rows: Record<string, HTMLCanvasElement[]> = {
  ...castRows(),
  ...wardrobeRows(),
  ...Object.fromEntries(VENUE_NAMES.map((name) => [`The ${name}`, venueRow(name)])),
  "The die, and icons": [
    ...[...DIE.map((face) => ({ face, thrown: 1 })), ...[0.2, 0.5].map((thrown) => ({ face: 3 as const, thrown }))].map(
      (die) =>
        cell(130, 130, 1, (pen) =>
          pen.at({ x: 0, y: -40 }, () => drawDie(pen, die.face, DIE, { spin: 1 - die.thrown })),
        ),
    ),
    appIcon("icon", 1),
    appIcon("maskable", 0.72),
  ],
};

for (const [title, cells] of Object.entries(rows)) document.body.append(h("div", {}, title), h("div", {}, ...cells));
