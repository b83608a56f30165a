// What rises over the stands. Each stands on the origin, but a firework and the airship are about it.

import {
  CORAL,
  CREAM,
  DARK_WOOD,
  GLOSS,
  GOLD,
  HEART,
  INK,
  ORANGE,
  PINK,
  SHADE,
  SKY_BLUE,
  STAR,
  WHITE,
} from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { drawFace } from "../../art/people.js";
import { held, hops, swing } from "../../art/stir.js";
import { clamp, cycle, ease, hump, ORIGIN, range, TURN } from "../../maths.js";
import { drawSparkles, inTurn, PARTY } from "../parts/flourishes.js";

export const STEEL = "#c9cdf0";
export const NAVY = "#343878";
const FLAME = "M0 0C-42 0-46-36-26-62Q-24-46-14-44C-20-72-4-88 8-104C8-78 26-76 26-52Q34-56 34-66C52-34 40 0 0 0Z";

/** It roars up, and laughs. */
export function drawFlame(pen: Pen, _variety: number, t: number): void {
  pen.spot(0, -190, 76, 76, "#ffb84a28");
  pen.spot(0, -190, 56, 56, "#ffd86a38");
  pen.transformed([1 + 0.15 * held(t), 0, 0.22 * swing(t, 5), 1 + 0.5 * held(t), 0, -146], () => {
    pen.shape(FLAME, "#ff7a3c");
    pen.at(ORIGIN, () => pen.fill(FLAME, "#ffd84a"), 0.72);
    pen.at({ x: 1, y: -32 }, () => drawFace(pen, held(t)), 1.3);
  });
  pen.shape("M-30-20L-14-122H14L30-20Z", WHITE);
  pen.fill("M6-120H13L28-22H14Z", SHADE);
  pen.shape("M-60-154H60C56-108-56-108-60-154Z", GOLD);
  pen.box(-66, -160, 132, 12, 6, "#ffdf7e");
  pen.line("M-40-138q8 9 22 11", GLOSS, 5);
  pen.at({ x: 0, y: -70 }, () => pen.shape(STAR, GOLD), 1.3);
  pen.box(-48, -26, 96, 14, 4, STEEL);
  pen.box(-64, -13, 128, 15, 4, WHITE);
  pen.at({ x: 0, y: -220 }, () => drawSparkles(pen, t, 80));
}

/** A pony's face from the front, about the origin. */
function drawPonyFace(pen: Pen, coat: string, mane: string, joy: number): void {
  pen.shape("M-15-6Q-22-32-4-16H4Q22-32 15-6Z", coat);
  pen.oval(0, 0, 18, 18, coat);
  pen.at({ x: 0, y: -2 }, () => drawFace(pen, joy));
  pen.oval(0, 13, 13, 9, CREAM);
  pen.line("M-5 10v1M5 10v1M-5 15q5 5 10 0", INK, 1.6);
  pen.shape("M-11-14Q0-28 11-14Q7-5 1-9Q-6-6-11-14Z", mane);
}

/** The pony on it is delighted to be seen. */
export function drawScreen(pen: Pen, _variety: number, t: number): void {
  const glass = "M-104-226H104V-106H-104Z";
  pen.rod("M-70 0V-100M70 0V-100M-70-40L70-96M70-40L-70-96", STEEL, 6);
  pen.box(-118, -240, 236, 148, 14, "#5a5fc0");
  pen.shape(glass, "#7fd8f5");
  pen.within(glass, () => {
    for (const ray of range(8))
      pen.at({ x: 0, y: -160 }, () => pen.fill("M0 0L140-28V28Z", "#c4f0ff"), 1, (ray / 8 + ease(t)) * TURN);
    pen.at(
      { x: 0, y: -162 },
      () => drawPonyFace(pen, "#e8a05c", DARK_WOOD, held(t)),
      2.2 + 0.5 * hops(t, 3),
      0.25 * swing(t, 3),
    );
    for (const x of [-74, 74]) pen.at({ x, y: -164 }, () => pen.shape(HEART, PINK), 1.7 + hops(t, 6));
  });
  for (const odd of [0, 1]) {
    const bulbs = range(5).flatMap((bulb) =>
      [-233, -99].map((y): [number, number, number] => [bulb * 44 + odd * 22 - 99, y, 3.6]),
    );
    pen.fill(circlesPath(bulbs), Math.round(t * 12 + odd) % 2 ? WHITE : GOLD);
  }
}

/** Its lamps run through the colours. */
export function drawFloodlight(pen: Pen, _variety: number, t: number): void {
  pen.fill("M-36-210L-70 0H70L36-210Z", "#fffbe022");
  pen.spot(0, -226, 66, 50, "#fffbe02c");
  pen.rod("M0 0V-204", STEEL, 7);
  pen.box(-44, -254, 88, 56, 9, "#8f96d6");
  for (const lamp of range(6)) {
    const colour = held(t) > 0.3 ? cycle(PARTY, lamp + Math.floor(t * 10)) : "#fffef0";
    pen.spot((lamp % 3) * 27 - 27, lamp < 3 ? -239 : -213, 11, 11, colour);
  }
}

function drawBurst(pen: Pen, colour: string): void {
  for (const ray of range(12))
    pen.at(
      ORIGIN,
      () => {
        pen.line(ray % 2 ? "M12 0H28" : "M16 0H38", colour, 3.6);
        pen.spot(ray % 2 ? 36 : 46, 0, 2.8, 2.8, WHITE);
      },
      1,
      (ray * TURN) / 12,
    );
}

/** It bursts again and again, in other colours. */
export function drawFirework(pen: Pen, variety: number, t: number): void {
  const first = Math.floor(variety * 60);
  pen.at(ORIGIN, () => drawBurst(pen, cycle(PARTY, first)), 1 - held(t));
  inTurn(t, 4, (age, index) => {
    const place = { x: index % 2 ? 14 : -14, y: -6 - (index >> 1) * 20 };
    pen.faded(clamp((1 - age) * 3), () =>
      pen.at(place, () => drawBurst(pen, cycle(PARTY, first + index + 1)), 1.15 * Math.sqrt(age)),
    );
  });
}

export function drawAirship(pen: Pen, _variety: number, t: number): void {
  pen.at(
    { x: 16 * swing(t, 1), y: -14 * hump(t) },
    () => {
      pen.shape("M-40 0L-74-26-68 0-74 26Z", CORAL);
      pen.box(-14, 20, 36, 17, 6, GOLD);
      pen.line("M-4 30h.1M12 30h.1", NAVY, 6);
      pen.oval(4, 0, 64, 27, WHITE);
      pen.line("M-50 8Q4 26 58 8", SKY_BLUE, 5);
      for (const star of range(3))
        pen.at({ x: star * 28 - 24, y: -5 }, () => pen.fill(STAR, [PINK, ORANGE, SKY_BLUE][star]), 1.1, ease(t) * TURN);
    },
    1,
    0.15 * swing(t, 2),
  );
}
