// What flies from a poked prop. Each rises from the origin, and none is seen at rest.

import { CORAL, GOLD, INK, PINK, SKY_BLUE, STAR, WHITE } from "../../art/palette.js";
import type { Pen } from "../../art/pen.js";
import { clamp, cycle, hump, range, TURN } from "../../maths.js";

export const PARTY = [GOLD, PINK, SKY_BLUE, "#8fe0b0", CORAL, "#c3a9f5"];

/** Draws `count` things one after another, each with its age from 0 to 1. */
export function inTurn(t: number, count: number, draw: (age: number, index: number) => void): void {
  for (const index of range(count)) {
    const age = t * 1.8 - (index * 0.8) / Math.max(1, count - 1);
    if (age > 0.001 && age < 0.999) draw(age, index);
  }
}

/** They rise by 60, and drift 30 to the right. */
export function drawMusic(pen: Pen, t: number): void {
  inTurn(t, 3, (age, index) => {
    const note = (): void => {
      pen.line("M5 0V-18L13-13", INK, 2.6);
      pen.oval(0, 1, 6, 5, PARTY[index]);
    };
    pen.at({ x: age * (6 + index * 9) + 4 * Math.sin(age * 7), y: -42 * age }, note, clamp(hump(age) * 2));
  });
}

/** A ring of stars, which grows to `radius`. */
export function drawSparkles(pen: Pen, t: number, radius: number): void {
  for (const index of range(7)) {
    const [angle, out] = [(index * TURN) / 7, radius * (0.4 + 0.6 * t)];
    const place = { x: Math.sin(angle) * out, y: -Math.cos(angle) * out };
    pen.at(place, () => pen.fill(STAR, index % 2 ? WHITE : GOLD), hump(t) * 0.8, t * 4);
  }
}

/** Drops, flakes or confetti, thrown `up` and `out` to each side. */
export function drawSpray(pen: Pen, t: number, out: number, up: number, colours = [WHITE]): void {
  for (const index of range(9)) {
    const size = (3.5 + (index % 3)) * clamp(hump(t) * 3);
    const y = -up * hump(t * 0.85) * (1 - ((index - 4) / 6) ** 2 - (index % 2) / 4);
    pen.spot((index / 4 - 1) * out * t, y, size, size, cycle(colours, index));
  }
}

/** Puffs of smoke or steam, which rise by 55. */
export function drawPuffs(pen: Pen, t: number): void {
  inTurn(t, 4, (age) => pen.spot(-16 * age, -44 * age, 13 * hump(age), 11 * hump(age), WHITE));
}

/** A flag that streams to the right from the top of a pole on the origin, 34 high. */
export function drawPennant(pen: Pen, colour: string, flutter = 0): void {
  pen.line("M0 0V-32");
  pen.at({ x: 0, y: -25 }, () => pen.shape("M0-8Q12-10 27-2Q14 1 0 8Z", colour), 1, flutter / 2);
}
