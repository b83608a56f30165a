import { HORSESHOE } from "../board/art/buildings.js";
import { GOLD, GREEN, RED, STAR, WOOD } from "../board/art/palette.js";
import type { Pen } from "../board/art/pen.js";
import { picture, redraw } from "./pictures.js";

const CLOTH = "M-28-18Q-14-23 0-18T28-18V18Q14 23 0 18T-28 18Z";

let flags: typeof import("./flags.js") | undefined;

/** The horseshoe stands in for any flag that we lack. */
export function drawCloth(pen: Pen, name = "horseshoe", drawFlag = flags?.drawFlag): void {
  pen.fill(CLOTH, name === "star" ? GREEN : RED);
  if (name === "star") pen.fill(STAR, GOLD);
  else pen.line(HORSESHOE, GOLD, 5);
  pen.within(CLOTH, () => drawFlag?.(pen, name));
  pen.line(CLOTH);
}

export function drawBanner(pen: Pen, name?: string): void {
  drawCloth(pen, name);
  pen.rod("M-30-22V34", WOOD, 3);
}

export function bannerPicture(name?: string): HTMLCanvasElement {
  const draw = (pen: Pen): void => pen.at({ x: 2, y: -3 }, () => drawBanner(pen, name));
  const canvas = picture(72, 64, draw);
  const isCountry = name?.length === 2;
  if (isCountry && !flags)
    import("./flags.js").then(
      (fetched) => {
        flags = fetched;
        redraw(canvas, 72, draw);
      },
      // The game goes on under the horseshoe.
      () => {},
    );
  return canvas;
}
