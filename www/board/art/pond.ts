import { drawDrops } from "./animals.js";
import { drawFish } from "./fish.js";
import { LEAF, STONE, WHITE } from "./palette.js";
import type { Pen } from "./pen.js";
import { drawFlowers, drawReeds } from "./plants.js";

export function drawPond(pen: Pen, _variety: number, t: number): void {
  const shore = "M-126 4C-130-32-84-52-40-48S10-56 52-52S132-22 126 10S74 56 24 52S-28 56-66 52S-123 30-126 4Z";
  pen.line(shore, "#e3dca0", 18);
  pen.fill(shore, "#6fc0e2");
  pen.at({ x: 1, y: 4 }, () => pen.fill(shore, "#8fd5f0"), 0.93);
  pen.line("M-96 2h22M-84 11h26M62-28h24M20 38h26", `${WHITE}a0`, 3);
  for (const x of [84, -60]) pen.at({ x, y: 30 - x / 8 }, () => pen.fill("M0 0L14-4A15 8 0 1 0 14 4Z", LEAF));
  for (const x of [-112, 98, -84]) pen.at({ x, y: -26 }, () => drawReeds(pen), 0.9);
  pen.spot(-104, 44, 14, 9, STONE);
  pen.at({ x: 112, y: 50 }, () => drawFlowers(pen, 0.3, t));
  pen.at({ x: -6, y: -22 }, () => {
    drawDrops(pen, t);
    drawFish(pen, t);
  });
}
