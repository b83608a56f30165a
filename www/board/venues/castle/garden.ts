// The palace garden. Each part stands on the origin.

import { across, type Wash } from "../../art/landscape.js";
import { DARK_WOOD, GOLD, ORANGE, WHITE } from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { circles, drawFoliage } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { cycle, hump, range } from "../../maths.js";
import { drawSpray, PARTY } from "../parts/flourishes.js";
import { YEW } from "./court.js";
import { LAMPLIGHT, MOAT, WALL } from "./dusk.js";

const PALE_STONE = "#d9cce8";
const WISTERIA: [string, string] = ["#8a6fc0", "#a98cd8"];

/** Mown in diamonds, like a jester's coat. */
export const parterre: Wash = (pen, { land, area }) => {
  const [top, bottom] = [Math.max(0, area.y), area.y + area.height];
  pen.fill((path) => path.rect(area.x, top, area.width, Math.max(0, bottom - top)), land.grass);
  for (let y = Math.floor(top / 150) * 150; y < bottom; y += 150)
    for (const x of across(area, 260)) pen.at({ x, y }, () => pen.fill("M0 0L130 75 0 150-130 75Z", land.mown));
};

/** Clipped square, to stand behind things. */
export function drawHedge(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 84, 7);
  pen.line("M-68-14H68M-68-28H68", YEW[0], 30);
  pen.line("M-70-33H66", YEW[1], 20);
  for (const index of range(6)) {
    const size = 2.6 + 4 * held(t);
    pen.spot(index * 26 - 65, index % 2 ? -12 : -22, size, size, cycle(PARTY, index));
  }
}

/** Its lamps swing, and take on colours. */
export function drawLampTree(pen: Pen, variety: number, t: number): void {
  pen.shadow(0, 0, 44, 8);
  pen.line("M0-2V-56M0-34L-18-60M0-40L18-64", DARK_WOOD, 11);
  const crown = circles(-32, -72, 24, 32, -74, 24, 0, -78, 30, -18, -104, 25, 18, -106, 26);
  drawFoliage(pen, crown, variety < 0.45 ? WISTERIA : YEW);
  const lamps = circles(-36, -66, 0, -12, -92, 1, 10, -64, 2, 36, -80, 3, 16, -112, 4);
  for (const [x, y, index] of lamps) {
    const hung = x + 6 * swing(t, 3);
    pen.fill(circlesPath([[hung, y, 10 + 5 * held(t)]]), "#fff3a040");
    pen.spot(hung, y, 4.5, 5.5, held(t) > 0.5 ? cycle(PARTY, index) : LAMPLIGHT);
  }
}

/** It shoots up, and a goldfish rides on the jet. */
export function drawFountain(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 4, 66, 12);
  pen.shape("M-60-16V0C-60 18 60 18 60 0V-16Z", WALL);
  pen.oval(0, -16, 60, 15, PALE_STONE);
  pen.spot(0, -15, 51, 10, MOAT);
  pen.shape("M-12-13Q-4-28-6-48H6Q4-28 12-13Z", PALE_STONE);
  pen.line("M-26-54Q-40-50-40-18M26-54Q40-50 40-18", "#bfe0ff", 4);
  pen.shape("M-28-56H28Q24-40 0-40T-28-56Z", PALE_STONE);
  const top = -80 - 34 * hump(t);
  pen.line(
    [-58, top].map((y) => ({ x: 0, y })),
    "#bfe0ff",
    5,
  );
  pen.at({ x: 0, y: top }, () => pen.line("M-16 14Q-10-12 0 0Q10-12 16 14", "#bfe0ff", 5));
  pen.at({ x: 0, y: -56 }, () => drawSpray(pen, t, 56, 56, [WHITE, "#bfe0ff"]));
  const goldfish = (): void => {
    pen.shape("M-10 0L-22-9V9Z", GOLD);
    pen.oval(0, 0, 14, 10, ORANGE);
    pen.oval(6, -2, 1.5, 1.5, WHITE);
  };
  pen.at({ x: 0, y: top - 10 - 6 * hops(t, 4) }, goldfish, held(t), 0.5 * swing(t, 3));
}
