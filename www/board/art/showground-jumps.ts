// The showground's standards. Each hurdle has the next of them, so that a child can tell one from another.

import { range, TURN } from "../maths.js";
import type { Standard } from "./hurdle.js";
import { CORAL, CREAM, GLOSS, LEAF, PINK, SHADE, SKY_BLUE, WHITE, WOOD } from "./palette.js";
import { type Circle, circlesPath, type Pen } from "./pen.js";

const LILAC = "#b999f0";

function drawPole(pen: Pen, colour: string): void {
  pen.box(-13, -132, 26, 130, 8, colour);
  pen.line("M9-124V-20", SHADE, 3);
}

function drawPot(pen: Pen, colour: string): void {
  pen.shape("M-17-14H17L14 3Q13 6 9 6H-9Q-13 6-14 3Z", colour);
  pen.box(-20, -22, 40, 11, 4, colour);
  pen.line("M-14-17H-4", GLOSS, 2.5);
}

/** It is not gold, which would vie with the die's underside. */
const daisy: Standard = (pen) => {
  drawPole(pen, "#eefadb");
  drawPot(pen, LILAC);
  pen.at({ x: 0, y: -150 }, () => {
    const petals = range(10).map(
      (petal): Circle => [Math.sin((petal * TURN) / 10) * 16, Math.cos((petal * TURN) / 10) * 16, 7],
    );
    pen.silhouette([circlesPath([...petals, [0, 0, 16]])], PINK);
    pen.oval(0, 0, 10, 10, CREAM);
  });
};

const carrot: Standard = (pen) => {
  for (const lean of [-0.6, 0.6, 0])
    pen.at({ x: 0, y: -132 }, () => pen.shape("M0 0C-14-16-9-36 0-41C9-36 14-16 0 0Z", LEAF), 1, lean);
  pen.shape("M-18-126C-18-143 18-143 18-126Q15-50 10-4H-10Q-15-50-18-126Z", "#ffbd78");
  pen.line("M-16-103h5M15-77h-5M-13-51h4", "#e88a34", 3);
  pen.shape("M-24 5Q-22-12-8-11Q0-17 8-11Q22-12 24 5Q0 10-24 5Z", WOOD);
};

const iceCream: Standard = (pen) => {
  pen.shape("M-19-134H19L11-4H-11Z", "#ffe9b8");
  drawPot(pen, SKY_BLUE);
  pen.shape("M-21-138C-28-176 28-176 21-138C30-127 12-124 8-131Q0-123-8-131C-12-124-30-127-21-138Z", "#a5e8cf");
  pen.line("M-11-151l3-3M4-157l4 1M10-144l3 3M-3-142h4", WOOD, 3);
  pen.oval(0, -169, 5, 5, CORAL);
};

/** Its cap is not red, which would vie with the rail. */
const toadstool: Standard = (pen) => {
  pen.shape("M-12-132H12Q12-40 19-6Q0 4-19-6Q-12-40-12-132Z", CREAM);
  pen.shape("M-32-134C-32-180 32-180 32-134Q0-122-32-134Z", LILAC);
  pen.line("M-17-143h.1M1-157h.1M17-142h.1", WHITE, 10);
  pen.shape("M-23 5L-25-12-15-5-10-18-3-6 5-19 10-5 24-13 22 5Z", LEAF);
};

export const STANDARDS = [daisy, carrot, iceCream, toadstool];
