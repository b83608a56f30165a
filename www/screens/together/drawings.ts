// The cheers, and the signs of who has a seat. Each fits 100 by 100 about the origin.

import {
  BLUE,
  CREAM,
  GLOSS,
  GOLD,
  GREEN,
  HEART,
  INK,
  PINK,
  RED,
  SLATE,
  STAR,
  WATER,
  WHITE,
} from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import type { Cheer } from "../../play/party/company.js";
import type { Drawing } from "../../ui/drawings.js";
import { robot } from "../parts/drawings.js";
import type { SeatState } from "./seats.js";

/** A small figure at a large size, with the outline of all the others. */
function enlarged(pen: Pen, figure: string, scale: number, down: number, colour: string): void {
  const path = new Path2D();
  path.addPath(new Path2D(figure), new DOMMatrix().translate(0, down).scale(scale));
  pen.shape(path, colour);
}

function face(pen: Pen): void {
  pen.oval(0, 0, 43, 43, GOLD);
  pen.spot(-29, 8, 8, 6, PINK);
  pen.spot(29, 8, 8, 6, PINK);
}

export const CHEER_DRAWINGS: Record<Cheer, Drawing> = {
  heart(pen) {
    enlarged(pen, HEART, 4.6, -1, RED);
    pen.line("M-29-12Q-30-24-20-26", GLOSS, 7);
  },
  star(pen) {
    enlarged(pen, STAR, 4.3, 4, GOLD);
    pen.line("M-9-2v.1M9-2v.1", INK, 6);
    pen.line("M-8 9Q0 17 8 9", INK, 4);
  },
  laugh(pen) {
    face(pen);
    pen.line("M-25-10Q-17-23-9-10M9-10Q17-23 25-10", INK, 5);
    pen.shape("M-21 4H21Q19 31 0 31T-21 4Z", INK);
    pen.spot(0, 23, 10, 6, PINK);
  },
  wow(pen) {
    face(pen);
    for (const x of [-15, 15]) {
      pen.oval(x, -11, 10, 12, WHITE);
      pen.spot(x, -9, 4.5, 5.5, INK);
    }
    pen.oval(0, 20, 9, 12, INK);
  },
};

function waves(pen: Pen): void {
  pen.line("M-27-9Q0-34 27-9M-15 7Q0-7 15 7", WHITE, 10);
  pen.spot(0, 23, 8, 8, WHITE);
}

export const SEAT_DRAWINGS: Record<SeatState, Drawing> = {
  here(pen) {
    pen.oval(0, 0, 46, 46, CREAM);
    pen.shape("M-24 28V-4L0-27 24-4V28Z", RED);
    pen.box(-7, 8, 14, 20, 3, WHITE);
  },
  connected(pen) {
    pen.oval(0, 0, 46, 46, GREEN);
    waves(pen);
  },
  away(pen) {
    pen.oval(0, 0, 46, 46, "#3d4f7c");
    pen.fill("M2-31A31 31 0 1 0 30 11 25 25 0 0 1 2-31Z", GOLD);
  },
  offered(pen) {
    pen.oval(0, 0, 46, 46, BLUE);
    pen.box(-29, -20, 58, 40, 6, WHITE);
    pen.line("M-26-16L0 5 26-16", INK, 5);
  },
  computer(pen) {
    pen.oval(0, 0, 46, 46, CREAM);
    pen.at({ x: 0, y: 0 }, () => robot(pen, WATER), 0.72);
  },
};

/** This device has no connection. */
export const cutOff: Drawing = (pen) => {
  pen.oval(0, 0, 46, 46, SLATE);
  waves(pen);
  pen.rod("M-27 27L27-27", RED, 8);
};
