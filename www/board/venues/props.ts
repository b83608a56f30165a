// Scenery that more than one venue has.

import { drawChick, drawHen, drawRabbit } from "../art/animals.js";
import { drawKnot } from "../art/people.js";
import { drawBush, drawFlowers, drawPoplar, drawTree } from "../art/plants.js";
import { drawHay } from "../art/showground-buildings.js";
import type { Group, PropKind } from "../layout/props.js";

const POPLAR: PropKind = { halfWidth: 31, height: 145, depth: 8, draw: drawPoplar, cue: "chirp" };
const TREE: PropKind = { halfWidth: 54, height: 136, depth: 10, draw: drawTree, cue: "chirp", leap: 36 };
export const BUSH: PropKind = { halfWidth: 39, height: 47, depth: 7, draw: drawBush, cue: "rustle" };
const FLOWERS: PropKind = { halfWidth: 24, height: 32, depth: 6, draw: drawFlowers, cue: "glint" };
export const HAY: PropKind = { halfWidth: 42, height: 46, depth: 9, draw: drawHay, cue: "boing" };
const HEN: PropKind = { halfWidth: 26, height: 50, depth: 6, draw: drawHen, cue: "cluck", ms: 1500 };
const CHICK: PropKind = { halfWidth: 26, height: 44, depth: 6, draw: drawChick, cue: "chirp" };
export const RABBIT: PropKind = { halfWidth: 22, height: 56, depth: 6, draw: drawRabbit, cue: "boing" };
const KNOT: PropKind = { halfWidth: 60, height: 76, depth: 9, draw: drawKnot, cue: "cheer", watches: true };

export const SPECTATORS: Group = [[KNOT, 0, 0]];

export const COPSE: Group = [
  [POPLAR, 44, -12],
  [TREE, -50, -8, 0.8],
  [TREE, 0, 0],
  [BUSH, 48, 8, 0.8],
];

export const FLOWER_BED: Group = [
  [BUSH, -22, -8],
  [BUSH, 18, -2, 0.7],
  [FLOWERS, 44, 3, 0.8],
  [FLOWERS, -4, 4],
];

export const POSY: Group = [
  [FLOWERS, 0, 0, 0.9],
  [FLOWERS, 30, 8, -0.7],
];

export const SKYLINE: Group[] = [
  COPSE,
  [
    [POPLAR, -16, -6, 0.8],
    [POPLAR, 14, 0],
  ],
  [
    [TREE, 0, -4],
    [BUSH, -34, 4],
  ],
];

export const HEN_YARD: Group = [
  [HAY, -50, -8],
  [HEN, 2, 4],
  [CHICK, 42, 0, -0.45],
  [CHICK, 62, 8, -0.45],
];

export const WARREN: Group = [
  [BUSH, -24, -8],
  [RABBIT, 14, 4],
  [RABBIT, 46, 6, -0.7],
];
