// Faults, time and people as pictures, for the scoreboard and the podium.

import type { Look } from "../../board/art/look.js";
import { DARK_WOOD, GOLD, ORANGE, RED, WATER, WHITE } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawRiderPortrait } from "../../board/art/portraits.js";
import { clamp, range } from "../../board/maths.js";
import { picture } from "../../ui/pictures.js";

const FAULTS_A_POLE = 4;
const STARS = 6;
const POLE = "M-17 0H17";
const BIG_STAR = "M0-39L16-20 39-11 26 10 24 35 0 29-24 35-26 10-39-11-16-20Z";
const GLASS = "M-10-17C-11-6-3-4-2 0C-3 4-11 6-10 17H10C11 6 3 4 2 0C3-4 11-6 10-17Z";

/** One of the people who share a pony. */
export function personPicture(look: Look): HTMLCanvasElement {
  return picture(100, 100, (pen) => {
    pen.spot(0, 0, 70, 70, WATER);
    drawRiderPortrait(pen, look);
  });
}

/** A jump whose rail is up, until there are faults: then up to three poles lie in a heap. */
export function polesPicture(faults: number): HTMLCanvasElement {
  const fallen = Math.min(3, Math.ceil(faults / FAULTS_A_POLE));
  return picture(48, 44, (pen) => {
    const pole = (): void => {
      pen.rod(POLE, RED, 6);
      pen.fill("M-11-3h7v6h-7zm15 0h7v6H4z", WHITE);
    };
    pen.line("M-17-18V19M17-18V19", DARK_WOOD, 4);
    if (!fallen) pen.at({ x: 0, y: -8 }, pole);
    for (const index of range(fallen)) pen.at({ x: 0, y: 9 - index * 7 }, pole, 1, index % 2 ? -0.3 : 0.4);
  });
}

/** `used` is the share of the time allowed that has gone. Past 1, the glass turns red. */
export function glassPicture(used: number): HTMLCanvasElement {
  const sand = 14 * Math.min(1, used);
  return picture(32, 44, (pen) => {
    pen.fill(GLASS, WHITE);
    pen.within(GLASS, () => {
      pen.context.fillStyle = used > 1 ? RED : ORANGE;
      pen.context.fillRect(-12, sand - 14, 24, 14 - sand);
      pen.context.fillRect(-12, 17 - sand, 24, sand);
    });
    pen.line(GLASS);
    pen.line("M-12-18H12M-12 18H12", DARK_WOOD, 5);
  });
}

function drawStar(pen: Pen, share: number): void {
  pen.fill(BIG_STAR, WHITE);
  pen.within(BIG_STAR, () => pen.spot(0, 117 - 78 * clamp(share), 160, 84, GOLD));
  pen.line(BIG_STAR);
}

/** A team's star, which fills from the bottom. */
export const starPicture = (share: number): HTMLCanvasElement => picture(84, 84, (pen) => drawStar(pen, share));

/** The way to a team's goal: stars that fill one after another. */
export function starRowPicture(share: number): HTMLCanvasElement {
  return picture(STARS * 48, 48, (pen) => {
    for (const star of range(STARS))
      pen.at({ x: (star + 0.5 - STARS / 2) * 48, y: 1 }, () => drawStar(pen, share * STARS - star), 0.56);
  });
}
