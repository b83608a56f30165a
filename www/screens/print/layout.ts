// Where things go on the paper board, in quarters of a millimetre.

import { SLANT } from "../../board/layout/line.js";
import { hurdleFoot, SPACE_SIZE } from "../../board/layout/track.js";
import { type Box, clamp } from "../../board/maths.js";
import type { View } from "../../board/view.js";

/** 186 by 250 mm, which fits both A4 and Letter. */
export const PAGE = { width: 744, height: 1000 };
export const BOARD = { top: 44, height: 690 };

/** In units of the world: a pencil box, and how far below the foot of its hurdle it begins. */
const PENCIL_BOX = { width: 76, height: 44, drop: 12 };
const OUTLINE = 2;
const LARGEST_COUNTER = 20;

/** Paper rails cannot slide, so each hurdle has a box for its level, under the level that it starts at. */
export function pencilBox({ track, world, scale }: View, hurdle: number): Box {
  const foot = hurdleFoot(track, hurdle);
  const [width, height] = [PENCIL_BOX.width * scale, PENCIL_BOX.height * scale];
  const [x, y] = [(foot.x - world.x) * scale - width / 2, (foot.y + PENCIL_BOX.drop - world.y) * scale];
  return {
    x: clamp(x, OUTLINE, PAGE.width - width - OUTLINE),
    y: BOARD.top + Math.min(y, BOARD.height - height),
    width,
    height,
  };
}

/** A space is seen at a slant, so its depth is what a counter must fit in. */
export function counterRadius({ scale }: View): number {
  return Math.min(LARGEST_COUNTER, (SPACE_SIZE * SLANT * scale) / 2 - OUTLINE);
}
