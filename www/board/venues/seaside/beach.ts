// Who and what is found on the sand. Each stands on the origin, and animals face right.

import { drawFish } from "../../art/fish.js";
import {
  CORAL,
  CREAM,
  DARK_WOOD,
  GLOSS,
  GOLD,
  INK,
  ORANGE,
  PINK,
  SHADE,
  SKY_BLUE,
  WHITE,
  WOOD,
} from "../../art/palette.js";
import { circlesPath, ovalPath, type Pen } from "../../art/pen.js";
import { drawFace, drawPerson, type Hat } from "../../art/people.js";
import { circles } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { clamp, cycle, ease, hump, ORIGIN, TURN } from "../../maths.js";
import { drawPennant, drawSparkles, inTurn, PARTY } from "../parts/flourishes.js";
import { drawRock } from "./landmarks.js";

export const WET_SAND = "#eec377";

export const sunHat: Hat = (pen, who) => {
  pen.shape("M-27-9Q-16-13-14-18C-10-30 10-30 14-18Q16-13 27-9Q0-3-27-9Z", who % 2 ? CREAM : GOLD);
  pen.line("M-12-16Q0-13 12-16", who % 2 ? SKY_BLUE : CORAL, 4);
};

/** It scuttles each way, and snaps. */
export function drawCrab(pen: Pen, _variety: number, t: number): void {
  const shell = "#f7785c";
  pen.at({ x: 20 * swing(t, 2), y: 0 }, () => {
    pen.shadow(-2, 0, 30, 6);
    for (const side of [-1, 1]) {
      const half = (): void => {
        pen.at({ x: 0, y: -3 * hops(t, 12) }, () => pen.rod("M14-12L25-8 27 0M10-8L17-4 18 2", shell, 3));
        pen.rod("M18-22Q30-24 31-34", shell, 3.5);
        pen.at(
          { x: 31, y: -36 },
          () => pen.shape("M0 4C-14 0-10-16-3-18L0-7 6-17C14-10 12 2 0 4Z", shell),
          1 + 0.3 * hops(t, 6),
        );
        pen.rod("M8-28V-38", shell, 3);
        pen.oval(8, -41, 6.5, 7, WHITE);
        pen.spot(7, -41, 3.2, 3.8, INK);
      };
      pen.at(ORIGIN, half, side);
    }
    pen.oval(0, -19, 23, 14, shell);
    pen.line("M-7-20q7 8 14 0", INK, 2);
    pen.fill(circlesPath(circles(-14, -18, 3.5, 14, -18, 3.5)), PINK);
  });
}

function drawBeachBall(pen: Pen): void {
  pen.spot(0, 0, 17, 17, WHITE);
  pen.fill("M0-17A17 17 0 0 0 0 17C-9 8-9-8 0-17Z", CORAL);
  pen.fill("M0-17A17 17 0 0 1 0 17C9 8 9-8 0-17Z", "#4fb0de");
  pen.line(ovalPath(0, 0, 17));
}

export function drawBall(pen: Pen, _variety: number, t: number): void {
  pen.shadow(-1, 0, 15);
  pen.at({ x: 0, y: -16 - 50 * hops(t, 3) * (1 - t) }, () => drawBeachBall(pen), 1, 0.5 + ease(t) * TURN);
}

/** It tosses its ball, and claps. */
export function drawSeal(pen: Pen, _variety: number, t: number): void {
  const fur = "#b9c6d8";
  pen.shadow(-8, 0, 42, 8);
  pen.at({ x: -36, y: -10 }, () => pen.shape("M4 4L-18 0Q-12-6-8-7Q-12-14-8-22L8-4Z", fur), 1, swing(t, 5) / 2);
  pen.shape("M-38-8C-30-22-10-20-4-44H30C40-16 28 2 6 2H-22Q-40 2-38-8Z", fur);
  pen.spot(16, -16, 12, 15, "#e9eff7");
  pen.line("M-18-12h.1M-10-16h.1M-10-7h.1", SHADE, 5);
  for (const side of [-1, 1])
    pen.at(
      { x: 15 + side * 14, y: -18 },
      () => pen.shape("M-3-2C-4 12 4 22 16 19Q12 6 4-2", fur),
      side,
      1.3 * hops(t, 6),
    );
  pen.at({ x: 14, y: -48 - 3 * hops(t, 2) }, () => {
    pen.oval(0, 0, 21, 18, fur);
    pen.spot(0, 8, 10, 7, WHITE);
    drawFace(pen, held(t));
    pen.spot(0, 4, 3.4, 2.5, INK);
    pen.line("M-14 7l-11-1M-14 10l-10 4M14 7l11-1M14 10l10 4", INK, 1.2);
  });
  pen.at({ x: 14, y: -80 - 40 * hops(t, 2) }, () => drawBeachBall(pen), 0.85, ease(t) * TURN);
}

/** It takes off from its post, and comes back. */
export function drawGull(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 18);
  pen.box(-10, -36, 20, 38, 4, WOOD);
  pen.line("M-10-22L10-18M-10-15L10-11", CREAM, 3.5);
  pen.at({ x: 10 * swing(t, 1), y: -44 - 38 * hump(t) }, () => {
    pen.line("M-3-2V8h4M5-2V8h4", ORANGE, 2.4);
    pen.at({ x: 20, y: -27 }, () => pen.shape("M0-4Q14-4 16 3L0 4Z", GOLD), 1, -0.4 * hops(t, 3));
    pen.silhouette(["M-28-18L0-20 20-22C24-4 10 1 0 0C-12 0-20-8-28-18Z", ovalPath(11, -28, 11)], WHITE);
    pen.spot(14, -30, 2.2, 2.6, INK);
    const wing = (): void => {
      pen.shape("M2-4C2 10-18 10-34-6Q-14-8 2-4Z", "#b9c6d8");
      pen.fill("M-34-6L-22-7-20 4Q-28 0-34-6Z", INK);
    };
    pen.at({ x: 4, y: -13 }, wing, 1 + 0.2 * held(t), 1.4 * hops(t, 7));
  });
}

/** Another tower grows from it. */
export function drawSandcastle(pen: Pen, _variety: number, t: number): void {
  const tower = (): void => {
    pen.shape("M-17 0L-14-44h7v6h4v-6h6v6h4v-6h7L17 0Z", WET_SAND);
    pen.fill("M8-37H14L16-1H9Z", SHADE);
    pen.line("M0-26v5", DARK_WOOD, 5);
  };
  pen.shadow(-4, 2, 62, 10);
  pen.at({ x: 0, y: -34 - 30 * held(t) }, () => {
    pen.at({ x: 0, y: -36 }, () => drawPennant(pen, CORAL, swing(t, 5)), 0.8);
    pen.at(ORIGIN, tower, 0.85);
  });
  pen.at({ x: 0, y: -22 }, tower, 1.15 * held(t));
  pen.shape("M-34 2V-36h10v6h9v-6h10v6h10v-6h10v6h9v-6h10V2Z", WET_SAND);
  pen.shape("M-10 2V-10C-10-24 10-24 10-10V2Z", DARK_WOOD);
  for (const x of [-40, 40]) pen.at({ x, y: 4 - 8 * hops(t, 3) }, tower, 1.1);
}

/** The spade jumps in it. */
export function drawBucket(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 18);
  pen.at({ x: 4, y: -22 - 20 * hops(t, 2) }, () => pen.rod("M0 6L6-18M0-20L12-17", GOLD, 4));
  pen.shape("M-16-26H16L12 1H-12Z", "#4fb0de");
  pen.line("M-15-23Q0-2 15-23", WHITE, 2.5);
}

/** It is shut on an octopus, who wears the crown. */
export function drawChest(pen: Pen, _variety: number, t: number): void {
  const [open, skin] = [held(t), "#c590ee"];
  pen.spot(0, 0, 52, 11, WET_SAND);
  const octopus = (): void => {
    for (const side of [-1, 1])
      pen.at(
        { x: side * 12, y: 0 },
        () => pen.rod("M0 0C20 4 30-6 26-18Q24-26 33-26", skin, 8),
        side,
        0.4 * swing(t, 5),
      );
    pen.shape("M-18 8C-44-52 44-52 18 8Z", skin);
    pen.at({ x: 0, y: -18 }, () => drawFace(pen, 0), 1.15);
    pen.shape("M-11-34L-14-50-6-43 0-53 6-43 14-50 11-34Z", GOLD);
  };
  pen.at(
    { x: 0, y: -32 - 58 * open },
    () => {
      pen.shape("M-36 0C-36-30 36-30 36 0Z", WOOD);
      pen.line("M-20-2V-17M20-2V-17", GOLD, 6);
    },
    1,
    0.25 * swing(t, 2),
  );
  pen.at({ x: 0, y: -38 }, octopus, open);
  pen.box(-36, -32, 72, 34, 4, WOOD);
  pen.line("M-20-28V-2M20-28V-2", GOLD, 6);
  pen.box(-7, -36, 14, 17, 4, GOLD);
  pen.line("M0-30v5", INK, 3);
  for (const x of [-44, 42, 32]) pen.oval(x, 7 - x / 20, 6, 3.5, GOLD);
  pen.at({ x: 0, y: -60 }, () => drawSparkles(pen, t, 60));
}

/** It spins over someone who was dozing. */
export function drawParasol(pen: Pen, variety: number, t: number): void {
  const paint = cycle([CORAL, "#4fb0de", "#5fc6c0"], Math.floor(variety * 3));
  pen.fill("M-48-12H52L62 14H-58Z", PINK);
  pen.line("M-30-10L-36 12M0-10V12M32-10L39 12", WHITE, 7);
  pen.at({ x: 18, y: 4 }, () => drawPerson(pen, Math.floor(variety * 99), t), 0.85);
  const shade = (): void => {
    pen.rod("M0 0V-104", WHITE, 3);
    pen.shape("M-56-78C-46-116 46-116 56-78Q42-86 28-78Q14-86 0-78Q-14-86-28-78Q-42-86-56-78Z", paint);
    pen.shape("M0-106Q-22-100-28-78Q-14-86 0-78ZM0-106Q44-106 56-78Q42-86 28-78Q22-100 0-106Z", WHITE);
  };
  pen.at({ x: -26, y: -12 * hump(t) }, shade, 1, 0.2 + 0.2 * swing(t, 3));
}

/** About its middle. */
export function drawStar(pen: Pen, colour: string, joy = 0): void {
  pen.shape(
    "M-4-20Q0-27 4-20L8-10 20-9Q27-7 21-2L12 5 15 17Q15 24 9 20L0 14-9 20Q-15 24-15 17L-12 5-21-2Q-27-7-20-9L-8-10Z",
    colour,
  );
  pen.at({ x: 0, y: -2 }, () => drawFace(pen, joy), 0.6);
}

/** It turns a cartwheel. */
export function drawStarfish(pen: Pen, variety: number, t: number): void {
  const colour = cycle([ORANGE, PINK, "#c590ee"], Math.floor(variety * 3));
  pen.at({ x: 0, y: -18 - 22 * hump(t) }, () => drawStar(pen, colour, held(t)), 0.9, variety - 0.5 + ease(t) * TURN);
}

/** It opens on a pearl. */
export function drawClam(pen: Pen, _variety: number, t: number): void {
  pen.oval(0, -4, 18, 6, "#f3b9c8");
  pen.at({ x: 0, y: -7 - 16 * held(t) }, () => {
    pen.shape("M-6 2L-19-8C-18-28 18-28 19-8L6 2Z", "#fde3e6");
    pen.line("M-3-2L-10-16M0-2V-19M3-2L10-16", PINK, 2);
  });
  pen.at({ x: 0, y: -10 }, () => pen.oval(0, 0, 8, 8, WHITE), held(t));
}

export function drawRockPool(pen: Pen, _variety: number, t: number): void {
  const edge = "M-88 0C-90-26-50-34-20-30S50-40 76-22S90 22 44 26S-20 22-44 26S-86 18-88 0Z";
  pen.line(edge, "#ecd096", 16);
  pen.fill(edge, "#58cbe6");
  pen.at({ x: 0, y: 3 }, () => pen.fill(edge, "#8be3e4"), 0.88);
  pen.line("M-50 4h22M-38 12h24M30-10h22", "#ffffffb0", 3);
  pen.at(
    { x: 52, y: -26 },
    () => pen.line("M0 0q-8-10 0-18t-2-18M10 0q8-8 2-16t4-14", "#52b873", 5),
    1,
    swing(t, 3) / 3,
  );
  for (const [x, y, size] of circles(-62, -16, 0.7, -28, -24, 0.4, 70, -8, 0.55))
    pen.at({ x, y }, () => drawRock(pen), size);
  drawFish(pen, t);
}

export function drawDuneGrass(pen: Pen, _variety: number, t: number): void {
  pen.fill("M-40 4Q-20-14 4-12T42 4Z", "#f1d795");
  for (const [x, y, size] of circles(-14, -5, 0.75, 10, -6, 1)) {
    const blades = (): void =>
      pen.line("M0 0Q-2-20-8-38M3 0Q5-24 5-44M6 0Q11-16 19-32M-3 0Q-10-12-19-22", "#8fbf72", 3.4);
    pen.at({ x, y }, blades, size, swing(t, 4) / 3);
  }
}

export function drawBubbles(pen: Pen, t: number): void {
  inTurn(t, 5, (age, index) => {
    const bubble = (): void => {
      pen.spot(0, 0, 13, 13, `${PARTY[index]}70`);
      pen.line(ovalPath(0, 0, 13), WHITE, 2.5);
      pen.spot(-4, -5, 3, 3, GLOSS);
    };
    pen.at(
      { x: (((index * 2) % 5) - 2) * 17 * age + 8 * Math.sin(age * 8), y: -120 * age },
      bubble,
      clamp(age * 4) * (1.3 - index / 8),
    );
  });
}
