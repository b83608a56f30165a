import { HORSESHOE } from "../board/art/buildings.js";
import { GOLD, GREEN, RED, STAR, WOOD } from "../board/art/palette.js";
import type { Pen } from "../board/art/pen.js";
import { picture } from "./pictures.js";

/** The stripes of a flag from the pole, or from the top after a "-"; any other first sign names one of the marks below. */
export const BANNERS: Record<string, string> = {
  horseshoe: RED,
  star: GREEN,
  be: "#222 #fdda24 #ef3340",
  ch: "+ #da291c #fff",
  de: "- #222 #d00 #ffce00",
  es: "- #c60b1e #ffc400 #ffc400 #c60b1e",
  fr: "#0055a4 #fff #ef4135",
  gb: "x #012169 #fff #c8102e",
  ie: "#169b62 #fff #ff883e",
  it: "#009246 #fff #ce2b37",
  jp: "o #fff #bc002d",
  nl: "- #ae1c28 #fff #21468b",
  se: "t #006aa7 #fecc02",
};

/** Marks laid on a plain field, and their widths. */
const MARKS: Record<string, [string, number][]> = {
  "+": [["M-8 0H8M0-8V8", 7]],
  o: [["M0 0h.1", 22]],
  t: [["M-30 0H30M-8-20V20", 8]],
  x: [
    ["M-30-20L30 20M30-20L-30 20M-30 0H30M0-20V20", 9],
    ["M-30-20L30 20M30-20L-30 20M-30 0H30M0-20V20M-30 1H30M-30-1H30M1-20V20M-1-20V20", 3],
  ],
};

export function drawBanner(pen: Pen, name = "horseshoe"): void {
  const cloth = "M-28-18Q-14-23 0-18T28-18V18Q14 23 0 18T-28 18Z";
  const known = Object.hasOwn(BANNERS, name) ? name : "horseshoe";
  const parts = BANNERS[known].split(" ");
  const kind = parts[0][0] === "#" ? "" : (parts.shift() ?? "");
  pen.within(cloth, () => {
    pen.fill(cloth, parts[0]);
    for (const [index, [path, width]] of (MARKS[kind] ?? []).entries()) pen.line(path, parts[index + 1], width);
    if (MARKS[kind]) return;
    parts.forEach((colour, index) => {
      pen.context.fillStyle = colour;
      if (kind) pen.context.fillRect(-30, -21 + (42 * index) / parts.length, 60, 42);
      else pen.context.fillRect(-28 + (56 * index) / parts.length, -24, 60, 48);
    });
  });
  if (known === "horseshoe") pen.line(HORSESHOE, GOLD, 5);
  if (known === "star") pen.fill(STAR, GOLD);
  pen.line(cloth);
  pen.rod("M-30-22V34", WOOD, 3);
}

export function bannerPicture(name?: string): HTMLCanvasElement {
  return picture(72, 64, (pen) => pen.at({ x: 2, y: -3 }, () => drawBanner(pen, name)));
}
