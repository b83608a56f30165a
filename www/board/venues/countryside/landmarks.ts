// What is seen over the hedge. Each stands on the origin.

import {
  BRICK,
  CORAL,
  CREAM,
  DARK_WOOD,
  GLOSS,
  GOLD,
  GREEN,
  INK,
  PINK,
  SHADE,
  SKY_BLUE,
  STRAW,
  WATER,
  WHITE,
  WOOD,
} from "../../art/palette.js";
import type { Pen } from "../../art/pen.js";
import { drawFace, drawPerson } from "../../art/people.js";
import { held, hops, swing } from "../../art/stir.js";
import { ease, hump, range, TURN } from "../../maths.js";
import { drawPuffs } from "../parts/flourishes.js";

/** The chimney puffs, and someone comes to the door. */
export function drawCottage(pen: Pen, variety: number, t: number): void {
  pen.shadow(-6, 0, 72, 8);
  pen.box(-58, -54, 116, 56, 3, CREAM);
  pen.box(24, -116, 17, 34, 2, BRICK);
  pen.shape("M-70-48C-66-84-54-100-40-100H40C54-100 66-84 70-48Q35-40 0-48Q-35-40-70-48Z", STRAW);
  pen.line("M-44-84l-4 16M-18-88l-2 20M10-86l1 18M38-86l5 18", "#d3a545", 2.5);
  pen.shape("M-11 2V-24C-11-38 11-38 11-24V2Z", GREEN);
  for (const x of [-35, 35]) {
    pen.box(x - 10, -33, 20, 19, 3, WATER);
    pen.at({ x, y: -23.5 }, () => pen.line("M0-8V8M-9 0H9", WHITE, 2));
    pen.at({ x, y: -12 }, () => pen.line("M-9 0h.1M0-1h.1M9 0h.1", PINK, 8));
  }
  pen.at({ x: 32, y: -120 }, () => drawPuffs(pen, t));
  pen.at({ x: 0, y: 4 }, () => drawPerson(pen, Math.floor(variety * 99), t), 0.7 * held(t));
}

export function drawWindmill(pen: Pen, _variety: number, t: number): void {
  pen.shadow(4, 0, 70, 11);
  pen.shape("M-54 2L-33-146H33L54 2Z", CREAM);
  pen.fill("M17-144H32L52 0H28Z", SHADE);
  pen.line("M-36-22h12M-26-74h12M14-34h12", "#ecd9b0", 7);
  pen.shape("M-41-142C-38-196 38-196 41-142Z", "#d9604c");
  pen.shape("M-14 2V-26C-14-44 14-44 14-26V2Z", GREEN);
  pen.rod("M-58-50H58M-58-64H58M-56-50V-64M-28-50V-64M0-50V-64M28-50V-64M56-50V-64", WOOD, 2.5);
  pen.oval(0, -92, 10, 10, WATER);
  for (const sail of range(4)) {
    const draw = (): void => {
      pen.box(22, 0, 88, 30, 3, WHITE);
      pen.line("M44 2V28M66 2V28M88 2V28M24 15H108", WOOD, 2);
      pen.rod("M0 0H112", DARK_WOOD, 3);
    };
    pen.at({ x: 0, y: -154 }, draw, 1, 0.66 + (sail / 4 + ease(t)) * TURN);
  }
  pen.oval(0, -154, 9, 9, GOLD);
}

/** A train crosses it, as far as there is line, and backs again. */
export function drawViaduct(pen: Pen, _variety: number, t: number): void {
  const arch = "H-24V-30C-24-62 24-62 24-30V0";
  for (const span of range(5))
    pen.at({ x: span * 72 - 144, y: 0 }, () => pen.fill(`M-37 0${arch}H37V-70H-37Z`, "#d9a184"));
  pen.line("M-180-70H180", "#f0cdb0", 9);
  pen.at({ x: 56 * swing(t, 1), y: -75 }, () => {
    pen.line("M-80-14H40", INK, 3);
    for (const [index, paint] of [GOLD, SKY_BLUE].entries())
      pen.at({ x: index * 70 - 88, y: -3 * hops(t, 6 + index) }, () => {
        pen.box(-30, -48, 60, 40, 6, paint);
        pen.box(-33, -53, 66, 8, 4, WHITE);
        for (const x of [-22, 4]) pen.box(x, -39, 18, 16, 3, WHITE);
        for (const x of [-17, 17]) pen.oval(x, -7, 7, 7, DARK_WOOD);
      });
    pen.shape("M84-44L80-68H102L98-44Z", "#5b5878");
    pen.box(50, -46, 60, 36, 14, "#3fa86c");
    pen.line("M66-44V-12M80-44V-12", GOLD, 3);
    pen.box(22, -62, 34, 52, 4, "#3fa86c");
    pen.box(17, -68, 44, 9, 4, CORAL);
    pen.box(30, -53, 18, 17, 3, WHITE);
    pen.shape("M100-14H112L122-1H100Z", CORAL);
    pen.oval(42, -13, 13, 13, CORAL);
    for (const x of [72, 92]) pen.oval(x, -8, 8, 8, CORAL);
    pen.fill("M70-76a9 9 0 0 1 6-16a11 11 0 0 1 19 3a7 7 0 0 1 0 13Z", WHITE);
    pen.at({ x: 88, y: -80 }, () => drawPuffs(pen, t));
  });
}

/** It floats, about its basket, and rises on its burner. */
export function drawBalloon(pen: Pen, _variety: number, t: number): void {
  pen.at(
    { x: 0, y: -30 * hump(t) },
    () => {
      pen.line("M-12-14L-15-44M12-14L15-44", INK, 1.6);
      pen.at(
        { x: 0, y: -21 },
        () => {
          pen.oval(0, 0, 17, 16, "#e6b386");
          drawFace(pen, held(t));
        },
        0.55,
      );
      pen.box(-15, -15, 30, 17, 4, WOOD);
      pen.shape("M-15-42C-84-104-40-138 0-138S84-104 15-42Z", CORAL);
      pen.shape("M-9-42C-46-104-22-138 0-138S46-104 9-42Z", CREAM);
      pen.shape("M-3-42C-16-104-8-138 0-138S16-104 3-42Z", GOLD);
      pen.line("M-38-104q3-14 14-20", GLOSS, 4);
    },
    1,
    0.12 * swing(t, 2),
  );
}
