// The gifts that stand or hang in the stall. Each is about 100 by 100. `t` runs from 0 to 1 at a poke.

import { clamp, cycle, ease, hump, ORIGIN, range, TURN } from "../../maths.js";
import { BLUE, CORAL, CREAM, DARK_WOOD, GOLD, INK, LEAF, PINK, RED, SKY_BLUE, STAR, WHITE, WOOD } from "../palette.js";
import { ovalPath, type Pen } from "../pen.js";
import { held, hops, swing } from "../stir.js";
import { RAINBOW, SPARKLE } from "../wardrobe/sketch.js";

/** Sparks that fly out from the origin. */
function drawSparks(pen: Pen, t: number): void {
  for (const spark of range(6)) {
    const [angle, reach] = [(spark / 6) * TURN + t, 34 + t * 26];
    const place = { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
    pen.at(place, () => pen.fill(SPARKLE, spark % 2 ? WHITE : GOLD), hump(t) * 0.8);
  }
}

export function drawBall(pen: Pen, t: number): void {
  const round = ovalPath(0, 0, 38);
  const draw = (): void => {
    pen.fill(round, WHITE);
    pen.within(round, () => {
      for (const [third, colour] of [RED, GOLD, BLUE].entries())
        pen.at({ x: -8, y: -10 }, () => pen.fill("M0 0Q30-14 60 4L36 50Q28 14 0 0Z", colour), 1, (third * TURN) / 3);
    });
    pen.line(round);
    pen.oval(-8, -10, 7, 7, WHITE);
  };
  pen.at({ x: 0, y: 8 - hops(t, 3) * 90 * (1 - t) }, draw, 1, ease(t) * TURN);
}

export function drawBunting(pen: Pen, t: number): void {
  for (const [row, top] of [-34, 6].entries()) {
    pen.at({ x: 0, y: top }, () => {
      pen.line("M-50-6Q0 14 50-6");
      for (const flag of [-1, 0, 1]) {
        const colour = cycle(RAINBOW, flag + 1 + row * 3);
        const turn = -flag * 0.22 + swing(t, 3 + flag / 2) * 0.6;
        pen.at({ x: flag * 31, y: flag ? 0 : 4 }, () => pen.shape("M-14 0H14L0 30Z", colour), 1, turn);
      }
    });
  }
}

export function drawLantern(pen: Pen, t: number): void {
  const draw = (): void => {
    for (const reach of [40, 54]) pen.spot(0, 54, reach + held(t) * 22, reach + held(t) * 22, "#ffe06638");
    pen.line(ovalPath(0, 10, 10), INK, 4);
    pen.shape("M-19 30H19Q29 54 19 80H-19Q-29 54-19 30Z", "#fff0a8");
    pen.at(
      { x: 0, y: 70 },
      () => pen.fill("M0 0C-16-4-6-18 0-28C6-18 16-4 0 0Z", "#ff9a2e"),
      1 + held(t) * 0.3,
      swing(t, 5) / 4,
    );
    pen.shape("M-24 32Q-20 16 0 16Q20 16 24 32Z", RED);
    pen.box(-24, 78, 48, 13, 5, RED);
  };
  pen.at({ x: 0, y: -46 }, draw, 1, swing(t, 2) * 0.4);
}

/** Darker than the straw that it stands on. */
const SAND = "#e9a566";

export function drawSandcastle(pen: Pen, t: number): void {
  pen.line("M0-20V-48");
  pen.at({ x: 0, y: -42 }, () => pen.shape("M0-7L20 0 0 7Z", RED), 1, swing(t, 5) * 0.4);
  pen.shape("M-18 20L-15-26H-8V-19H-3V-26H3V-19H8V-26H15L18 20Z", SAND);
  pen.shape("M-46 46L-41-2H-34V5H-28V-2H-21L-19 14H19L21-2H28V5H34V-2H41L46 46Z", SAND);
  pen.shape("M-10 46V34A10 10 0 0 1 10 34V46Z", DARK_WOOD);
  pen.line("M0-8v6M-31 16v5M31 16v5", DARK_WOOD, 5);
  pen.at({ x: -31, y: 35 }, () => pen.fill(STAR, CORAL), 0.65);
  const crab = (): void => {
    pen.rod(`M-9-4L-15-13M9-4L15-13`, RED, 4);
    pen.oval(0, 0, 12, 8, RED);
    pen.line("M-4-7h.1M4-7h.1", WHITE, 7);
    pen.line("M-4-7h.1M4-7h.1", INK, 3);
  };
  pen.at({ x: hump(t) * 34, y: 39 }, crab, held(t), swing(t, 6) * 0.3);
}

export function drawSnowGlobe(pen: Pen, t: number): void {
  const glass = ovalPath(0, -8, 37);
  const draw = (): void => {
    pen.fill(glass, SKY_BLUE);
    pen.within(glass, () => {
      pen.spot(0, 30, 44, 20, WHITE);
      pen.shape("M14-22L25-2H20L28 13H0L8-2H3Z", LEAF);
      pen.silhouette([ovalPath(-13, 7, 10), ovalPath(-13, -8, 7)], WHITE);
      pen.line("M-15-9h.1M-10-9h.1", INK, 2.2);
      for (const flake of range(12)) {
        const [angle, reach] = [flake * 2.4 + ease(t) * TURN, 16 + ((flake * 7) % 18)];
        pen.spot(Math.cos(angle) * reach, Math.sin(angle) * reach - 12, 2, 2, WHITE);
      }
    });
    pen.line(glass);
    pen.shape("M-26 23H26L33 46H-33Z", RED);
    pen.at({ x: 0, y: 35 }, () => pen.fill(STAR, GOLD), 0.65);
  };
  pen.at({ x: 0, y: -held(t) * 10 }, draw, 1, swing(t, 4) * 0.3);
}

export function drawTrophy(pen: Pen, t: number): void {
  const draw = (): void => {
    pen.rod("M-24-32C-50-36-44-4-18-4M24-32C50-36 44-4 18-4", GOLD, 5);
    pen.shape("M-28-42H28C30-8 16 4 6 8Q4 20 16 28H-16Q-4 20-6 8C-16 4-30-8-28-42Z", GOLD);
    pen.line("M-19-33Q-19-18-14-10", WHITE, 4);
    pen.at({ x: 2, y: -20 }, () => pen.fill(STAR, WHITE), 1.1, ease(t) * TURN);
    pen.box(-24, 28, 48, 18, 4, WOOD);
    pen.line("M-9 37H9", CREAM, 5);
  };
  pen.at({ x: 0, y: -hops(t, 2) * 12 }, draw);
  drawSparks(pen, t);
}

export function drawRadio(pen: Pen, t: number): void {
  const beat = hops(t, 8);
  const draw = (): void => {
    pen.line("M22-14L36-40", INK, 3.5);
    pen.oval(36, -41, 4.5, 4.5, RED);
    pen.rod("M-24-14V-22Q-24-28-16-28H4Q12-28 12-22V-14", WOOD, 4);
    pen.box(-44, -14, 88, 60, 14, "#5fd0c5");
    pen.oval(-17, 16, 19 + beat * 2, 19 + beat * 2, CREAM);
    pen.line("M-26 8H-8M-30 16H-4M-26 24H-8", WOOD, 3);
    pen.box(10, -3, 25, 14, 4, WHITE);
    pen.line("M19 0V8", RED);
    for (const x of [15, 30]) pen.oval(x, 27, 5.5, 5.5, GOLD);
  };
  pen.at({ x: 0, y: -beat * 5 }, draw, 1, swing(t, 4) * 0.1);
  for (const [note, colour] of [PINK, GOLD, SKY_BLUE].entries()) {
    const age = clamp(t * 1.6 - note * 0.3);
    const quaver = (): void => pen.silhouette(["M4 0V-22L15-17V-12L7-15V0Z", ovalPath(0, 0, 7, 5.5)], colour);
    pen.at({ x: (note - 1) * 30 + Math.sin(age * 7) * 6, y: -26 - age * 50 }, quaver, held(age));
  }
}

export function drawLuckyHorseshoe(pen: Pen, t: number): void {
  const draw = (): void => {
    pen.shape("M-34-40H-12V-30C-26-8-20 20 0 20S26-8 12-30V-40H34V-30H31C50 4 34 42 0 42S-50 4-31-30H-34Z", GOLD);
    pen.line("M-27-14h.1M-28 6h.1M-18 25h.1M27-14h.1M28 6h.1M18 25h.1", DARK_WOOD, 4.5);
    for (const leaf of range(4))
      pen.at(
        { x: 0, y: 30 },
        () => pen.shape("M0 0C-14-8-6-18 0-12C6-18 14-8 0 0Z", LEAF),
        1,
        ((leaf + 0.5) * TURN) / 4,
      );
  };
  pen.at(ORIGIN, draw, 1, ease(t) * TURN);
  drawSparks(pen, t);
}
