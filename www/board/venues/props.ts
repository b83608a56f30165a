// Scenery that more than one venue has.

import { drawHen, drawRabbit } from "../art/animals.js";
import { drawHay } from "../art/buildings.js";
import { drawFamily } from "../art/people.js";
import { drawBush, drawFlowers, drawPoplar, drawTree } from "../art/plants.js";
import type { Group, PropKind } from "../layout/props.js";

export const POPLAR: PropKind = { halfWidth: 31, height: 145, depth: 8, draw: drawPoplar, cue: "chirp" };
export const TREE: PropKind = { halfWidth: 54, height: 136, depth: 10, draw: drawTree, cue: "chirp", leap: 36 };
export const BUSH: PropKind = { halfWidth: 39, height: 47, depth: 7, draw: drawBush, cue: "rustle" };
export const FLOWERS: PropKind = { halfWidth: 24, height: 32, depth: 6, draw: drawFlowers, cue: "glint" };
export const HAY: PropKind = { halfWidth: 42, height: 46, depth: 9, draw: drawHay, cue: "boing" };
const HEN: PropKind = { halfWidth: 24, height: 46, depth: 6, draw: drawHen, cue: "cluck", ms: 1500 };
const RABBIT: PropKind = { halfWidth: 22, height: 52, depth: 6, draw: drawRabbit, cue: "boing" };
const FAMILY: PropKind = { halfWidth: 52, height: 80, depth: 9, draw: drawFamily, cue: "cheer" };

export const SPECTATORS: Group = [[FAMILY, 0, 0]];

export const COPSE: Group = [
  [POPLAR, 44, -12],
  [TREE, -50, -8, 0.8],
  [TREE, 0, 0],
  [BUSH, 48, 8, 0.8],
];

export const FLOWER_BED: Group = [
  [BUSH, 22, -8],
  [BUSH, -18, -2, 0.7],
  [FLOWERS, -44, 6, 0.8],
  [FLOWERS, 14, 10],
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
  [HAY, -36, -8],
  [HEN, 20, 4],
];

export const WARREN: Group = [
  [BUSH, -24, -8],
  [RABBIT, 14, 4],
  [RABBIT, 52, 6, -0.7],
];
