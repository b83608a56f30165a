import type { Standard } from "../../art/hurdle.js";
import { atEnds, type Obstacle } from "../../art/obstacles.js";
import { CREAM, GOLD, PINK, RED, SHADE, WHITE, WOOD } from "../../art/palette.js";
import type { Pen } from "../../art/pen.js";
import { drawBloom } from "../../art/plants.js";
import { cycle } from "../../maths.js";
import { battlements, bushes, spaced } from "../parts/building.js";
import { drawShield, STEEL } from "./court.js";
import { LAMPLIGHT, WALL } from "./dusk.js";
import { drawSwan, PALE_STONE, ROOFS } from "./landmarks.js";

/** Its roof is never the pink one, which would vie with the rail. */
export const turret: Standard = (pen, side) => {
  pen.transformed([side, 0, 0, 1, 0, 0], () => {
    pen.box(-13, -132, 32, 132, 2, PALE_STONE);
    pen.line("M15-126V-20", SHADE, 5);
    pen.shape("M3-174L22-169 3-163V-174", GOLD);
    pen.shape("M3-164Q10-142 26-130Q3-124-20-130Q-4-142 3-164Z", ROOFS[1]);
    pen.shape("M-17 5V-21h9v6h7v-6h8v6h7v-6h9V5Z", WALL);
    pen.line("M-9-4h8M8-4h8", PALE_STONE, 5);
  });
};

function drawBartizan(pen: Pen): void {
  pen.box(-12, -60, 24, 60, 2, PALE_STONE);
  pen.shape("M0-88L17-58H-17Z", ROOFS[1]);
  pen.rod("M0-42v8", LAMPLIGHT, 5);
}

const rampart: Obstacle = (pen, along, length) => {
  battlements(pen, along, length, "#d9cce8", "#b3a3d0");
  atEnds(pen, along, () => drawBartizan(pen));
};

const shieldFence: Obstacle = (pen, along, length) => {
  for (const t of spaced(length, 20))
    pen.at(along(t), () => {
      pen.rod("M0 0V-56", CREAM, 5);
      pen.shape("M0-76L6-60 0-54-6-60Z", STEEL);
    });
  pen.rod([along(-0.1, 34), along(1.1, 34)], WOOD, 7);
  for (const [index, t] of spaced(length, 44).entries())
    pen.at(along(0.1 + t * 0.8, 30), () => drawShield(pen, cycle([RED, ROOFS[1], GOLD], index)), 1.1);
};

const roseHedge: Obstacle = (pen, along, length) => {
  bushes(pen, along, length, ["#256b58", "#388a68"]);
  for (const [index, t] of spaced(length, 17).entries()) {
    const { x, y } = along(t, index % 2 ? 48 : 22);
    drawBloom(pen, x, y, index % 2 ? PINK : WHITE, 1.2);
  }
};

const portcullis: Obstacle = (pen, along, length) => {
  for (const t of spaced(length, 18)) pen.rod([along(t, 4), along(t, 62)], GOLD, 4);
  pen.rod([along(0, 20), along(1, 20)], GOLD, 5);
  pen.rod([along(0, 48), along(1, 48)], RED, 10);
  atEnds(pen, along, () => drawBartizan(pen));
};

const moat: Obstacle = (pen, along) => {
  const bed = [along(0.04, 18), along(0.96, 18)];
  pen.rod(bed, PALE_STONE, 44);
  pen.line(bed, "#5fa8ee", 33);
  pen.at(along(0.5, 12), () => drawSwan(pen, 0, 0), 0.9);
};

export const obstacles = [rampart, shieldFence, roseHedge, portcullis, moat];
