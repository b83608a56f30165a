import { drawCow, drawFieldGate, drawScarecrow, drawSheep } from "../art/farm.js";
import { hedgerow } from "../art/hedgerow.js";
import { clearSky, clouds, grass, tufts, woodedHills } from "../art/landscape.js";
import { drawChurch, drawCottage, drawWindmill } from "../art/village.js";
import { CIRCUIT } from "../layout/circuit.js";
import type { Group, PropKind } from "../layout/props.js";
import { baa, moo } from "./herd.js";
import {
  BUSH,
  COPSE,
  FLOWER_BED,
  FLOWERS,
  HAY,
  HEN_YARD,
  POPLAR,
  POSY,
  SKYLINE,
  SPECTATORS,
  TREE,
  WARREN,
} from "./props.js";
import type { Venue } from "./venue.js";

const CHURCH: PropKind = { halfWidth: 108, height: 166, depth: 12, draw: drawChurch, cue: "bell", ms: 1800 };
const COTTAGE: PropKind = {
  halfWidth: 78,
  height: 118,
  depth: 10,
  draw: drawCottage,
  cue: "creak",
  ms: 1800,
  leap: 56,
};
const WINDMILL: PropKind = { halfWidth: 70, height: 164, depth: 10, draw: drawWindmill, cue: "creak", ms: 1800 };
const SCARECROW: PropKind = { halfWidth: 40, height: 96, depth: 6, draw: drawScarecrow, cue: "chirp", leap: 56 };
const COW: PropKind = { halfWidth: 56, height: 76, depth: 9, draw: drawCow, cue: moo, ms: 1400 };
const GATE: PropKind = { halfWidth: 44, height: 48, depth: 4, draw: drawFieldGate, cue: "creak" };
const SHEEP: PropKind = { halfWidth: 42, height: 52, depth: 8, draw: drawSheep, cue: baa };

const HOME: Group = [
  [COTTAGE, 0, 0],
  [TREE, 74, -10, 0.85],
  [FLOWERS, -50, 8, 0.8],
];

const FLOCK: Group = [
  [SHEEP, -52, -12, 0.9],
  [SHEEP, 50, -8, -0.9],
  [SHEEP, -8, 8, 0.62],
];

export default {
  land: {
    sky: ["#9fd8f2", "#fff6dc"],
    hills: ["#cfe5cf", "#e3e09a", "#b4d384"],
    woods: ["#bfdbc2", "#b5cb8c", "#95bb72"],
    grass: "#b2d572",
    mown: "#bddc7d",
    tuft: "#96bd5b",
    track: "#c79a66",
    trackEdge: "#a57a4b",
    spaces: ["#fff6dd", "#f6e6c0"],
  },
  surface: "grass",
  sky: [clearSky, clouds, woodedHills],
  ground: [grass, tufts("#fff2a8c0")],
  dressing: [hedgerow],
  shape: CIRCUIT,
  scenery: {
    landmarks: [
      {
        group: [
          [CHURCH, 0, 0],
          [POPLAR, 104, -8, 0.9],
        ],
        across: 0.7,
      },
      {
        group: [
          [WINDMILL, 0, 0],
          [BUSH, 44, 6, 0.8],
        ],
        across: 0.2,
      },
      { group: HOME, across: 0.42 },
      { group: HOME, across: 0.88 },
    ],
    skyline: SKYLINE,
    spectators: SPECTATORS,
    sights: [
      [
        [BUSH, 84, -16],
        [GATE, 16, -18],
        [COW, -52, 0],
        [COW, 56, 10, -0.68],
      ],
      FLOCK,
      [
        [SCARECROW, 0, 0],
        [HAY, 44, 6, 0.7],
        [FLOWERS, -28, 6],
      ],
      HEN_YARD,
      WARREN,
    ],
    strewn: [
      { group: COPSE, tries: 26 },
      { group: FLOCK, tries: 3 },
      { group: FLOWER_BED, tries: 10 },
      { group: POSY, tries: 12 },
    ],
    foreground: FLOWER_BED,
  },
} satisfies Venue;
