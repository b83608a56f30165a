// A landmark of each venue on an island of its ground, for picking a place. Each is 240 by 160, round the origin.

import type { VenueName } from "../../platform/venue-names.js";
import { drawBalloons } from "../art/fairground.js";
import { ovalPath, type Pen } from "../art/pen.js";
import { drawTree } from "../art/plants.js";
import { drawStable, drawTent } from "../art/showground-buildings.js";
import type { PropKind } from "../layout/props.js";
import { drawCastle, drawDragon } from "./castle/landmarks.js";
import { drawSheep } from "./countryside/farm.js";
import { drawAutumnTree, drawPumpkins, drawTractor } from "./countryside/harvest.js";
import { drawWindmill } from "./countryside/landmarks.js";
import { drawSnowman } from "./mountains/creatures.js";
import { drawChalet, drawFir } from "./mountains/landmarks.js";
import { drawCrab, drawSandcastle } from "./seaside/beach.js";
import { drawLighthouse, drawPalm, drawWhale } from "./seaside/landmarks.js";
import { drawFirework, drawFlame, drawFloodlight } from "./stadium/landmarks.js";
import { drawMascot, drawTrophy } from "./stadium/parade.js";

type Piece = [draw: PropKind["draw"], x: number, y: number, size: number];

const ISLAND = ovalPath(0, 50, 116, 25);

/** `behind` rises from the island's far side, and `flat` lies on it. */
interface Picture {
  ground: string;
  behind?(pen: Pen): void;
  flat?(pen: Pen): void;
  pieces: Piece[];
}

const vignette =
  ({ ground, behind, flat, pieces }: Picture) =>
  (pen: Pen): void => {
    behind?.(pen);
    pen.fill(ISLAND, ground);
    if (flat) pen.within(ISLAND, () => flat(pen));
    pen.line(ISLAND, undefined, 2);
    // At this size the outlines are kept fine, as they are on the board.
    for (const [draw, x, y, size] of pieces)
      pen.transformed([size, 0, 0, Math.abs(size), x, y], () => draw(pen, 0.3, 0));
  };

/** A dome of sky. */
const SKY = "M-108 46C-124-112 124-112 108 46Z";

export const VIGNETTES: Record<VenueName, (pen: Pen) => void> = {
  showground: vignette({
    ground: "#a2d674",
    flat: (pen) => pen.line("M-120 62Q0 74 120 58", "#edc987", 12),
    pieces: [
      [drawTree, -78, 42, 0.66],
      [drawStable, -4, 52, 0.68],
      [drawTent, 80, 58, 0.52],
      [drawBalloons, -90, 60, 0.6],
    ],
  }),
  countryside: vignette({
    ground: "#f3d675",
    flat: (pen) => pen.fill("M-120 20H-10L-40 80H-120Z", "#b2d572"),
    pieces: [
      [drawAutumnTree, -74, 44, 0.66],
      [drawAutumnTree, 78, 40, 0.5],
      [drawWindmill, 0, 52, 0.5],
      [drawTractor, 64, 64, 0.56],
      [drawSheep, -60, 66, 0.62],
      [drawPumpkins, -8, 70, 0.44],
    ],
  }),
  seaside: vignette({
    ground: "#58cbe6",
    flat: (pen) => pen.fill("M20 20C-30 40 20 56-30 80H120V20Z", "#fbe7b2"),
    pieces: [
      [drawPalm, 82, 48, -0.5],
      [drawLighthouse, 22, 50, 0.47],
      [drawWhale, -58, 56, 0.48],
      [drawSandcastle, 78, 62, 0.4],
      [drawCrab, 22, 71, 0.5],
    ],
  }),
  mountains: vignette({
    ground: "#f4f9ff",
    behind(pen) {
      pen.shape("M-104 44L-52-46-28-16 22-76 108 44Z", "#8c9fd6");
      pen.shape("M-68-18L-52-46-34-23-44-14-54-24ZM-6-42L22-76 48-40 32-46 22-30 10-48Z", "#ffffff");
    },
    pieces: [
      [drawFir, -86, 54, 0.56],
      [drawFir, 90, 52, 0.5],
      [drawChalet, -14, 60, 0.47],
      [drawSnowman, 60, 68, 0.6],
    ],
  }),
  castle: vignette({
    ground: "#68aa92",
    behind: (pen) => pen.fill(SKY, "#c98ac8"),
    flat: (pen) => pen.spot(14, 44, 104, 18, "#6f8fe0"),
    pieces: [
      [drawCastle, 18, 46, 0.45],
      [drawDragon, -70, 68, 0.44],
    ],
  }),
  stadium: vignette({
    ground: "#5876e0",
    behind(pen) {
      pen.fill(SKY, "#3b3596");
      pen.shape("M-108 46V10Q0-22 108 10V46Z", "#5a5fc0");
      for (const [row, colour] of ["#f79ab5", "#ffc93c", "#8ec5f0"].entries())
        for (let x = -98 + (row % 2) * 6; x < 102; x += 12) pen.spot(x, 2 + row * 9 + (x / 27) ** 2, 3.6, 3.6, colour);
    },
    flat(pen) {
      pen.line(ovalPath(0, 50, 100, 20), "#ffffff", 1.5);
      pen.spot(0, 50, 84, 15, "#58bd6c");
    },
    pieces: [
      [drawFirework, -42, -38, 0.5],
      [drawFirework, 44, -34, 0.42],
      [drawFloodlight, -88, 36, 0.34],
      [drawFloodlight, 88, 36, 0.34],
      [drawFlame, 0, 54, 0.48],
      [drawMascot, -56, 66, 0.56],
      [drawTrophy, 56, 66, 0.52],
    ],
  }),
};
