// What is handed out. Each is a canvas that the style sheet sizes in the ponies' own units.

import { GLOSS, LEAF, ORANGE, PINK, RED, SHADE, STAR, WHITE } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import type { Pose } from "../../board/art/pony-rig.js";
import { drawCup, drawPlace } from "../../board/art/prizes.js";
import { carried, cycle, mix, ORIGIN } from "../../board/maths.js";
import { picture } from "../../ui/pictures.js";

/** The most CSS pixels that a unit is given. */
const SHARPNESS = 2;

function prize(name: string, width: number, height: number, draw: (pen: Pen) => void): HTMLCanvasElement {
  const canvas = picture(width, height, draw, SHARPNESS);
  canvas.className = name;
  return canvas;
}

function drawApple(pen: Pen): void {
  pen.shape("M0-8C18-18 24 6 9 18Q5 21 0 19Q-5 21-9 18C-24 6-18-18 0-8Z", RED);
  pen.line("M0-7Q0-14-3-18");
  pen.shape("M1-13Q4-23 14-20Q11-11 1-13Z", LEAF);
  pen.line("M-11 3Q-12-3-7-4", GLOSS, 3);
}

function drawCarrot(pen: Pen): void {
  pen.shape("M8-5Q3-18 10-20Q14-18 14-14Q22-21 22-11Q21-5 12-2Z", LEAF);
  pen.shape("M-21 19Q-12 0 1-8C10-11 18 0 12 7Q0 17-21 19Z", ORANGE);
  pen.line("M-8 3L-4 8M4 11L1 6", SHADE);
}

export const cup = (): HTMLCanvasElement => prize("cup", 84, 92, drawCup);

export const treat = (index: number): HTMLCanvasElement =>
  prize("treat", 44, 84, (pen) => {
    pen.rod("M0-6V38M-9 38H9", WHITE, 4);
    pen.at({ x: 0, y: -22 }, () => cycle([drawApple, drawCarrot], index)(pen), 0.8);
    pen.shape("M-18-10H18Q16 3 0 3T-18-10Z", PINK);
  });

/** On the pony's shoulder. As `pinned` goes from 0 to 1, it flies in from the viewer's hand. */
export function drawWornRosette(pen: Pen, { shift, drop, hop, pitch }: Pose, place: number, pinned: number): void {
  const { x, y } = carried({ x: shift, y: drop - hop - 50 }, pitch, { x: 22, y: 4 });
  const away = 1 - pinned ** 3;
  const draw = (): void => {
    drawPlace(pen, place, 0);
    pen.at(ORIGIN, () => pen.fill(STAR, place === 1 ? RED : ORANGE), 1.3);
  };
  pen.faded(pinned * 5, () => pen.at({ x: x + away * 20, y: y - away * 30 }, draw, mix(0.46, 1.2, away), away * 0.6));
}

export const numeral = (place: number): HTMLCanvasElement =>
  prize("numeral", 50, 60, (pen) => pen.number(place, 0, 0, 54));
