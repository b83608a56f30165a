// Who is out in the snow. Each stands on the origin, and animals face right.

import { CORAL, CREAM, DARK_WOOD, GOLD, INK, ORANGE, PINK, SKY_BLUE, STRAW, WHITE, WOOD } from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { drawFace, drawPerson, type Hat } from "../../art/people.js";
import { circles } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { clamp, cycle, ease, hump, ORIGIN, range, TURN } from "../../maths.js";
import { drawCow } from "../parts/cow.js";
import { drawMusic, drawSpray, inTurn, PARTY } from "../parts/flourishes.js";
import { SNOW, SNOW_SHADE } from "./slopes.js";

export const ICE = "#b6e6f7";

export const bobbleHat: Hat = (pen, who) => {
  pen.oval(0, -29, 5.5, 5.5, WHITE);
  pen.shape("M-18-8C-18-32 18-32 18-8Z", cycle(PARTY, who));
  pen.box(-19, -13, 38, 8, 4, WHITE);
  pen.rod("M-10 17Q0 21 10 17l3 9", cycle(PARTY, who), 4.5);
};

/** He lifts his hat, and his head jumps after it. */
export function drawSnowman(pen: Pen, _variety: number, t: number): void {
  pen.spot(6, 1, 38, 8, SNOW_SHADE);
  for (const side of [-1, 1])
    pen.at(
      { x: side * 20, y: -40 },
      () => pen.line("M0 0L24-12M16-8l2-10M16-8l10 3", DARK_WOOD, 3.5),
      side,
      0.6 * swing(t, 3),
    );
  pen.oval(0, -25, 29, 27, SNOW);
  pen.fill("M26-32C30-6 6 4-14-4C6-4 22-12 26-32Z", SNOW_SHADE);
  pen.line("M0-32h.1M0-18h.1", INK, 6);
  pen.rod("M-17-49Q0-42 17-49M11-46l5 16", CORAL, 7);
  pen.at({ x: 0, y: -66 - 18 * hops(t, 2) }, () => {
    pen.oval(0, 0, 21, 19, SNOW);
    pen.at({ x: 0, y: -1 }, () => drawFace(pen, held(t)), 1.1);
    pen.shape("M0 0L21 4 0 7Z", ORANGE);
  });
  pen.at(
    { x: -2, y: -82 - 46 * hump(t) },
    () => {
      pen.box(-13, -24, 26, 24, 3, "#5b5878");
      pen.line("M-10-6H10", GOLD, 5);
      pen.box(-22, -3, 44, 6, 3, "#5b5878");
    },
    1,
    ease(t) * TURN - 0.12,
  );
}

function drawBoulder(pen: Pen): void {
  pen.spot(6, 1, 46, 8, SNOW_SHADE);
  pen.shape("M-42 2L-34-26-16-34H24L38-20 42 2Z", "#9aa6cc");
  pen.shape("M-37-24Q-34-39-16-38H24Q38-34 39-20Q28-16 22-25Q8-16-2-25Q-22-14-37-24Z", SNOW);
}

/** It springs about on its rock. */
export function drawGoat(pen: Pen, _variety: number, t: number): void {
  const coat = "#e6c9a2";
  drawBoulder(pen);
  pen.at(
    { x: 0, y: -33 - 30 * hops(t, 3) },
    () => {
      pen.rod("M-18-14V-2M-9-14V-1M7-14V-2M15-14V-1", coat, 4);
      pen.shape("M-22-30L-32-40-26-24Z", coat);
      pen.box(-26, -35, 50, 25, 12, coat);
      pen.at(
        { x: 20, y: -42 },
        () => {
          for (const side of [-1, 1]) {
            pen.at(ORIGIN, () => pen.shape("M3-14C4-34 24-36 26-22C18-28 13-22 12-12Z", "#8a7468"), side);
            pen.oval(side * 21, -2, 9, 4.5, coat);
          }
          pen.shape("M-7 14L0 30 7 14Z", WHITE);
          pen.oval(0, 0, 16, 17, coat);
          pen.spot(0, 9, 9, 7, WHITE);
          drawFace(pen, held(t));
        },
        0.85,
        0.3 * swing(t, 3),
      );
    },
    1,
    0.25 * swing(t, 1.5),
  );
}

/** Only its head shows, until it stands up to whistle. */
export function drawMarmot(pen: Pen, _variety: number, t: number): void {
  const fur = "#c99560";
  pen.spot(0, -6, 24, 8, "#7d86b4");
  pen.within("M-40-120H40V-4H-40Z", () =>
    pen.at({ x: 0, y: -26 - 26 * held(t) - 6 * hops(t, 4) }, () => {
      pen.oval(0, 30, 19, 28, fur);
      pen.spot(0, 32, 11, 18, CREAM);
      for (const x of [-13, 13]) {
        pen.oval(x, -13, 5.5, 5.5, fur);
        pen.oval(x * 0.8, 19, 5, 4, fur);
      }
      pen.oval(0, 0, 19, 16, fur);
      pen.spot(0, 8, 10, 7, CREAM);
      drawFace(pen, held(t));
      pen.spot(0, 4, 3.2, 2.4, INK);
      pen.line("M0 9v2", WHITE, 4.5);
    }),
  );
  pen.spot(3, 2, 34, 7, SNOW_SHADE);
  pen.fill(circlesPath(circles(-22, -4, 8, -8, -1, 8, 8, -1, 8, 22, -4, 8)), SNOW);
}

export function drawBellCow(pen: Pen, variety: number, t: number): void {
  drawCow(pen, variety, t);
  pen.at(
    { x: 24, y: -33 },
    () => {
      pen.oval(0, 20, 3.5, 3.5, DARK_WOOD);
      pen.shape("M-6 1H6L11 18H-11Z", GOLD);
      pen.rod("M-11-2Q0 4 11-2", CORAL, 3);
    },
    1,
    0.7 * swing(t, 4),
  );
}

/** About 56 high. */
export function drawPenguin(pen: Pen, t: number): void {
  const coat = "#566088";
  for (const side of [-1, 1]) {
    pen.oval(side * 8, -2, 7, 3.5, ORANGE);
    pen.at({ x: side * 16, y: -30 }, () => pen.oval(3, 8, 5, 12, coat), side, -(0.4 + 1.2 * held(t)));
  }
  pen.shape("M0-56C26-56 28-3 0-3S-26-56 0-56Z", coat);
  pen.fill("M0-42C10-54 18-40 14-28C20-2-20-2-14-28C-18-40-10-54 0-42Z", WHITE);
  pen.at({ x: 0, y: -39 }, () => drawFace(pen, held(t)), 0.8);
  pen.shape("M-5-35H5L0-29Z", ORANGE);
  pen.rod("M-16-25Q0-19 16-25", PINK, 3.5);
}

/** A penguin skates across it, with a twirl. */
export function drawRink(pen: Pen, _variety: number, t: number): void {
  const edge = "M-92 0C-94-26-50-34-16-31S56-38 80-22S92 22 46 27S-20 24-46 27S-90 18-92 0Z";
  pen.line(edge, SNOW_SHADE, 14);
  pen.fill(edge, ICE);
  pen.line("M-66 10l22-22M-52 14l14-14M50 4l16-16", "#ffffffc0", 4);
  pen.line("M-30 8C-70-16 60-18 44 10S-10-4-30 8", "#8fcdea", 2);
  const twirl = Math.cos(ease(t) * TURN * 2);
  pen.transformed([Math.sign(twirl) * (0.4 + 0.6 * Math.abs(twirl)) * 1.2, 0, 0, 1.2, 56 * swing(t, 1), 8], () =>
    drawPenguin(pen, t),
  );
}

export function drawAlphorn(pen: Pen, _variety: number, t: number): void {
  pen.spot(0, 1, 66, 8, SNOW_SHADE);
  const hat: Hat = () => {
    pen.rod("M10-18L20-34", CORAL, 3);
    pen.shape("M-24-9L-13-14-8-30H8L13-14 24-9Z", "#4fa878");
  };
  pen.at({ x: -46, y: 0 }, () => drawPerson(pen, 5, 0, 0, hat), 1.1);
  pen.at({ x: -42, y: -43 }, () => {
    pen.shape("M0-2L72 30Q84 34 86 14L108 24Q98 54 68 41L-1 2Z", STRAW);
    pen.line("M24 9l-2 5M48 20l-3 8", CORAL, 4);
    pen.at({ x: 97, y: 18 }, () => pen.oval(0, 0, 13, 6, WOOD), 1 + 0.4 * hops(t, 3), 0.42);
  });
  pen.at({ x: 50, y: -36 }, () => drawMusic(pen, t));
}

/** It rocks, and throws up snow. */
export function drawSledge(pen: Pen, variety: number, t: number): void {
  pen.spot(2, 1, 44, 7, SNOW_SHADE);
  pen.at(
    { x: 20 * swing(t, 1), y: 0 },
    () => {
      pen.at({ x: -4, y: -8 }, () => drawPerson(pen, Math.floor(variety * 99), t, 0, bobbleHat), 0.85);
      pen.rod("M-20-14V-2M14-14V-2M-34-2H28C44-2 44-22 32-20", CORAL, 3.5);
      pen.box(-32, -20, 60, 9, 4, WOOD);
    },
    1,
    -0.15 * swing(t, 1),
  );
  pen.at({ x: -20, y: 0 }, () => drawSpray(pen, t, 40, 30, [SNOW_SHADE]));
}

export function drawSnowballs(pen: Pen, _variety: number, t: number): void {
  pen.spot(3, 1, 28, 6, SNOW_SHADE);
  for (const [x, y, size] of circles(-12, -10, 12, 12, -10, 12, 0, -28 - 30 * hops(t, 2), 11)) {
    pen.oval(x, y, size, size, SNOW);
    pen.spot(x + 3, y + 4, 6, 4, SNOW_SHADE);
  }
}

/** Purple flowers, up through the snow. */
export function drawCrocuses(pen: Pen, _variety: number, t: number): void {
  pen.spot(2, 1, 26, 5, SNOW_SHADE);
  for (const [x, y, size] of circles(-14, 0, 0.8, 15, 1, 0.7, 0, 3, 1))
    pen.at(
      { x, y },
      () => {
        pen.line("M0 0V-14M0 0L-7-10M0 0L7-9", "#4fa878", 2.6);
        pen.fill("M0-11C-10-12-10-24-8-28L-3-23 0-30 3-23 8-28C10-24 10-12 0-11Z", x < 0 ? GOLD : "#a98af0");
      },
      size + 0.6 * held(t),
    );
}

export function drawFlurry(pen: Pen, t: number): void {
  inTurn(t, 5, (age, index) => {
    const flake = (): void => {
      for (const arm of range(6))
        pen.at(
          ORIGIN,
          () => pen.line("M0 0V-14M-4-12L0-8 4-12", index % 2 ? SKY_BLUE : "#6fa3e6", 2.4),
          1,
          (arm * TURN) / 6,
        );
    };
    pen.at({ x: (((index * 2) % 5) - 2) * 20 * age, y: -120 * hump(age * 0.65) }, flake, clamp(hump(age) * 2), age * 3);
  });
}
