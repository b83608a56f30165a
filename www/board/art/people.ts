// Those who have come to watch. They stand on the origin and face the viewer.

import { cycle } from "../maths.js";
import { CORAL, GOLD, INK, PINK, SKY_BLUE, WHITE, WOOD } from "./palette.js";
import { circlesPath, ovalPath, type Pen } from "./pen.js";
import { held, hops } from "./stir.js";

const SKINS = ["#fbd5b5", "#c48a60", "#f6cba4", "#a5704c", "#e6b386"];
/** Paler than any rider's. */
const CLOTHES = ["#f7a8bd", SKY_BLUE, "#ffdd7a", "#bfa8ee", WHITE, "#ffb382", "#86d6c4"];
const HAIR = [WOOD, "#f5cf70", "#6b524a", "#e8955a", "#6b524a", "#e6e1dc", "#96653f"];
/** A tuft, bunches, curls and a bun: what shows behind the head. */
const HAIRDOS = [
  "M-17 2C-24-10-16-22-4-20L0-25 4-20C16-22 24-10 17 2Z",
  "M-14-8C-32-16-30 16-17 4H17C30 16 32-16 14-8Z",
  "M-16 7A9 9 0 0 1-20-9A10 10 0 0 1-8-20A11 11 0 0 1 8-20A10 10 0 0 1 20-9A9 9 0 0 1 16 7Z",
  "M-19 14C-24-8-14-16-6-17C-12-30 12-30 6-17C14-16 24-8 19 14Z",
];

/** For a head of radius 17 about the origin. With `joy` over a half it laughs. */
export function drawFace(pen: Pen, joy: number): void {
  pen.fill(circlesPath([-11, 11].map((x) => [x, 7, 3.4])), `${PINK}b0`);
  if (joy > 0.5) {
    pen.line("M-9 2q3-5 6 0M3 2q3-5 6 0", INK, 1.8);
    pen.fill("M-5 6H5C5 15-5 15-5 6Z", "#9c3a3a");
  } else {
    pen.line("M-7 0v2M7 0v2", INK, 5.6);
    pen.line("M-8-1h.1M6-1h.1", WHITE, 2);
    pen.fill("M-4 7H4C4 13-4 13-4 7Z", "#9c3a3a");
  }
}

/** Drawn over a head of radius 17 about the origin. */
export type Hat = (pen: Pen, who: number) => void;

/** `who` is any whole number. Most hold out a flag on the side `facing`, if that is -1 or 1. */
export function drawPerson(pen: Pen, who: number, t: number, facing = 0, hat?: Hat): void {
  const [skin, hair, joy] = [cycle(SKINS, who), cycle(HAIR, who * 3), held(t)];
  pen.at({ x: 0, y: -14 * hops(t, 2 + (who % 2)) }, () => {
    pen.line("M-5-12V-2h-2M5-12V-2h2", "#6b5a66", 6);
    for (const side of [-1, 1]) {
      const flag = side === facing && who % 3 > 0;
      const arm = (): void => {
        if (flag) pen.shape("M16 3L26-32 44-18 22-16", who % 2 ? GOLD : CORAL);
        pen.rod("M0 0H17", skin, 4.5);
      };
      pen.at({ x: side * 8, y: -28 }, arm, side, side * (flag ? 0.25 - 0.5 * joy : 1 - 1.6 * joy));
    }
    pen.shape("M-8-34H8Q14-22 13-11Q0-8-13-11Q-14-22-8-34Z", cycle(CLOTHES, who * 2 + 1));
    pen.at(
      { x: 0, y: -48 },
      () => {
        pen.shape(cycle(HAIRDOS, who), hair);
        pen.shape(ovalPath(0, 0, 17, 16), skin);
        pen.fill(
          who % 2 ? "M-17-1C-18-22 18-22 17-1Q4-3 0-10Q-4-3-17-1Z" : "M-17-2C-17-22 17-22 17-2Q10-4 7-9Q-4-4-17-2Z",
          hair,
        );
        drawFace(pen, joy);
        hat?.(pen, who);
      },
      1.08,
      ((who % 3) - 1) * 0.14,
    );
  });
}

/** Who stands where, how tall, and on which side they hold a flag. */
const KNOTS = [
  [
    [-22, -5, 0.95, 0],
    [22, -3, 0.95, 0],
    [0, 5, 0.72, 0],
  ],
  [
    [-14, -3, 0.95, -1],
    [18, 4, 0.74, 1],
  ],
  [
    [16, -3, 0.86, 1],
    [-16, 3, 0.8, -1],
  ],
];

/** Two or three who have come together. */
export function drawKnot(pen: Pen, variety: number, t: number, hat?: Hat): void {
  const first = Math.floor(variety * 99);
  pen.shadow(-4, -1, 38, 8);
  cycle(KNOTS, first >> 2).forEach(([x, y, size, facing], index) => {
    pen.at({ x, y }, () => drawPerson(pen, first + index, t, facing, hat), size);
  });
}
