// The window of a stall, with the sun, the moon, or a friend who has come to visit.

import { CREAM, GOLD, LEAF, STAR, WHITE, WOOD } from "../../../board/art/palette.js";
import { circlesPath, type Pen } from "../../../board/art/pen.js";
import { drawFace } from "../../../board/art/people.js";
import { held } from "../../../board/art/stir.js";
import { clamp, ORIGIN, range } from "../../../board/maths.js";
import { drawFriend, type Friend } from "../../parts/friends.js";

const PANE = "M-42 40V-4A42 42 0 0 1 42-4V40Z";
const STARS = [
  { x: -26, y: -14 },
  { x: -14, y: -31 },
  { x: -22, y: 6 },
  { x: 33, y: 8 },
];

/** How far below its place a thing still is, as it comes up at a poke. */
const sunk = (t: number): number => (t ? (1 - clamp(t * 2)) ** 3 * 70 : 0);

function drawHills(pen: Pen, far: string, near: string): void {
  pen.spot(-26, 44, 44, 26, far);
  pen.spot(30, 48, 46, 26, near);
}

function drawNight(pen: Pen, t: number): void {
  const moon = (): void => {
    pen.oval(0, 0, 19, 19, CREAM);
    drawFace(pen, 1);
  };
  pen.fill(PANE, "#33407f");
  pen.at({ x: 8, y: sunk(t) - 10 }, moon, 0.9);
  for (const place of STARS) pen.at(place, () => pen.fill(STAR, GOLD), 0.4);
  drawHills(pen, "#2f6660", "#255550");
}

function drawDay(pen: Pen, t: number): void {
  const sun = (): void => {
    for (const ray of range(8)) pen.at(ORIGIN, () => pen.line("M0-23V-28", GOLD, 4), 1, ray * 0.785 + t * 1.57);
    pen.spot(0, 0, 19, 19, GOLD);
    drawFace(pen, held(t));
  };
  pen.fill(PANE, "#a5def8");
  pen.at({ x: 8, y: sunk(t) - 10 }, sun, 0.9);
  // biome-ignore format: three puffs of one cloud.
  pen.fill(circlesPath([[-32, 2, 8], [-22, -2, 10], [-13, 4, 6]]), WHITE);
  drawHills(pen, "#a7d877", LEAF);
}

function drawVisit(pen: Pen, t: number, { kind, land }: Friend): void {
  pen.fill(PANE, land.sky[1]);
  drawHills(pen, land.hills[1], land.mown);
  pen.at({ x: 0, y: 42 + sunk(t) }, () => drawFriend(pen, kind, 74, t));
}

/** 100 by 100. */
export function drawWindow(pen: Pen, t: number, night: boolean, friend?: Friend): void {
  pen.within(PANE, () => {
    if (night) drawNight(pen, t);
    else if (friend) drawVisit(pen, t, friend);
    else drawDay(pen, t);
  });
  pen.rod(PANE, WHITE, 6);
  pen.box(-49, 38, 98, 9, 4, WOOD);
}
