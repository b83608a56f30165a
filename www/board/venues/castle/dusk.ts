// The evening sky, the castle's wall and moat, and the cobbled road.

import { chanceAt } from "../../art/chance.js";
import { across, dotted, type Wash } from "../../art/landscape.js";
import { type Circle, circlesPath } from "../../art/pen.js";
import { mix } from "../../maths.js";
import type { Paving } from "../../paint/track.js";

export const WALL = "#b9aed3";
export const MOAT = "#6f8fe0";
export const LAMPLIGHT = "#ffe27a";

/** Long clouds, lit from below. */
export const afterglow: Wash = (pen, { area, headroom }) => {
  for (const x of across(area, 340)) {
    const place = { x: x + chanceAt(x, 1) * 120, y: -mix(130, Math.max(150, headroom * 0.6), chanceAt(x, 2)) };
    pen.at(place, () => pen.line("M-70 0H50M-30 13H90M-40-12H10", "#ffc2c466", 14));
  }
};

export const curtainWall: Wash = (pen, { area }) => {
  const [left, right] = [area.x, area.x + area.width];
  const band = (top: number, bottom: number, colour: string): void =>
    pen.fill((path) => path.rect(left, top, right - left, bottom - top), colour);
  band(-74, -20, WALL);
  for (const x of across(area, 36))
    pen.at({ x, y: 0 }, () => {
      pen.fill("M0-72V-87H21V-72Z", WALL);
      pen.line(x % 72 ? "M4-58h12M20-40h10" : "M10-48h14", "#a295c4", 6);
    });
  for (const x of across(area, 144))
    pen.at({ x: x + 10, y: -70 }, () => {
      pen.fill("M-12 0H12V30L0 40-12 30Z", x % 288 ? "#f08aa8" : "#ffd166");
      pen.spot(0, 16, 5, 5, "#fff3d6");
    });
  band(-24, 34, MOAT);
  band(-24, -14, "#5c74c8");
  for (const x of across(area, 90))
    pen.at({ x: x + chanceAt(x, 3) * 50, y: chanceAt(x, 4) * 26 - 6 }, () =>
      pen.line("M-14 0h28M-4 6h14", x % 180 ? "#ffc9c0a0" : "#a9c0f5", 2.6),
    );
  for (const x of across(area, 30)) pen.at({ x, y: 36 }, () => pen.line("M5 0H23", x % 60 ? "#c9c0de" : WALL, 11));
};

/** Fireflies, each in its own glow. */
export const glimmer: Wash = (pen, { area }) => {
  const flies = dotted(area, 120).filter(({ x, y }) => chanceAt(x, y) < 0.45);
  const lights = (radius: number): Circle[] => flies.map(({ x, y }) => [x, y + 56, radius]);
  pen.fill(circlesPath(lights(9)), "#fff3a030");
  pen.fill(circlesPath(lights(2.8)), "#fff6b8");
};

export const cobbles: Paving = (pen, { line, from, to, inSight }) => {
  const stones = [-46, -23, 0, 23, 46]
    .flatMap((aside) => line.spots(from - (aside % 2) * 12 - 12, to + 12, 25, aside))
    .filter(inSight);
  ["#b3a8c9", "#a398bd", "#c0b6d3"].forEach((colour, sort) => {
    const ofSort = stones.filter(({ x, y }) => Math.floor(chanceAt(x, y) * 3) === sort);
    pen.fill((path) => {
      for (const { x, y } of ofSort) path.roundRect(x - 10, y - 7.5, 20, 15, 6);
    }, colour);
  });
};
