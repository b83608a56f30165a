// The way to playing from other devices, for the menus that offer it.

import { LOOKS } from "../../board/art/look.js";
import { HEART, INK, RED } from "../../board/art/palette.js";
import { drawPortrait } from "../../board/art/portraits.js";
import type { Drawing } from "../../ui/drawings.js";

export const hasRelay = (host: HTMLElement): boolean => !!host.getAttribute("relay")?.trim();

/** Two ponies look at each other, each from its own tablet. */
export const twoTablets: Drawing = (pen) => {
  for (const [seat, side] of [-1, 1].entries()) {
    const tablet = (): void => {
      pen.box(-21, -29, 42, 60, 7, INK);
      pen.box(-19, -27, 38, 49, 5, LOOKS[seat].tack.colour);
      pen.spot(0, 26.5, 2.4, 2.4, "#fff");
      pen.transformed([-side * 0.42, 0, 0, 0.42, 0, 0], () => drawPortrait(pen, LOOKS[seat]));
    };
    pen.at({ x: side * 24, y: 12 }, tablet, 1, side * 0.1);
  }
  pen.at({ x: 0, y: -32 }, () => pen.shape(HEART, RED), 1.6);
};
