import { clamp, hump, range, TURN } from "../maths.js";
import { drawEmblem, type Look } from "./look.js";
import { CREAM, GOLD, HEART, PINK, RED, SHADE, WHITE } from "./palette.js";
import { type Circle, circlesPath, type Pen } from "./pen.js";
import { drawBloom } from "./plants.js";

export const FONT = '"Derby Days", ui-rounded, system-ui, sans-serif';

export function drawGlint(pen: Pen, t: number): void {
  for (const spark of range(7)) {
    const [angle, reach] = [(spark / 7) * TURN + t * 1.5, 70 + t * 36];
    const place = { x: Math.cos(angle) * reach, y: -90 + Math.sin(angle) * reach * 0.85 };
    pen.at(
      place,
      () => pen.fill("M0-13Q2-2 13 0Q2 2 0 13Q-2 2-13 0Q-2-2 0-13Z", spark % 2 ? WHITE : GOLD),
      hump(t) * 1.4,
    );
  }
}

/** Hearts that rise from a pony. */
export function drawHearts(pen: Pen, t: number): void {
  for (const heart of range(3)) {
    const age = clamp(t * 1.5 - heart * 0.25);
    const place = { x: 22 + heart * 30 + Math.sin(age * 5) * 7, y: -150 - age * 60 + (heart % 2) * 16 };
    pen.at(place, () => pen.shape(HEART, heart % 2 ? RED : PINK), Math.min(1, hump(age) * 2) * 1.7);
  }
}

export function drawToken(pen: Pen, look: Look, radius: number): void {
  pen.oval(0, 0, radius, radius, look.tack.colour);
  pen.at({ x: 0, y: 0 }, () => drawEmblem(pen, look), radius / 15);
}

/** Marks the pony whose turn it is. Its tip is on the origin. */
export function drawPointer(pen: Pen, look: Look): void {
  pen.shape("M0 0C-8-10-18-16-18-28A18 18 0 0 1 18-28C18-16 8-10 0 0Z", look.tack.colour);
  pen.at({ x: 0, y: -27 }, () => drawEmblem(pen, look));
}

/** What a poke brings out of the grass: a flower that opens and shuts, and a butterfly. */
export function drawButterfly(pen: Pen, t: number, colour: string): void {
  const open = Math.min(1, hump(t) * 3);
  drawBloom(pen, 0, -8, WHITE, open * 2);
  const flap = 0.35 + Math.abs(Math.cos(t * 22)) * 0.65;
  const wings = (): void => {
    for (const side of [flap, -flap])
      pen.transformed([side, 0, 0, 1, 0, 0], () => pen.shape("M0 0C8-22 28-14 14 1C24 12 6 20 0 4Z", colour));
    pen.line("M0-6V8");
  };
  pen.at({ x: Math.sin(t * 7) * 26, y: -20 - t * 100 }, wings, open, Math.cos(t * 7) * 0.4);
}

/** About 70 across, with ribbons down to 66. A place of 0 shows no numeral. */
export function drawRosette(pen: Pen, colour: string, place: number): void {
  for (const side of [1, -1]) pen.at({ x: 0, y: 0 }, () => pen.shape("M2 14L24 10 31 62 19 54 9 66Z", colour), side);
  const frill = range(12).map(
    (petal): Circle => [Math.sin((petal * TURN) / 12) * 25, Math.cos((petal * TURN) / 12) * 25, 9],
  );
  pen.silhouette([circlesPath([...frill, [0, 0, 25]])], colour);
  pen.spot(0, 0, 25, 25, SHADE);
  pen.oval(0, 0, 19, 19, CREAM);
  if (place) pen.number(place, 0, 0, 23);
}
