// Who performs on the turf. Each stands on the origin.

import { CORAL, CREAM, GLOSS, GOLD, INK, ORANGE, PINK, SHADE, SKY_BLUE, STAR, WHITE } from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { drawFace, drawPerson, type Hat } from "../../art/people.js";
import { circles, drawBloom, drawFoliage } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { clamp, cycle, ease, hump, ORIGIN, range, TURN } from "../../maths.js";
import { drawMusic, drawSparkles, drawSpray, PARTY } from "../parts/flourishes.js";
import { NAVY, STEEL } from "./landmarks.js";

export const fanCap: Hat = (pen, who) => {
  pen.shape("M-17-8C-17-29 17-29 17-8H29Q28-3 14-5Z", cycle(PARTY, who));
  pen.at({ x: 0, y: -15 }, () => pen.fill(STAR, WHITE), 0.55);
};

const shako: Hat = (pen) => {
  pen.oval(0, -41, 4.5, 8, WHITE);
  pen.shape("M-15-9L-17-35H17L15-9Z", "#f0604f");
  pen.rod("M-17-9H17", GOLD, 3);
  pen.spot(0, -23, 5, 5, GOLD);
};

function drawBandsman(pen: Pen, who: number, t: number, instrument: () => void): void {
  pen.shadow(0, 0, 24, 6);
  pen.at(
    { x: 0, y: -7 * hops(t, 6) },
    () => {
      drawPerson(pen, who, 0, 0, shako);
      instrument();
    },
    1,
    0.08 * swing(t, 3),
  );
  pen.at({ x: 14, y: -64 }, () => drawMusic(pen, t));
}

export function drawDrummer(pen: Pen, _variety: number, t: number): void {
  drawBandsman(pen, 1, t, () => {
    pen.box(-19, -28, 38, 24, 4, SKY_BLUE);
    pen.line("M-17-24l8 17 9-17 9 17 8-17", WHITE, 2);
    pen.oval(0, -28, 19, 5, WHITE);
    for (const side of [-1, 1])
      pen.at({ x: side * 24, y: -28 }, () => pen.rod("M0 0L-14-8", CREAM, 3), side, hops(t, side < 0 ? 9 : 11));
  });
}

export function drawTrumpeter(pen: Pen, _variety: number, t: number): void {
  drawBandsman(pen, 2, t, () =>
    pen.at(
      { x: 3, y: -38 },
      () => {
        pen.rod("M10 0v7h11v-7", GOLD, 2);
        pen.shape("M0-2H24Q32-3 38-11V11Q32 3 24 2H0Z", GOLD);
      },
      1 + 0.15 * hops(t, 5),
      -0.5 * held(t),
    ),
  );
}

export function drawTubaPlayer(pen: Pen, _variety: number, t: number): void {
  drawBandsman(pen, 3, t, () => {
    pen.rod("M22-46V-22C22-2-12-4-12-20S10-32 8-18", GOLD, 8);
    pen.at(
      { x: 22, y: -42 },
      () => {
        pen.shape("M-5 0Q-6-12-15-20H21Q7-12 6 0Z", GOLD);
        pen.oval(3, -21, 18, 6, ORANGE);
      },
      1 + 0.35 * hops(t, 4),
    );
  });
}

/** A lion in a team shirt, who turns a somersault. */
export function drawMascot(pen: Pen, _variety: number, t: number): void {
  const fur = "#ffd36b";
  pen.shadow(0, 0, 32, 7);
  pen.at(
    { x: 0, y: -54 - 44 * hump(t) },
    () => {
      pen.rod("M-14 36Q-38 40-38 20", fur, 4);
      pen.oval(-38, 17, 6, 8, ORANGE);
      for (const side of [-1, 1]) {
        pen.rod(side < 0 ? "M-9 34V46" : "M9 34V46", fur, 11);
        pen.oval(side * 13, 49, 12, 6, WHITE);
      }
      pen.rod("M-16 14L-30 24M16 14L34-2", fur, 10);
      pen.box(-20, 4, 40, 34, 12, "#8f6fe8");
      pen.at({ x: 0, y: 25 }, () => pen.fill(STAR, WHITE), 0.9);
      const mane = range(10).map((lock): [number, number, number] => [
        25 * Math.sin((lock * TURN) / 10),
        23 * Math.cos((lock * TURN) / 10) - 20,
        11,
      ]);
      pen.silhouette([circlesPath(mane)], ORANGE);
      for (const x of [-17, 17]) pen.oval(x, -38, 7, 7, fur);
      pen.oval(0, -20, 23, 21, fur);
      pen.spot(0, -11, 11, 8, CREAM);
      pen.at({ x: 0, y: -22 }, () => drawFace(pen, held(t)), 1.3);
      pen.spot(0, -17, 4, 3, INK);
    },
    1,
    ease(clamp(t * 1.4 - 0.2)) * TURN,
  );
}

/** About 84 high. */
export function drawCup(pen: Pen): void {
  pen.rod("M-24-74C-50-78-46-46-18-46M24-74C50-78 46-46 18-46", GOLD, 4.5);
  pen.shape("M-29-82H29C29-50 18-38 6-35V-24L17-16H-17L-6-24V-35C-18-38-29-50-29-82Z", GOLD);
  pen.line("M-20-74q0 16 8 26", GLOSS, 5);
  pen.at({ x: 2, y: -61 }, () => pen.fill(STAR, WHITE));
  pen.box(-24, -17, 48, 18, 4, NAVY);
}

/** A kitten has been asleep in it, and its tail hangs out. */
export function drawTrophy(pen: Pen, _variety: number, t: number): void {
  const fur = "#d9d4e6";
  pen.shadow(0, 0, 50, 8);
  pen.box(-46, -20, 92, 22, 4, WHITE);
  pen.line("M-38-9H38", PINK, 5);
  pen.at(
    { x: 0, y: -96 - 26 * held(t) - 6 * hops(t, 4) },
    () => {
      pen.oval(0, 20, 15, 16, fur);
      pen.shape("M-19-4L-20-25-6-15H6L20-25 19-4Z", fur);
      pen.fill("M-16-12V-19L-10-14ZM16-12V-19L10-14Z", PINK);
      pen.oval(0, 0, 21, 17, fur);
      drawFace(pen, t > 0.5 ? 1 : 0);
      pen.line("M0-16v5M-6-15l1 4M6-15l-1 4M-15 5l-11-2M-15 8l-10 3M15 5l11-2M15 8l10 3", INK, 1.3);
      pen.spot(0, 4, 2.6, 2, CORAL);
    },
    1.2 * held(t),
  );
  pen.at({ x: 0, y: -19 }, () => drawCup(pen));
  pen.at({ x: 14, y: -101 }, () => pen.rod("M0 0C6-10 20-6 16 14", fur, 5), 1, swing(t, 4) / 2);
  pen.at({ x: 0, y: -100 }, () => drawSparkles(pen, t, 56));
}

export function drawCheerleader(pen: Pen, variety: number, t: number): void {
  const who = Math.floor(variety * 50) * 2 + 1;
  pen.shadow(0, 0, 22, 5);
  drawPerson(pen, who, t);
  // At the ends of the arms, as a person holds them.
  const arm = 1 - 1.6 * held(t);
  for (const side of [-1, 1])
    pen.at(
      { x: side * (8 + 21 * Math.cos(arm)), y: -28 + 21 * Math.sin(side * arm) - 14 * hops(t, 3) },
      () =>
        pen.silhouette([circlesPath(circles(-5, -3, 5, 4, -5, 5, 6, 3, 5, -3, 5, 5, 0, 0, 5))], side < 0 ? PINK : GOLD),
      1,
      swing(t, 6),
    );
}

export function drawPhotographer(pen: Pen, _variety: number, t: number): void {
  pen.shadow(6, 0, 34, 6);
  pen.at({ x: -14, y: 0 }, () => drawPerson(pen, 4, 0, 0, fanCap));
  pen.line("M20-34L8 0M20-34V2M20-34L32 0", NAVY, 3);
  pen.box(14, -66, 14, 12, 3, WHITE);
  pen.box(2, -56, 38, 25, 5, "#5b5878");
  pen.oval(21, -43, 9, 9, SKY_BLUE);
  pen.spot(18, -46, 3, 3, WHITE);
  pen.at({ x: 21, y: -60 }, () => pen.fill(STAR, WHITE), 4 * hops(t, 3) ** 4, 0.4);
}

export function drawCannon(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 28, 6);
  pen.at(
    { x: 0, y: -16 },
    () => {
      pen.shape("M-13 4L-17-42H17L13 4Z", "#f0609c");
      pen.line("M-12-12L13-18M-13-28L14-34", GOLD, 5);
      pen.box(-20, -48, 40, 9, 4, WHITE);
    },
    1 + 0.25 * hump(t * 5),
    0.2,
  );
  pen.oval(0, -13, 13, 13, STEEL);
  pen.at({ x: 0, y: -13 }, () => pen.fill(STAR, NAVY), 0.8);
  for (const burst of [1, -0.6]) pen.at({ x: 10, y: -62 }, () => drawSpray(pen, t, 40, 90, PARTY), burst);
}

export function drawPlanter(pen: Pen, variety: number, t: number): void {
  pen.shadow(0, 0, 42, 6);
  drawFoliage(pen, circles(-24, -22, 13, 0, -26, 15, 24, -22, 13), ["#2f8f4e", "#3fa85c"]);
  for (const [x, y, size] of circles(-25, -27, 1, -8, -33, 1.1, 9, -25, 0.9, 25, -29, 1))
    drawBloom(pen, x, y, cycle([PINK, GOLD, WHITE], Math.floor(variety * 9) + (x > 0 ? 1 : 0)), size + 0.7 * held(t));
  pen.box(-38, -16, 76, 17, 4, WHITE);
  pen.line("M-30-5H30", SHADE, 2.5);
}

export function drawBanner(pen: Pen, variety: number, t: number): void {
  pen.shadow(0, 0, 14, 4);
  pen.at(
    ORIGIN,
    () => {
      pen.shape("M-8-18V-92C14-104 22-70 18-30Z", cycle(PARTY, Math.floor(variety * 60)));
      pen.at({ x: 5, y: -66 }, () => pen.fill(STAR, WHITE), 0.85);
      pen.rod("M-8 0V-92", WHITE, 2.5);
    },
    1,
    0.2 * swing(t, 4),
  );
}

export function drawConfetti(pen: Pen, t: number): void {
  drawSpray(pen, t, 50, 130, PARTY);
  drawSpray(pen, t, -30, 80, PARTY);
}
