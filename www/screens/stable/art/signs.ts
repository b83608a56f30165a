// The pictures on the wardrobe's drawers. Each is 100 by 100, and shows what the pony or rider has on now.

import { drawHair } from "../../../board/art/cast/head.js";
import { drawToken } from "../../../board/art/effects.js";
import { drawGift } from "../../../board/art/gifts/index.js";
import type { Look } from "../../../board/art/look.js";
import { GLOSS, INK, PINK, WHITE } from "../../../board/art/palette.js";
import { ovalPath, type Pen } from "../../../board/art/pen.js";
import { drawFace } from "../../../board/art/people.js";
import { discs, RAINBOW } from "../../../board/art/wardrobe/sketch.js";
import { ORIGIN } from "../../../board/maths.js";

type Sign = (pen: Pen, look: Look) => void;

function drawPalette(pen: Pen): void {
  pen.shape("M0-38C52-38 56 14 26 12C10 12 22 38-4 38C-56 36-56-38 0-38Z", "#f3d9ac");
  for (const [index, [x, y]] of [
    [-8, 22],
    [-27, 4],
    [-20, -18],
    [2, -23],
    [24, -13],
  ].entries())
    pen.oval(x, y, 9, 9, RAINBOW[index + (index > 1 ? 1 : 0)]);
}

export const SIGNS = {
  coat: drawPalette,
  markings(pen, { coat }) {
    const hide = ovalPath(0, 0, 38);
    pen.fill(hide, coat.colour);
    pen.within(hide, () =>
      pen.fill(discs(-18, -16, 12, 17, -6, 9, -6, 20, 11, 26, 26, 10, 10, -32, 7), coat.patch ?? WHITE),
    );
    pen.line(hide);
  },
  mane: (pen, look) => pen.at({ x: 22, y: -22 }, () => drawHair(pen, look, "tail"), 1.3),
  eyes(pen, { eyes }) {
    for (const x of [-21, 21]) {
      pen.oval(x, 0, 19, 24, WHITE);
      pen.spot(x + 2, 2, 14, 18, eyes.colour);
      pen.spot(x + 2, 0, 10, 13, INK);
      pen.spot(x - 2, -6, 5, 5, WHITE);
    }
  },
  tack: (pen, look) => drawToken(pen, look, 36),
  hats: (pen) => drawGift(pen, "crown"),
  finery: (pen) => drawGift(pen, "bow"),
  face(pen, { rider }) {
    pen.oval(0, 0, 37, 37, rider.skin);
    pen.at({ x: 0, y: -5 }, () => drawFace(pen, 0), 2.1);
  },
  hair(pen) {
    const comb = (): void => {
      pen.rod("M-34-6V18M-20-6V18M-6-6V18M8-6V18M22-6V18M35-6V18", PINK, 5);
      pen.box(-41, -20, 82, 19, 9, PINK);
    };
    pen.at(ORIGIN, comb, 1, -0.5);
  },
  helmet(pen, { rider }) {
    pen.oval(-4, -28, 8, 8, WHITE);
    pen.shape("M-38 26C-46-36 32-42 34 6Q47 8 46 18C24 10-8 10-38 26Z", rider.helmet);
    pen.line("M-25 4Q-21-11-7-14", GLOSS, 6);
  },
  jacket(pen, { rider }) {
    pen.shape("M-13-34H13L28-28 45 10 31 17 24 0V36H-24V0L-31 17-45 10-28-28Z", rider.jacket);
    pen.shape("M-13-34H13L0-12Z", WHITE);
    pen.line("M0 2h.1M0 18h.1", WHITE, 7);
  },
} satisfies Record<string, Sign>;
