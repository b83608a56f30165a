// Apart from the rest of the village, since the home screen shows it.

import { BRICK, DARK_WOOD, GOLD, SHADE, SLATE, WATER, WOOD } from "./palette.js";
import type { Pen } from "./pen.js";
import { held, swing } from "./stir.js";

export function drawChurch(pen: Pen, _variety = 0, t = 0): void {
  const wall = "#ecdfc6";
  pen.shadow(-10, 0, 102, 10);
  pen.box(-44, -58, 136, 60, 2, wall);
  pen.shape("M-44-54V-94H80L100-54Z", BRICK);
  pen.line("M-40-68H90M-40-81H84", SHADE, 2.5);
  for (const x of [-12, 24, 60]) pen.at({ x, y: -14 }, () => pen.shape("M-8 0V-18Q-8-26 0-30Q8-26 8-18V0Z", WATER));
  pen.box(-92, -106, 54, 108, 2, wall);
  pen.fill("M-49-104H-40V0H-49Z", SHADE);
  pen.shape("M-98-104L-65-156-32-104Z", SLATE);
  pen.fill("M-65-154L-35-106H-56Z", SHADE);
  pen.oval(-65, -159, 5, 5, GOLD);
  pen.shape("M-83-58V-82C-83-104-47-104-47-82V-58Z", "#6b5a66");
  pen.at(
    { x: -65, y: -92 },
    () => {
      pen.oval(-5 * swing(t, 3), 25, 3.5, 3.5, WOOD);
      pen.shape("M-13 23Q-9 18-9 10C-9-1 9-1 9 10Q9 18 13 23Z", GOLD);
    },
    1 + 0.4 * held(t),
    0.9 * swing(t, 3),
  );
  pen.shape("M-78 2V-24Q-78-38-65-42Q-52-38-52-24V2Z", DARK_WOOD);
}
