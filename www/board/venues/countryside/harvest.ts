// What the harvest brings out. Each stands on the origin, and faces right.

import type { Standard } from "../../art/hurdle.js";
import {
  CORAL,
  DARK_WOOD,
  GLOSS,
  GOLD,
  GREEN,
  INK,
  ORANGE,
  PINK,
  SHADE,
  SKY_BLUE,
  STRAW,
  WHITE,
  WOOD,
} from "../../art/palette.js";
import { type Circle, circlesPath, type Pen } from "../../art/pen.js";
import { drawFace, drawPerson, type Hat } from "../../art/people.js";
import { circles, drawFoliage } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { clamp, cycle, ease, hump, range, TURN } from "../../maths.js";
import { drawPuffs, drawSpray, inTurn } from "../parts/flourishes.js";

const MUD = "#96683f";
const AUTUMN: [shade: string, light: string][] = [
  ["#e8843c", "#f7a24c"],
  ["#d9604c", "#ee7c5c"],
  ["#e0ac34", "#f5c94c"],
  ["#7fb04c", "#9cc85c"],
];
const LEAF = "M0-9C8-5 8 5 0 9C-8 5-8-5 0-9Z";

export const strawHat: Hat = (pen, who) => {
  pen.shape("M-12-12L-10-27H10L12-12Z", STRAW);
  pen.line("M-10-16H10", who % 2 ? CORAL : GREEN, 4);
  pen.rod("M-24-11H24", STRAW, 3);
};

function drawPumpkin(pen: Pen): void {
  pen.rod("M0-26q0-8 5-10", GREEN, 3);
  pen.oval(0, -14, 21, 15, ORANGE);
  pen.line("M-5-26C-12-20-12-8-5-2M5-26C12-20 12-8 5-2", "#d96f1c", 2.4);
}

/** A gatepost, with a bird box on it and a pumpkin at its foot. */
export const gatepost: Standard = (pen, side) => {
  pen.box(-12, -132, 24, 132, 4, "#f7e3bc");
  pen.line("M8-126V-24", SHADE, 3);
  pen.shape("M-15-128V-152L0-165 15-152V-128Z", side < 0 ? SKY_BLUE : GOLD);
  pen.rod("M-20-149L0-167 20-149", DARK_WOOD, 4);
  pen.spot(0, -144, 5.5, 5.5, INK);
  pen.at({ x: side * 4, y: 6 }, () => drawPumpkin(pen), 0.92);
};

export function drawPumpkins(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 1, 40, 7);
  pen.line("M-40-2q-6-10 2-12t2 8M36 0q10-2 6-12", GREEN, 2.6);
  for (const [x, y, size] of circles(-12, -2, 1.1, 20, 4, 0.75))
    pen.at({ x, y: y - 20 * hops(t, x < 0 ? 2 : 3) }, () => drawPumpkin(pen), size);
}

/** It sheds some leaves. */
export function drawAutumnTree(pen: Pen, variety: number, t: number): void {
  const leaves = cycle(AUTUMN, Math.floor(variety * 40));
  pen.shadow(2, 0, 40, 9);
  pen.fill("M-13 2Q-6-10-7-50H7Q6-10 13 2Q0 6-13 2Z", WOOD);
  pen.line("M-30 3h5M22 5h5M34-1h4", leaves[0], 5);
  pen.at({ x: 5 * swing(t, 4), y: 0 }, () => {
    drawFoliage(
      pen,
      circles(-30, -66, 23, 30, -66, 23, 0, -62, 24, -22, -96, 25, 22, -96, 25, 0, -112, 24, 0, -86, 28),
      leaves,
    );
    pen.line("M-32-80q5 6 11 2M8-106q5 6 11 2M6-68q5 6 11 2", leaves[0], 2.5);
  });
  inTurn(t, 5, (age, index) => {
    const place = { x: (((index * 2) % 5) - 2) * 22 + 12 * Math.sin(age * 8), y: -60 + 56 * age };
    pen.at(place, () => pen.shape(LEAF, leaves[1]), clamp(hump(age) * 3), age * 6);
  });
}

/** They nod, and laugh. */
export function drawSunflowers(pen: Pen, _variety: number, t: number): void {
  const petals = range(10).map(
    (petal): Circle => [16 * Math.sin((petal * TURN) / 10), 16 * Math.cos((petal * TURN) / 10) - 62, 6.5],
  );
  for (const [x, y, size] of circles(-24, -2, 0.8, 24, 0, 0.7, 0, 3, 1))
    pen.at(
      { x, y },
      () => {
        pen.line("M0 0V-50", "#5a9e48", 4);
        pen.fill("M0-16Q-20-16-20-32Q-2-32 0-16Q20-20 18-36Q2-34 0-16Z", "#5a9e48");
        pen.silhouette([circlesPath(petals)], GOLD);
        pen.spot(0, -62, 13, 13, "#d99a58");
        pen.at({ x: 0, y: -64 }, () => drawFace(pen, held(t)), 0.75);
      },
      size,
      x / 150 + 0.25 * swing(t, 3),
    );
}

/** It jumps in its puddle. */
export function drawPig(pen: Pen, _variety: number, t: number): void {
  const skin = "#fbb9c4";
  pen.fill("M-52 0C-52-14-20-14 0-13S54-14 52 0S20 12 0 11S-52 14-52 0Z", MUD);
  pen.at({ x: -4, y: -26 * hops(t, 2) }, () => {
    pen.rod("M-28-30c-12 4-14-10-6-9s0 10-8 4", skin, 2);
    for (const x of [-22, 6]) pen.box(x, -14, 11, 14, 3, skin);
    pen.oval(-3, -26, 28, 19, skin);
    pen.line("M-18-30h.1M-9-20h.1M-21-20h.1", MUD, 6);
    pen.at(
      { x: 20, y: -34 },
      () => {
        pen.shape("M-18-6L-20-24-4-15H4L20-24 18-6Z", PINK);
        pen.oval(0, 0, 19, 17, skin);
        pen.at({ x: 0, y: -4 }, () => drawFace(pen, held(t)));
        pen.oval(0, 6, 9, 6.5, PINK);
        pen.line("M-3 5v2M3 5v2", INK, 2);
      },
      1,
      0.25 * swing(t, 3),
    );
  });
  pen.at({ x: 0, y: -4 }, () => drawSpray(pen, clamp(t * 2 - 1), 62, 44, [MUD]));
}

export function drawTractor(pen: Pen, _variety: number, t: number): void {
  const paint = "#4f9fe0";
  pen.shadow(0, 0, 58, 8);
  pen.at({ x: 14 * swing(t, 1), y: 0 }, () => {
    pen.at({ x: 0, y: -3 * hops(t, 10) }, () => {
      pen.at({ x: -24, y: -34 }, () => drawPerson(pen, 3, 0, 0, strawHat), 0.85);
      pen.rod("M30-54V-74", "#5b5878", 5);
      pen.line("M2-52L-6-64l-6 3 12-6", INK, 3);
      pen.shape("M-48-20V-50H-12L-6-56H42Q54-56 54-44V-20Z", paint);
      pen.line("M16-46H34M16-38H34", GLOSS, 3.5);
      pen.oval(52, -44, 5, 6, GOLD);
      pen.at({ x: 30, y: -78 }, () => drawPuffs(pen, t));
    });
    for (const [x, y, size] of circles(-28, -25, 1, 36, -15, 0.6))
      pen.at(
        { x, y },
        () => {
          pen.oval(0, 0, 26, 26, "#5b5060");
          pen.oval(0, 0, 14, 14, GOLD);
          pen.line("M-7 0H7M0-7V7", ORANGE, 3.5);
        },
        size,
        2 * swing(t, 1),
      );
  });
}

/** A mole comes up, with a flower on its head. */
export function drawMolehill(pen: Pen, _variety: number, t: number): void {
  const [fur, up] = ["#77708c", 50 * held(t)];
  pen.within("M-60-130H60V-8H-60Z", () =>
    pen.at({ x: 0, y: -4 - up - 4 * hops(t, 4) }, () => {
      pen.line("M0-18V-36", GREEN, 3);
      pen.silhouette([circlesPath(circles(-7, -42, 5, 7, -42, 5, 0, -49, 5, -4, -35, 5, 4, -35, 5))], WHITE);
      pen.spot(0, -41, 4, 4, GOLD);
      pen.shape("M-22 44V0C-22-27 22-27 22 0V44Z", fur);
      for (const x of [-9, 9]) pen.oval(x, -3, 8, 8, WHITE);
      pen.line("M-8-3h.1M8-3h.1", INK, 5);
      pen.line("M-6 13q6 6 12 0", INK, 2);
      pen.oval(0, 7, 5.5, 4.5, PINK);
      for (const side of [-1, 1]) pen.at({ x: side * 16, y: 24 }, () => pen.oval(6, -2, 8, 6, PINK), side, swing(t, 5));
    }),
  );
  pen.shape("M-40 2Q-30-16-18-20Q-10-31 2-27Q16-30 22-18Q34-14 40 2Q0 8-40 2Z", MUD);
  pen.line("M-18-8h.1M4-16h.1M18-5h.1", "#b98a58", 6);
}

/** The bees come out, fly round it, and go in. */
export function drawHive(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 28, 6);
  pen.rod("M-16 0V-12M16 0V-12M-26-14H26", WOOD, 4);
  for (const ring of range(4)) pen.box(ring ** 2 * 1.5 - 24, -29 - ring * 11, 48 - ring ** 2 * 3, 13, 6, STRAW);
  pen.shape("M-6-17V-22C-6-30 6-30 6-22V-17Z", DARK_WOOD);
  for (const bee of range(3)) {
    const angle = (bee / 3 + 2 * ease(t)) * TURN + 0.6;
    const draw = (): void => {
      pen.oval(-1, -7, 4, 5, WHITE);
      pen.oval(0, 0, 8, 5.5, GOLD);
      pen.line("M-3-4V4M2-4V4", INK, 2);
    };
    pen.at({ x: (30 + 16 * hump(t)) * Math.cos(angle), y: -52 + 24 * Math.sin(angle) }, draw, 1 + 0.3 * held(t));
  }
}

export function drawHaystack(pen: Pen, _variety: number, t: number): void {
  pen.shadow(0, 0, 40, 7);
  pen.at({ x: 16 * swing(t, 1), y: -27 }, () => {
    pen.box(-4, -27, 42, 54, 22, "#e6b954");
    pen.oval(-8, 0, 27, 27, STRAW);
    pen.at(
      { x: -8, y: 0 },
      () => pen.line("M0 0c6-6 12 4 4 9s-18-4-12-14s26-10 26 6", "#d3a545", 2.6),
      1,
      2 * swing(t, 1),
    );
  });
}

export function drawLeaves(pen: Pen, t: number): void {
  inTurn(t, 5, (age, index) => {
    const place = { x: 42 * age * Math.sin(age * 7 + index * 2), y: -124 * age };
    pen.at(place, () => pen.shape(LEAF, cycle(AUTUMN, index)[1]), 1.3 * clamp(hump(age) * 3), age * 8);
  });
}
