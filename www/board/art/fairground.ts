// Small things to find beside the track. Each stands on the origin.

import { clamp, ease, hump, range, TURN } from "../maths.js";
import { CORAL, CREAM, GLOSS, GOLD, PINK, SKY_BLUE, STRAW, WHITE, WOOD } from "./palette.js";
import type { Pen } from "./pen.js";
import { held, hops, swing } from "./stir.js";

/** The top one pops, and is blown up again. */
export function drawBalloons(pen: Pen, _variety: number, t: number): void {
  pen.line("M0-2V-16", WOOD, 7);
  [SKY_BLUE, GOLD, CORAL].forEach((colour, index) => {
    const popped = index > 1 && t > 0;
    const balloon = (): void => {
      pen.oval(0, -16, 14, 17, colour);
      pen.spot(-5, -22, 3, 5, GLOSS);
    };
    pen.at(
      { x: 0, y: -16 },
      () => {
        pen.line("M0 0Q-5-30 0-62", WHITE, 1.6);
        pen.at({ x: 0, y: index > 1 ? -62 : -50 }, balloon, popped ? ease(clamp(t * 2 - 1)) : 1);
      },
      1,
      [-0.3, 0.3, 0][index] * (1 + swing(t, 3) / 2),
    );
  });
  for (const shred of range(8))
    pen.at(
      { x: 0, y: -94 },
      () => pen.spot(12 + t * 70, 0, 6 * hump(t * 2.5), 3 * hump(t * 2.5), CORAL),
      1,
      (shred * TURN) / 8,
    );
}

/** The cake and the apples jump. */
export function drawPicnic(pen: Pen, _variety: number, t: number): void {
  const rug = "M-50-18H54L66 18H-62Z";
  pen.fill(rug, WHITE);
  pen.within(rug, () =>
    pen.line("M-40-22L-50 20M-13-22L-16 20M15-22L18 20M42-22L52 20M-66-9H66M-66 9H66", `${PINK}80`, 10),
  );
  pen.rod("M24-12C24-32 48-32 48-12", WOOD, 2);
  pen.shape("M19-13H53L49 8H23Z", STRAW);
  pen.line("M24-6H48M25 1H47", WOOD, 1.6);
  pen.at({ x: -10, y: 10 - 30 * hump(t) }, () => {
    pen.box(-13, -14, 26, 14, 4, CREAM);
    pen.line("M-9-11q3 5 6 0q3 5 6 0q3 5 6 0", PINK, 4);
    pen.oval(0, -17, 3, 3, CORAL);
  });
  for (const apple of [1, 2]) pen.oval(-26 - apple * 10, 4 + apple * 2 - 22 * hops(t, apple + 1), 5.5, 5.5, CORAL);
}

/** It sells ice cream, and piles the scoops higher. */
export function drawCart(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 42, 7);
  pen.rod("M-14-44V-90M34-36L48-44M26-16V0", WHITE, 2.5);
  pen.at(
    { x: -14, y: -82 },
    () => {
      pen.shape("M-36 0C-34-34 34-34 36 0a12 7 0 0 1-24 0H-12a12 7 0 0 1-24 0Z", PINK);
      pen.shape("M0-25Q12-18 12 0a12 7 0 0 1-24 0Q-12-18 0-25Z", WHITE);
    },
    1,
    -0.3 * held(t),
  );
  pen.box(-36, -48, 72, 36, 8, SKY_BLUE);
  pen.line("M-30-40H30", WHITE, 4);
  pen.shape("M16-58H32L24-32Z", STRAW);
  [PINK, CREAM, WOOD, WHITE].forEach((colour, scoop) => {
    pen.at(
      { x: 24 + scoop * 2 * swing(t, 2), y: -62 - scoop * 12 },
      () => pen.oval(0, 0, 10, 8, colour),
      scoop ? clamp(hump(t) * 4 - scoop) : 1,
    );
  });
  pen.oval(-14, -13, 13, 13, CREAM);
  pen.line("M-23-13H-5M-14-22V-4", WOOD, 2);
}
