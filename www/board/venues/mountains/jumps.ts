import type { Standard } from "../../art/hurdle.js";
import { atEnds, type Obstacle } from "../../art/obstacles.js";
import { CREAM, DARK_WOOD, INK, RED, WHITE, WOOD } from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { cycle, range } from "../../maths.js";
import { battlements, spaced } from "../parts/building.js";
import { PARTY } from "../parts/flourishes.js";
import { drawPenguin, ICE } from "./creatures.js";
import { SNOW } from "./slopes.js";

const NEEDLES = "#2f8f66";

/** About 76 high, and outlined like all that is jumped. */
function drawSapling(pen: Pen): void {
  pen.shape("M0-76L15-50H9L21-27H13L26-2H-26L-13-27H-21L-9-50H-15Z", NEEDLES);
  pen.fill("M0-72L11-53Q5-49 1-54Q-5-48-11-53Z", SNOW);
  pen.line("M-10-32q5 4 9 0q5 4 10 0M-14-9q6 5 12 0q7 5 15 0", SNOW, 3.5);
}

/** A birch post, with half a fir outside it and a small one on top. */
export const firPost: Standard = (pen, side) => {
  pen.transformed([side, 0, 0, 1, 0, 0], () => {
    pen.shape("M0-136L26-96H17L32-58H21L36-16H0Z", NEEDLES);
    pen.line("M13-101h7M14-63h11M14-22h15", SNOW, 4.5);
  });
  pen.box(-12, -130, 24, 128, 6, CREAM);
  pen.at({ x: 0, y: -124 }, () => drawSapling(pen), 0.62);
  pen.silhouette([circlesPath([-13, 0, 13].map((x) => [x, x ? -5 : -9, x ? 9 : 12]))], SNOW);
};

const iceWall: Obstacle = (pen, along, length) => {
  battlements(pen, along, length, "#8fd0f2", "#dff5ff");
  atEnds(pen, along, () => {
    for (const ball of range(3)) pen.oval(0, -14 - ball * 23, 16 - ball * 2, 15 - ball, SNOW);
    pen.line("M-4-62h.1M4-62h.1", INK, 3.6);
    pen.line("M-9-49H9l2 9", RED, 5);
  });
};

const skiFence: Obstacle = (pen, along, length) => {
  for (const up of [16, 40]) pen.rod([along(-0.1, up), along(1.1, up)], WOOD, 7);
  for (const [index, t] of spaced(length, 20).entries())
    pen.at(along(t), () => {
      pen.shape("M-7 0V-56Q-6-70 2-76Q7-68 7-56V0Z", cycle([RED, ...PARTY], index >> 1));
      pen.line("M-3-52H3M-3-28H3", WHITE, 4);
    });
};

const firHedge: Obstacle = (pen, along, length) => {
  for (const [index, t] of spaced(length, 30).entries()) pen.at(along(t), () => drawSapling(pen), index % 2 ? 0.85 : 1);
};

const logGate: Obstacle = (pen, along) => {
  pen.rod([along(0, 12), along(1, 46)], DARK_WOOD, 7);
  for (const up of [12, 30]) pen.rod([along(0, up), along(1, up)], WOOD, 9);
  pen.rod([along(0, 50), along(1, 50)], RED, 11);
  pen.line([along(0.1, 57), along(0.9, 57)], SNOW, 6);
  atEnds(pen, along, () => {
    pen.box(-9, -62, 18, 62, 4, WOOD);
    pen.box(-12, -71, 24, 14, 7, SNOW);
  });
};

const icyWater: Obstacle = (pen, along) => {
  const bed = (up: number) => [along(0.04, up), along(0.96, up)];
  pen.rod(bed(18), SNOW, 44);
  pen.line(bed(18), "#3f9fdc", 34);
  for (const t of [0.08, 0.5, 0.92]) pen.at(along(t, 14 + t * 6), () => pen.fill("M-15 0L-8-7H10L16 1 6 7H-9Z", ICE));
  pen.at(along(0.5, 16), () => drawPenguin(pen, 0), 0.9);
};

export const obstacles = [iceWall, skiFence, firHedge, logGate, icyWater];
