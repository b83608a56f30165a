// Who and what is found in the castle's grounds. Each stands on the origin.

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
  STAR,
  WHITE,
  WOOD,
} from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { drawFace, drawPerson, type Hat } from "../../art/people.js";
import { circles, drawBloom, drawFoliage } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { clamp, cycle, hump, ORIGIN, range } from "../../maths.js";
import { drawPennant, drawSparkles, inTurn, PARTY } from "../parts/flourishes.js";
import { LAMPLIGHT, WALL } from "./dusk.js";
import { crown, ROOFS } from "./landmarks.js";

export const STEEL = "#cfd8ea";
export const YEW: [string, string] = ["#2f7468", "#3f8c76"];

const jesterCap: Hat = (pen) => {
  for (const side of [-1, 1])
    pen.at(
      ORIGIN,
      () => {
        pen.shape("M0-9V-18C6-34 24-32 28-16Q18-22 17-7Z", side < 0 ? ROOFS[0] : ROOFS[1]);
        pen.oval(28, -14, 3.5, 3.5, GOLD);
      },
      side,
    );
};

const steeple: Hat = (pen, who) => {
  pen.line("M3-38Q22-36 22-14", "#ffffffb0", 4);
  pen.shape("M-14-11L3-39 14-11Q0-16-14-11Z", cycle(PARTY, who));
};

export const courtHat: Hat = (pen, who) => cycle([crown, steeple, jesterCap], who)(pen, who);

/** About its middle. */
export function drawShield(pen: Pen, colour: string): void {
  pen.shape("M-14-15H14V2Q12 14 0 19Q-12 14-14 2Z", colour);
  pen.fill(STAR, colour === GOLD ? WHITE : GOLD);
}

/** The visor flies up, and the armour rattles. */
export function drawKnight(pen: Pen, variety: number, t: number): void {
  const colour = ROOFS[variety < 0.5 ? 0 : 1];
  pen.shadow(0, 0, 28, 6);
  pen.at({ x: 0, y: -10 * hops(t, 4) }, () => {
    pen.rod("M27 0V-84", WOOD, 3);
    pen.at({ x: 27, y: -74 }, () => drawPennant(pen, colour, swing(t, 5)), 0.8);
    pen.rod("M-7-16V-3h-4M7-16V-3h4M10-36L26-32", STEEL, 7);
    pen.box(-15, -44, 30, 32, 9, STEEL);
    pen.at(
      { x: 0, y: -60 },
      () => {
        pen.shape("M0-18C-4-42-28-38-28-22Q-16-30-6-16Z", colour);
        pen.oval(0, 0, 21, 21, STEEL);
        pen.oval(0, 3, 15, 13, variety < 0.5 ? "#fbd5b5" : "#c48a60");
        pen.at({ x: 0, y: 1 }, () => drawFace(pen, held(t)), 0.85);
        pen.at({ x: 0, y: 12 - 26 * held(t) }, () => {
          pen.shape("M-20-6Q0-3 20-6Q18 10 0 10T-20-6Z", "#aab6d2");
          pen.line("M-8 0v5M0 0v6M8 0v5", INK, 2);
        });
      },
      1,
      0.15 * swing(t, 4),
    );
    pen.at({ x: -15, y: -26 }, () => drawShield(pen, colour));
  });
}

/** It wakes, and turns its head right over. */
export function drawOwl(pen: Pen, _variety: number, t: number): void {
  const feathers = "#c69a72";
  pen.shadow(0, 0, 30, 6);
  pen.shape("M-26 2Q-16-8-17-34H17Q16-8 26 2Z", DARK_WOOD);
  pen.oval(0, -34, 17, 5, "#d9b483");
  for (const side of [-1, 1])
    pen.at({ x: side * 16, y: -64 }, () => pen.oval(2, 12, 7, 15, WOOD), side, -1.7 * hops(t, 5));
  pen.oval(0, -54, 19, 21, feathers);
  pen.spot(0, -50, 12, 14, CREAM);
  pen.line("M-7-52l3 3 3-3M2-46l3 3 3-3", WOOD, 1.6);
  pen.line("M-7-34h.1M7-34h.1", ORANGE, 7);
  pen.at(
    { x: 0, y: -80 },
    () => {
      pen.shape("M-21-22L-9-15H9L21-22C32 24-32 24-21-22Z", feathers);
      for (const x of [-10, 10]) {
        pen.oval(x, -2, 9.5, 9.5, LAMPLIGHT);
        pen.spot(x, -2, 4.5 + 2 * held(t), 4.5 + 2 * held(t), INK);
        pen.spot(x - 2, -4, 1.6, 1.6, WHITE);
      }
      pen.shape("M-4 4H4L0 12Z", ORANGE);
    },
    1,
    1.3 * swing(t, 1),
  );
}

/** A small ghost lives down it, and is pleased to be found. */
export function drawWell(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 44, 8);
  pen.rod("M-30-30V-76M30-30V-76", WOOD, 5);
  pen.line("M0-76V-58", CREAM, 2);
  pen.shape("M-8-58H8L6-45H-6Z", WOOD);
  pen.shape("M-44-72L-28-98H28L44-72Z", ROOFS[1]);
  pen.box(-37, -34, 74, 36, 6, WALL);
  pen.line("M-26-20h12M0-20h12M-12-8h12M16-8h10", "#d9cce8", 7);
  pen.box(-40, -39, 80, 10, 5, "#d9cce8");
  const ghost = (): void => {
    pen.shape("M-22-6L-36-18-23-22C-26-62 26-62 23-22L36-18 22-6V12q-6 8-11 0q-5 8-11 0q-6 8-11 0q-5 8-11 0Z", WHITE);
    pen.at({ x: 0, y: -30 }, () => drawFace(pen, t > 0.5 ? 1 : 0), 1.25);
  };
  pen.at({ x: 18 * swing(t, 2), y: -40 - 40 * hump(t) }, ghost, 1.25 * held(t), 0.25 * swing(t, 2));
}

/** It leaps, and its crown leaps higher. */
export function drawFrog(pen: Pen, _variety: number, t: number): void {
  const skin = "#9fdc5c";
  pen.line("M-26 0H26", WALL, 34);
  pen.line("M-26 0H26", "#7fa0ea", 25);
  pen.spot(0, -1, 27, 8, "#4fae72");
  pen.at({ x: 0, y: -2 - 30 * hops(t, 2) }, () => {
    for (const x of [-16, 16]) pen.oval(x, -6, 9, 7, skin);
    pen.oval(0, -12, 15, 12, skin);
    pen.silhouette([circlesPath(circles(-11, -35, 8, 11, -35, 8)), "M-21-24C-21-40 21-40 21-24S-21-10-21-24Z"], skin);
    pen.fill(circlesPath(circles(-11, -35, 5.5, 11, -35, 5.5)), WHITE);
    pen.fill(circlesPath(circles(-10, -35, 3, 10, -35, 3)), INK);
    pen.line("M-10-24Q0-16 10-24", INK, 2);
    pen.at({ x: 0, y: -30 - 12 * hops(t, 2) }, () => crown(pen, 0), 0.65);
  });
}

/** The sword is drawn from it, and slides back. */
export function drawSwordInStone(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 36, 7);
  pen.at({ x: 0, y: -26 - 36 * held(t) }, () => {
    pen.shape("M-6-32H6V12L0 22-6 12Z", WHITE);
    pen.rod("M0-36V-50M-15-34H15", GOLD, 5);
    pen.oval(0, -54, 5.5, 5.5, ROOFS[0]);
  });
  pen.shape("M-34 2C-38-20-20-32 0-32S38-20 34 2Z", WALL);
  pen.line("M-22-14q4-9 14-10", GLOSS, 4);
  pen.at({ x: 0, y: -76 }, () => drawSparkles(pen, t, 44));
}

/** A jester is waiting in it. */
export function drawPavilion(pen: Pen, variety: number, t: number): void {
  const colour = ROOFS[variety < 0.5 ? 0 : 1];
  pen.shadow(-2, 0, 54, 8);
  pen.shape("M-40-56H40L46 2H-46Z", CREAM);
  pen.line("M-31-52L-35-3M31-52L35-3", colour, 10);
  pen.shape("M0-54Q-4-20-22 2H22Q4-20 0-54Z", LAMPLIGHT);
  pen.at({ x: 0, y: -94 }, () => drawPennant(pen, GOLD, swing(t, 4)), 0.7);
  pen.shape("M0-98Q-18-70-48-58q6 14 16 4q8 10 16 1q8 10 16 0q8 10 16 0q8 9 16-1q10 10 16-4Q18-70 0-98Z", colour);
  pen.at({ x: 0, y: 4 }, () => drawPerson(pen, 2, t, 0, jesterCap), 0.9 * held(t));
}

/** It swings, and burns brighter. */
export function drawLantern(pen: Pen, _variety: number, t: number): void {
  pen.spot(8, 0, 36, 10, "#ffe9a040");
  pen.spot(14, -62, 27 + 10 * held(t), 27 + 10 * held(t), "#ffe9a044");
  pen.line("M-8 0V-78C-8-94 14-94 14-82", "#4d4468", 4.5);
  pen.at(
    { x: 14, y: -82 },
    () => {
      pen.shape("M-10 10H10L7 31H-7Z", LAMPLIGHT);
      pen.shape("M-13 11L0 0 13 11Z", "#4d4468");
      pen.spot(0, 21, 3, 5, WHITE);
    },
    1,
    0.7 * swing(t, 3),
  );
}

/** A yew, clipped to a heart or to balls. */
export function drawTopiary(pen: Pen, variety: number, t: number): void {
  pen.shadow(0, 0, 22, 5);
  pen.line("M0-14V-50", DARK_WOOD, 5);
  pen.at({ x: 0, y: -8 * hops(t, 3) }, () => {
    if (variety < 0.5) drawFoliage(pen, circles(0, -44, 20, 0, -74, 14), YEW);
    else
      for (const tone of range(2))
        pen.at({ x: -2 * tone, y: -56 - 2 * tone }, () => pen.fill(HEART, YEW[tone]), 3.4 - tone * 0.6);
  });
  pen.shape("M-15-19H15L11 1H-11Z", WALL);
  pen.line("M-9-13H9", SHADE, 2.5);
}

export function drawRoses(pen: Pen, variety: number, t: number): void {
  pen.shadow(0, 0, 38, 6);
  drawFoliage(pen, circles(-23, -12, 15, 23, -12, 15, 0, -14, 18, -10, -27, 16, 12, -25, 15), YEW);
  for (const [x, y, size] of circles(-22, -15, 0.9, -7, -31, 1, 19, -21, 0.9, 1, -11, 0.8))
    drawBloom(pen, x, y, variety < 0.6 ? PINK : WHITE, size + 0.7 * held(t));
}

export function drawToadstools(pen: Pen, _variety: number, t: number): void {
  for (const [x, y, size] of circles(-10, 0, 1, 15, 4, 0.65))
    pen.at(
      { x, y },
      () => {
        pen.line("M0-2V-14", CREAM, 8);
        pen.at({ x: 0, y: -13 - 12 * hops(t, x < 0 ? 2 : 3) }, () => {
          pen.fill("M-16 0C-16-22 16-22 16 0Z", CORAL);
          pen.line("M-8-5h.1M1-11h.1M8-4h.1", WHITE, 4.5);
        });
      },
      size,
    );
}

export function drawFireflies(pen: Pen, t: number): void {
  inTurn(t, 6, (age, index) => {
    const [x, y, size] = [36 * age * Math.sin(age * 6 + index * 2), -124 * age, clamp(hump(age) * 2)];
    pen.spot(x, y, 15 * size, 15 * size, "#fff3a050");
    pen.spot(x, y, 5.5 * size, 5.5 * size, "#fffbd0");
  });
}
