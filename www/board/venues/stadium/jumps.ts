import { gate } from "../../art/country-obstacles.js";
import type { Standard } from "../../art/hurdle.js";
import { atEnds, type Obstacle } from "../../art/obstacles.js";
import { GOLD, RED, STAR, WHITE } from "../../art/palette.js";
import { circlesPath } from "../../art/pen.js";
import { cycle, range } from "../../maths.js";
import { battlements, bushes, spaced } from "../parts/building.js";
import { PARTY } from "../parts/flourishes.js";
import { NAVY } from "./landmarks.js";
import { drawCup } from "./parade.js";

/** A column under a gold star, with a fin of lights. */
export const starColumn: Standard = (pen, side) => {
  pen.transformed([side, 0, 0, 1, 0, 0], () => {
    pen.shape("M8-128C26-110 30-60 30-8H8Z", "#8f6fe8");
    pen.fill(circlesPath(range(4).map((bulb) => [21.5 - bulb ** 2 / 2, -28 - bulb * 24, 3.4])), "#fff3a0");
    pen.box(-12, -132, 24, 130, 6, WHITE);
    pen.box(-17, -15, 50, 20, 6, NAVY);
    pen.line("M-9-5H25", GOLD, 4);
  });
  pen.at({ x: 0, y: -146 }, () => pen.shape(STAR, GOLD), 2.1);
};

const puissance: Obstacle = (pen, along, length) => {
  battlements(pen, along, length, "#e8604f", "#f7a08c");
  pen.rod([along(0, 56), along(1, 56)], WHITE, 12);
  atEnds(pen, along, () => {
    pen.box(-11, -60, 22, 60, 3, WHITE);
    pen.at({ x: 0, y: -58 }, () => drawCup(pen), 0.42);
  });
};

const rainbowFence: Obstacle = (pen, along, length) => {
  for (const up of [16, 40]) pen.rod([along(-0.1, up), along(1.1, up)], WHITE, 7);
  for (const [index, t] of spaced(length, 20).entries())
    pen.at(along(t), () => pen.box(-8, -68, 16, 68, 8, cycle(PARTY, index)));
};

const starHedge: Obstacle = (pen, along, length) => {
  bushes(pen, along, length, ["#1f7a48", "#2f9858"]);
  pen.rod([along(-0.12, 6), along(1.12, 6)], WHITE, 12);
  for (const t of spaced(length, 50)) pen.at(along(0.1 + t * 0.8, 38), () => pen.shape(STAR, GOLD), 1.3);
};

const medalGate: Obstacle = (pen, along) => {
  gate(pen, along);
  pen.at(along(0.5, 26), () => {
    pen.rod("M-12-26L0-8 12-26", RED, 6);
    pen.oval(0, 2, 16, 16, GOLD);
    pen.at({ x: 0, y: 2 }, () => pen.fill(STAR, WHITE));
  });
};

const fountains: Obstacle = (pen, along, length) => {
  const bed = [along(0.04, 18), along(0.96, 18)];
  pen.rod(bed, WHITE, 44);
  pen.line(bed, "#4fd0f0", 33);
  for (const t of spaced(length, 56))
    pen.at(along(0.12 + t * 0.76, 16), () =>
      pen.rod("M0 0V-36C0-54-16-52-17-38M0-36C0-54 16-52 17-38", "#dff8ff", 4.5),
    );
};

export const obstacles = [puissance, rainbowFence, starHedge, medalGate, fountains];
