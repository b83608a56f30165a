// The stands, the floodlit turf and the running track.

import { chanceAt } from "../../art/chance.js";
import { across, dotted, type Wash } from "../../art/landscape.js";
import { GOLD, HEART, INK, STAR, WHITE } from "../../art/palette.js";
import { type Circle, circlesPath, type Pen } from "../../art/pen.js";
import { grown } from "../../layout/props.js";
import { type Box, clamp, cycle, range } from "../../maths.js";
import { type Paving, strokeOnGround } from "../../paint/track.js";
import { PARTY } from "../parts/flourishes.js";

const SKINS = ["#f3cdb0", "#c48a60", "#e6b386", "#9a6a4c"];
export const BOARDS = ["#f0609c", "#3fb8e8", "#ffb52e", "#8f6fe8"];
const TIER_HEIGHT = 27;
const SEAT = 25;

function band(pen: Pen, { x, width }: Box, top: number, height: number, colour: string): void {
  pen.fill((path) => path.rect(x, top, width, height), colour);
}

/** Each colour of a row is one path, since there are hundreds of people. */
function drawRow(pen: Pen, area: Box, tier: number): void {
  const y = -49 - tier * TIER_HEIGHT;
  const seats = across(area, SEAT)
    // Every twelfth seat is a stairway.
    .filter((x) => x % (SEAT * 12))
    .map((x) => ({
      x: x + (tier % 2) * 6 - 3,
      y: y + chanceAt(x, tier) * 5,
      who: Math.floor(chanceAt(tier, x) * 120),
    }));
  const paint = (colours: string[], parts: (x: number, y: number, who: number) => Circle[]): void =>
    colours.forEach((colour, sort) => {
      const alike = seats.filter(({ who }) => who % colours.length === sort);
      pen.fill(circlesPath(alike.flatMap(({ x, y, who }) => parts(x, y, who))), colour);
    });
  paint(PARTY, (x, y) => [[x, y + 16, 11]]);
  paint(["#5a4238", "#e8b860", "#8a5a3c", "#3d3340", "#d9824a"], (x, y) => [[x, y - 2.5, 9]]);
  paint(SKINS, (x, y, who) => [
    [x, y + 1, 8],
    ...(who % 7 < 2 ? [-11, 11].map((side): Circle => [x + side, y - 5, 3.2]) : []),
  ]);
  paint([INK], (x, y) => [
    [x - 3, y, 1.2],
    [x + 3, y, 1.2],
    [x, y + 4.5, 1.8],
  ]);
  band(pen, area, y + 18, 10, "#454a9c");
}

export const searchlights: Wash = (pen, { area, headroom }) => {
  for (const x of across(grown(area, headroom), 310))
    pen.at({ x, y: 0 }, () => pen.fill("M0 0L-110-900H110Z", "#cfc8ff1c"), 1, x % 620 ? 0.45 : -0.4);
};

export const stands: Wash = (pen, { area, headroom }) => {
  // Under a low sky they are lower, so that some of it shows.
  const tiers = clamp(Math.floor(headroom / 75), 1, 4);
  const rim = -36 - tiers * TIER_HEIGHT;
  for (const x of across(area, 75))
    pen.at({ x, y: rim - 8 }, () => {
      const flag = Math.round(x / 75);
      pen.line("M0 0V-36", "#c9cdf0", 2.4);
      pen.fill("M1-36q7-4 14 0t14 0v18q-7 4-14 0t-14 0Z", cycle(PARTY, flag));
      pen.line(
        cycle(["M3-27q6-4 12 0t12 0", "M15-27h.1", "M15-34v14"], flag >> 1),
        WHITE,
        flag % 6 > 1 && flag % 6 < 4 ? 9 : 4.5,
      );
    });
  band(pen, area, rim, -rim + 2, "#343878");
  for (const tier of range(tiers).reverse()) drawRow(pen, area, tier);
  // The crowd is out of the lights, which keeps it behind the game.
  band(pen, area, rim, -rim, "#2c2f7058");
  band(pen, area, rim - 10, 11, "#dfe3ff");
  pen.fill(circlesPath(across(area, 25).map((x) => [x, rim - 4.5, 3])), GOLD);
};

export const hoardings: Wash = (pen, { area }) => {
  band(pen, area, -32, 36, WHITE);
  band(pen, area, 4, 8, "#1c5a3c30");
  for (const x of across(area, 150))
    pen.at({ x, y: -14 }, () => {
      const board = Math.round(x / 150);
      pen.fill("M2-15H148V15H2Z", cycle(BOARDS, board));
      for (const along of [35, 75, 115]) pen.at({ x: along, y: 1 }, () => pen.fill(board % 2 ? STAR : HEART, WHITE));
    });
};

/** Mown in squares, with the confetti of earlier rounds. */
export const turf: Wash = (pen, { land, area }) => {
  const top = Math.max(0, area.y);
  const height = Math.max(0, area.y + area.height - top);
  band(pen, area, top, height, land.grass);
  for (const x of across(area, 260)) band(pen, { ...area, x, width: 130 }, top, height, land.mown);
  for (let y = Math.floor(top / 208) * 208; y < top + height; y += 208) band(pen, area, y, 104, "#ffffff10");
  for (const { x, y } of dotted(area, 84))
    if (Math.sin(x / 150 + y / 110) > 0.55)
      pen.at({ x, y: y + 24 }, () => pen.line("M-3 0h6M14 9l3 4", `${cycle(PARTY, Math.round(x))}d0`, 4), 1, y);
};

/** It lies in a pool of light. */
export const lanes: Paving = (pen, { line, from, to }, land) => {
  const centre = line.spots(from, to, 14);
  for (const width of [330, 240]) strokeOnGround(pen, centre, false, "#f4ffb016", width);
  for (const [colour, width] of [
    [WHITE, 146],
    [land.track, 137],
    ["#c3d0ff", 112],
    [land.track, 107],
    ["#c3d0ff", 40],
    [land.track, 35],
  ] as const)
    strokeOnGround(pen, centre, false, colour, width);
};
