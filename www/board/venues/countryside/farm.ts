// What is found in the countryside's fields. Each stands on the origin, and animals face right.

import { CORAL, CREAM, SHADE, STRAW, WATER, WHITE, WOOD } from "../../art/palette.js";
import { circlesPath, type Pen } from "../../art/pen.js";
import { drawFace } from "../../art/people.js";
import { circles, drawBird } from "../../art/plants.js";
import { held, hops, swing } from "../../art/stir.js";
import { hump } from "../../maths.js";

const FLEECE = circles(-18, -22, 11, -10, -33, 11, 5, -33, 11, 13, -21, 11, 1, -17, 11, -10, -17, 10, -30, -27, 5);

export function drawSheep(pen: Pen, _variety: number, t: number): void {
  const skin = "#f3d9c4";
  pen.shadow(-4, 0, 28, 6);
  pen.at({ x: 0, y: -22 * hops(t, 2) }, () => {
    pen.line("M-16-10V-2M-8-10V0M6-10V-2M13-12V0", "#7a665e", 5);
    pen.silhouette([circlesPath(FLEECE)], WHITE);
    pen.line("M-19-24q4 5 8 0M-8-31q4 5 8 0M-6-17q4 5 8 0", SHADE, 2);
    pen.at(
      { x: 20, y: -31 },
      () => {
        for (const x of [-20, 20]) pen.oval(x, -2, 8, 4.5, skin);
        pen.oval(0, 1, 17, 16, skin);
        pen.silhouette([circlesPath(circles(-9, -13, 6, 0, -15, 8, 9, -13, 6))], WHITE);
        drawFace(pen, held(t));
      },
      0.74,
      0.3 * swing(t, 2),
    );
  });
}

/** It swings on its left post. */
export function drawFieldGate(pen: Pen, _variety: number, t: number): void {
  const wood = "#d9b483";
  pen.transformed([1 - 0.7 * hump(t), 0.12 * hump(t), 0, 1, -36, 0], () =>
    pen.rod("M0-10H70M0-23H70M0-36H70M2-10L68-36", wood, 4),
  );
  for (const x of [-42, 33]) pen.box(x, -46, 9, 48, 4, wood);
}

export function drawScarecrow(pen: Pen, _variety: number, t: number): void {
  pen.shadow(2, 0, 18, 5);
  pen.at(
    { x: 0, y: 0 },
    () => {
      pen.rod("M0 0V-30", WOOD, 4);
      pen.line("M-27-45l-9-4M-27-43h-9M27-45l9-4M27-43h9M-8-20l-3 8M0-20v9M8-20l3 8", STRAW, 3);
      pen.shape("M-28-50H28V-38H12L14-19H-14L-12-38H-28Z", WATER);
      pen.box(-8, -33, 9, 9, 1, CORAL);
      pen.oval(0, -63, 17, 16, CREAM);
      pen.at({ x: 0, y: -63 }, () => drawFace(pen, held(t)));
      pen.at({ x: 0, y: -72 - 20 * held(t) }, () =>
        pen.shape("M-26 2Q-13-4-12-18Q0-24 12-18Q13-4 26 2Q0-4-26 2Z", STRAW),
      );
    },
    1,
    0.15 * swing(t, 2),
  );
  pen.at({ x: -4, y: -84 }, () => drawBird(pen, t));
}
