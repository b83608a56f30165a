// The pictures from which riders and options are picked. Each fits 100 by 100 about the origin.

import { drawPips } from "../../board/art/die.js";
import { drawHurdle } from "../../board/art/hurdle.js";
import { BLUE, CREAM, GOLD, GREEN, INK, PINK, RED, STAR, STRAW, WATER, WHITE, WOOD } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { range } from "../../board/maths.js";
import type { Face } from "../../engine/rules.js";
import type { Drawing } from "../../ui/drawings.js";

function smile(pen: Pen): void {
  pen.line("M-13 6v3M13 6v3", INK, 8);
  pen.line("M-10 22Q0 31 10 22", INK, 4);
}

export const person: Drawing = (pen) => {
  pen.oval(0, 8, 35, 35, "#f2bd8f");
  pen.shape("M-37-6C-37-52 37-52 37-6Z", RED);
  pen.rod("M-38-6H44", RED, 4);
  pen.line("M-23 20h.1M23 20h.1", PINK, 11);
  smile(pen);
};

export function robot(pen: Pen, colour: string): void {
  pen.rod("M0-20V-34M-42 10H42", WHITE, 7);
  pen.oval(0, -38, 7, 7, RED);
  pen.box(-35, -20, 70, 62, 15, colour);
  pen.box(-26, -7, 52, 41, 11, WHITE);
  smile(pen);
}

/** How well a computer rides, out of three. */
function stars(pen: Pen, won: number): void {
  for (const index of range(3))
    pen.at({ x: index * 32 - 32, y: 34 }, () => pen.shape(STAR, index < won ? GOLD : WHITE), 1.3);
}

export const novice: Drawing = (pen) => {
  pen.at({ x: 0, y: -6 }, () => robot(pen, WATER), 0.6, -0.16);
  stars(pen, 1);
};

export const champion: Drawing = (pen) => {
  const crowned = (): void => {
    robot(pen, BLUE);
    pen.shape("M-26-17L-32-45-14-34 0-48 14-34 32-45 26-17Z", GOLD);
  };
  pen.at({ x: 0, y: -11 }, crowned, 0.76);
  stars(pen, 3);
};

export const counting: Drawing = (pen) => {
  for (const [index, colour] of [RED, BLUE, GREEN].entries()) {
    const [x, y] = [index * 28 - 28, 22 - index * 22];
    pen.oval(x, y, 19, 19, colour);
    pen.number(index + 1, x, y, 23, WHITE);
  }
};

export const movingRail: Drawing = (pen) => {
  pen.at({ x: -12, y: 40 }, () => drawHurdle(pen, 2, 40), 0.56);
  pen.rod("M37-26V26M29-18L37-28 45-18M29 18L37 28 45 18", GREEN, 4);
};

export const jumpOff: Drawing = (pen) => {
  pen.rod("M32-14A35 35 0 1 0 32 14M36-36V-12H12", BLUE, 9);
};

export const sandGlass: Drawing = (pen) => {
  pen.shape("M-24-38Q-24-12-5 0Q-24 12-24 38H24Q24 12 5 0Q24-12 24-38Z", CREAM);
  pen.shape("M-15-18H15L0-3ZM-20 37Q0 6 20 37Z", STRAW);
  pen.rod("M-29-40H29M-29 40H29", WOOD, 7);
};

function die(pen: Pen, face: Face): void {
  pen.box(-31, -31, 62, 62, 13, WHITE);
  drawPips(pen, face);
}

export const oneDie: Drawing = (pen) => pen.at({ x: 0, y: 0 }, () => die(pen, 4), 1.1, -0.15);

export const twoDice: Drawing = (pen) => {
  pen.at({ x: -18, y: -17 }, () => die(pen, 3), 0.8, -0.2);
  pen.at({ x: 19, y: 18 }, () => die(pen, 6), 0.8, 0.15);
};

export const plus: Drawing = (pen) => {
  pen.oval(0, 0, 42, 42, GREEN);
  pen.line("M-21 0H21M0-21V21", WHITE, 12);
};

export const twoPeople: Drawing = (pen) => {
  for (const x of [-21, 19]) pen.at({ x, y: x / 2 }, () => person(pen), 0.62);
};
