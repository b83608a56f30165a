// The showground's rainbow, and its grass: mown in stripes, with drifts of flowers.

import { cycle } from "../maths.js";
import { chanceAt } from "./chance.js";
import { across, dotted, type Wash } from "./landscape.js";
import { GOLD, PINK, WHITE } from "./palette.js";
import { drawBloom } from "./plants.js";

const STRIPE = 130;
/** How far a stripe leans, for each unit that it comes nearer. */
const LEAN = 0.5;
const PETALS = [WHITE, PINK, GOLD, WHITE, "#cdb4f7"];

export const stripedLawn: Wash = (pen, { land, area }) => {
  const [top, bottom] = [Math.max(0, area.y), area.y + area.height];
  if (bottom <= top) return;
  pen.fill((path) => path.rect(area.x, top, area.width, bottom - top), land.grass);
  const slanted = { ...area, x: area.x + top * LEAN, width: area.width + (bottom - top) * LEAN };
  const corner = (x: number, y: number) => ({ x: x - y * LEAN, y });
  for (const x of across(slanted, STRIPE * 2))
    pen.fill([corner(x, top), corner(x + STRIPE, top), corner(x + STRIPE, bottom), corner(x, bottom)], land.mown);
};

const RAINBOW = ["#ff9c9c", "#ffc58f", "#fff0a0", "#b5e8a0", "#9fd4f7", "#cdb4f7"];

/** It stands behind the hills, over the middle of the lawn. */
export const rainbow: Wash = (pen, { headroom }) => {
  const height = Math.min(headroom * 0.72, 250);
  for (const [band, colour] of RAINBOW.entries())
    pen.line((path) => path.ellipse(0, 0, 270 - band * 9, height - band * 9, 0, Math.PI, 0), colour, 9.6);
};

/** Each drift is of one colour. */
export const drifts: Wash = (pen, { land, area }) => {
  for (const { x, y } of dotted(area, 44)) {
    const [wave, swell] = [x / 150 - y / 210, y / 75];
    if (y < 30 || Math.sin(wave) * Math.sin(swell) < 0.66) continue;
    const colour = cycle(PETALS, Math.floor(wave / Math.PI) * 2 + Math.floor(swell / Math.PI));
    pen.at({ x, y }, () => pen.fill("M0 8Q-14 10-15 1Q-4 0 0 8Q4 0 15 2Q13 11 0 8Z", land.tuft));
    drawBloom(pen, x, y, colour, 0.8 + chanceAt(x, y) * 0.5);
  }
};
