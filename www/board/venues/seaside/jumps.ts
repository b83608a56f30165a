import { gate, water } from "../../art/country-obstacles.js";
import type { Standard } from "../../art/hurdle.js";
import { atEnds, type Obstacle } from "../../art/obstacles.js";
import { CORAL, DARK_WOOD, GOLD, ORANGE, PINK, RED, WHITE, WOOD } from "../../art/palette.js";
import { ovalPath } from "../../art/pen.js";
import { cycle, range } from "../../maths.js";
import { battlements, bushes, spaced } from "../parts/building.js";
import { drawPennant } from "../parts/flourishes.js";
import { drawStar, WET_SAND } from "./beach.js";

/** A surfboard, stuck in the sand. */
export const surfboard: Standard = (pen, side) => {
  const board = "M-13 0C-24-70-26-140 0-172C26-140 24-70 13 0Z";
  pen.transformed([1, 0, 0, 1, side * 6, 0], () => {
    pen.fill(board, side < 0 ? "#35bdc4" : GOLD);
    pen.within(board, () => pen.line("M-30-136q15-12 30 0t30 0M-30-150q15-12 30 0t30 0", WHITE, 5));
    pen.line(board);
  });
  pen.line("M0-118V-20", WHITE, 21);
  pen.shape("M-26 5Q-18-20 0-18T26 5Z", WET_SAND);
  pen.at({ x: side * 12, y: -8 }, () => drawStar(pen, ORANGE), 0.55, side / 3);
};

const sandWall: Obstacle = (pen, along, length) => {
  battlements(pen, along, length, WET_SAND, "#d9a656");
  atEnds(pen, along, () => {
    pen.at({ x: 0, y: -62 }, () => drawPennant(pen, RED), 0.8);
    pen.shape("M-16 0L-12-66H12L16 0Z", WET_SAND);
    pen.line("M0-44v7", DARK_WOOD, 6);
  });
};

const windbreak: Obstacle = (pen, along, length) => {
  pen.shape([along(0, 6), along(1, 6), along(1, 58), along(0, 58)], WHITE);
  for (const stripe of range(3))
    pen.line([along(0.03, 14 + stripe * 18), along(0.97, 14 + stripe * 18)], [RED, "#2f9bd6", GOLD][stripe], 10);
  for (const t of spaced(length, 48)) pen.at(along(t), () => pen.rod("M0 0V-68", WOOD, 6));
};

const seaHedge: Obstacle = (pen, along, length) => {
  bushes(pen, along, length, ["#2c9c86", "#4cc0a0"]);
  for (const [index, t] of spaced(length, 44).entries())
    pen.at(along(t, index % 2 ? 48 : 26), () => drawStar(pen, cycle([CORAL, GOLD, PINK], index)), 0.55, index);
};

const lifebuoyGate: Obstacle = (pen, along) => {
  gate(pen, along);
  pen.at(along(0.5, 32), () => {
    pen.rod(ovalPath(0, 0, 19), WHITE, 12);
    pen.line("M-3-19h6M-3 19h6M-19-3v6M19-3v6", ORANGE, 12);
  });
};

export const obstacles = [sandWall, windbreak, seaHedge, lifebuoyGate, water];
