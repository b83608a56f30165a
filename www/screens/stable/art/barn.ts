// The inside of a stall, in the pony's units from its hooves.

import { CREAM, DARK_WOOD, INK, PINK, RED, STRAW, WHITE, WOOD } from "../../../board/art/palette.js";
import type { Pen } from "../../../board/art/pen.js";
import { drawFace } from "../../../board/art/people.js";
import { held, swing } from "../../../board/art/stir.js";
import { RAINBOW } from "../../../board/art/wardrobe/sketch.js";
import { type Box, cycle, range, scatter } from "../../../board/maths.js";

const FLOOR = -24;
const DADO = -66;
const PLANK = 34;
const PLANKS = ["#f6d7a4", "#f2cf98", "#f8dcae", "#f0cb92"];
const SEAM = "#d9a96c";
const DARK_STRAW = "#dcae45";

const rectangle =
  (x: number, y: number, width: number, height: number) =>
  (path: CanvasPath): void =>
    path.rect(x, y, width, height);

/** Fills `view`. The boards low on the wall are painted a pale shade of `colour`. */
export function drawBarn(pen: Pen, view: Box, colour: string): void {
  const { x, y, width, height } = view;
  const first = Math.floor(x / PLANK);
  const planks = range(Math.ceil(width / PLANK) + 1).map((index) => first + index);
  for (const plank of planks) {
    const [left, random] = [plank * PLANK, scatter(plank)];
    pen.fill(rectangle(left, y, PLANK + 1, height), cycle(PLANKS, plank));
    pen.line(rectangle(left, y - 9, PLANK, height + 18), SEAM, 1.2);
    const grain = { x: left + 9 + random() * 14, y: DADO - 20 - random() * 170 };
    pen.at(grain, () =>
      pen.line(plank % 3 ? "M0-14Q2 0 0 14M5-4V9" : "M0-4C5-4 5 5 0 5S-4-4 0-4M0-16V-9M0 10V19", "#e4ba80", 1.2),
    );
  }
  pen.fill(rectangle(x, DADO, width, FLOOR - DADO), CREAM);
  pen.faded(0.42, () => pen.fill(rectangle(x, DADO, width, FLOOR - DADO), colour));
  for (const plank of planks) pen.line(rectangle(plank * PLANK, DADO, PLANK / 2, 60), "#4b32261c", 1.2);
  pen.fill(rectangle(x, DADO, width, 7), "#4b322618");
  pen.fill(rectangle(x, DADO - 4, width, 7), WHITE);
  pen.line(rectangle(x - 9, DADO - 4, width + 18, 7), SEAM, 1.2);

  pen.fill(rectangle(x, FLOOR, width, y + height - FLOOR), STRAW);
  for (const plank of planks) {
    const random = scatter(plank + 99);
    pen.at({ x: plank * PLANK, y: FLOOR + 1 }, () => pen.fill("M0 1L3-6 8-1 13-8 16-1 24-5 25-1 32-7 35 1Z", STRAW));
    for (const stalk of range(Math.ceil((y + height - FLOOR) / 13))) {
      const place = { x: (plank + random()) * PLANK, y: FLOOR + 5 + (stalk + random()) * 13 };
      pen.at(place, () => pen.line("M-6 0H6M-2 3L7 5", stalk % 2 ? DARK_STRAW : "#fce9a6", 1.4), 1, random() - 0.5);
    }
  }
  pen.spot(0, 2, 98, 17, "#fff3c070");
}

/** The floor of the hayloft along the top of `view`, with a brace in each corner. */
export function drawRafters(pen: Pen, { x, y, width }: Box): void {
  const brace = (): void => {
    pen.line("M-6 58L58-6", SEAM, 13);
    pen.line("M-6 58L58-6", "#e3b277", 10);
  };
  pen.at({ x, y }, brace);
  pen.at({ x: x + width, y }, brace, -1);
  pen.fill(rectangle(x, y, width, 17), "#4b322618");
  pen.fill(rectangle(x, y, width, 12), "#cf955c");
  for (const wisp of range(Math.ceil(width / 46))) {
    const random = scatter(wisp + 5);
    const place = { x: x + (wisp + random()) * 46, y: y + 11 };
    pen.at(place, () => pen.line("M-6 0L-8 7M-2 0V10M2 0L4 8M6 0L10 5", DARK_STRAW, 1.8), 0.7 + random() / 2);
  }
}

export function drawShelf(pen: Pen, { x, y, width, height }: Box): void {
  for (const along of [x + 14, x + width - 14])
    pen.at({ x: along, y }, () => pen.shape("M-3 4H3V13Q0 17-3 13Z", DARK_WOOD));
  pen.box(x, y, width, height, 3, WOOD);
}

/** 100 by 80. A mouse lives in it. */
export function drawBale(pen: Pen, t: number): void {
  const mouse = (): void => {
    for (const x of [-13, 13]) {
      pen.oval(x, -13, 10, 10, "#cfc6cf");
      pen.spot(x, -13, 5.5, 5.5, PINK);
    }
    pen.oval(0, 2, 16, 15, "#cfc6cf");
    pen.at({ x: 0, y: 0 }, () => drawFace(pen, held(t)), 0.8);
  };
  pen.at({ x: 12, y: -6 - held(t) * 26 }, mouse, 1, swing(t, 3) * 0.3);
  pen.box(-47, -14, 94, 52, 13, "#f7d35e");
  pen.line("M-38-2h10M-10 4H8M-36 22h9M-6 26h12M30 0h9M29 18h10M-8 14H0", DARK_STRAW, 2.6);
  pen.line("M-20-13Q-23 12-20 37M20-13Q23 12 20 37", RED, 3.5);
}

/** 300 by 100. */
export function drawGarland(pen: Pen, t: number): void {
  pen.line("M-148-34Q0 20 148-34", INK, 4);
  for (const flag of range(7)) {
    const along = (flag - 3) / 3.7;
    const place = { x: along * 148, y: -7 - 27 * along ** 2 };
    pen.at(
      place,
      () => pen.shape("M-17 0H17L0 42Z", cycle(RAINBOW, flag)),
      1,
      -along * 0.35 + swing(t, 2 + flag / 4) * 0.6,
    );
  }
}
