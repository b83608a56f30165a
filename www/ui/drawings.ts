// The colourful little drawings on the doors of the menus. Each fits 100 by 100 about the origin.

import { HORSESHOE } from "../board/art/buildings.js";
import type { Look } from "../board/art/look.js";
import { BLUE, CREAM, GLOSS, GOLD, INK, LEAF, PINK, RED, SKY_BLUE, WHITE, WOOD } from "../board/art/palette.js";
import type { Pen } from "../board/art/pen.js";
import { drawPortrait } from "../board/art/portraits.js";
import { button, h } from "./dom.js";
import { picture } from "./pictures.js";

export type Drawing = (pen: Pen) => void;

export const mapAndPencil: Drawing = (pen) => {
  pen.shape("M-46-28L-16-36 14-28 42-36V34L14 42-16 34-46 42Z", CREAM);
  pen.rod("M-32 26H2C22 26 22 2 2 2H-18C-36 2-36-18-18-18H6", LEAF, 9);
  pen.rod("M-14 18V33M-8-6V9", RED, 4);
  pen.at(
    { x: 14, y: 2 },
    () => {
      pen.box(-8, -58, 16, 20, 6, PINK);
      pen.shape("M-8-46H8V-15H-8Z", GOLD);
      pen.shape("M-8-15H8L0 2Z", CREAM);
      pen.shape("M-2-4H2L0 1Z", INK);
    },
    1,
    0.55,
  );
};

export const ruleBook: Drawing = (pen) => {
  pen.box(-47, -24, 94, 62, 7, BLUE);
  pen.shape("M0-24Q-18-38-41-32V28Q-18 22 0 34Q18 22 41 28V-32Q18-38 0-24V34", WHITE);
  pen.box(-34, -14, 27, 27, 7, GOLD);
  pen.line("M-27-7h.1M-20.5-.5h.1M-14 6h.1", INK, 5);
  pen.line("M12-12C13-25 34-22 29-9Q27-5 21-2V3M21 13v.1", RED, 6);
};

export const cup: Drawing = (pen) => {
  pen.rod("M-24-30H-40Q-42-4-16 0M24-30H40Q42-4 16 0M0 8V28", GOLD, 7);
  pen.box(-23, 26, 46, 16, 5, WOOD);
  pen.shape("M-28-42H28Q30 12 0 14Q-30 12-28-42Z", GOLD);
  pen.line("M-19-34Q-19-14-14-5", GLOSS, 5);
  pen.at({ x: 2, y: -17 }, () => pen.line(HORSESHOE, RED, 5), 1.2);
};

export const rockingHorse: Drawing = (pen) => {
  pen.rod("M-27-2Q-42-4-39 12M16-37Q0-32 1-12", PINK, 9);
  pen.rod("M-17 8L-26 32M11 8L20 33", WHITE, 7);
  pen.shape("M-18-10H2Q6-30 16-35L17-46 25-36Q36-32 43-20Q42-8 24-15Q26 16 6 15H-18C-35 15-35-10-18-10Z", WHITE);
  pen.shape("M-17-11H1V0Q-8 10-17 0Z", BLUE);
  pen.line("M26-26v.1", INK, 5);
  pen.rod("M-43 24Q-2 52 41 24", RED, 7);
};

/** These two fill their square, and are shown in a round frame. A pony looks out over the half door. */
export const barn =
  (look: Look): Drawing =>
  (pen) => {
    pen.fill("M-50-50H50V50H-50Z", RED);
    pen.line("M-40-50V50M40-50V50M-20-50V0M0-50V0M20-50V0", "#0002", 2);
    pen.shape("M-35 50V-4A35 35 0 0 1 35-4V50Z", WHITE);
    pen.shape("M-29 50V-4A29 29 0 0 1 29-4V50Z", "#ffe9a8");
    pen.at({ x: 0, y: -2 }, () => drawPortrait(pen, look, "eager"), 0.72);
    pen.shape("M-44 28H44V54H-44Z", WOOD);
  };

export const farAway: Drawing = (pen) => {
  pen.fill("M-50-50H50V50H-50Z", SKY_BLUE);
  pen.shape("M-52 20L-22-32 8 20Z", "#9db4dd");
  pen.shape("M-31-16L-22-32-13-16-18-12-22-17-26-12Z", WHITE);
  pen.shape("M4 16V-6H20V-16H36V16Z", PINK);
  pen.shape("M17-16L28-38 39-16ZM1-6L10-22 19-6Z", RED);
  pen.shape("M-54 16Q0 0 54 16V54H-54Z", LEAF);
  pen.rod("M-4 52Q-34 32-2 27T24 13", CREAM, 8);
};

export const drawing = (draw: Drawing): HTMLCanvasElement => picture(100, 100, draw, 1.3);

/** A picture to tap, with its name on a sign below. */
export function door(art: HTMLElement, name: string, onTap: () => unknown, classes = ""): HTMLButtonElement {
  return button(`door ${classes}`.trim(), {}, onTap, art, h("span.sign", {}, name));
}
