import { HORSESHOE } from "./buildings.js";
import { GOLD, GREEN, RED, STAR, WOOD } from "./palette.js";
import type { Pen } from "./pen.js";

const CLOTH = "M-28-18Q-14-23 0-18T28-18V18Q14 23 0 18T-28 18Z";

/** Paints the flag of a country, or nothing if we lack it. */
type Flag = (pen: Pen, name: string) => void;

/** The horseshoe stands in for any flag that we lack. */
export function drawCloth(pen: Pen, name = "horseshoe", drawFlag?: Flag): void {
  pen.fill(CLOTH, name === "star" ? GREEN : RED);
  if (name === "star") pen.fill(STAR, GOLD);
  else pen.line(HORSESHOE, GOLD, 5);
  pen.within(CLOTH, () => drawFlag?.(pen, name));
  pen.line(CLOTH);
}

export function drawBanner(pen: Pen, name?: string, drawFlag?: Flag): void {
  drawCloth(pen, name, drawFlag);
  pen.rod("M-30-22V34", WOOD, 3);
}
