import { drawChurch } from "../../art/church.js";
import { OBSTACLES } from "../../art/country-obstacles.js";
import { clearSky, clouds, woodedHills } from "../../art/landscape.js";
import { CIRCUIT } from "../../layout/circuit.js";
import type { Group } from "../../layout/props.js";
import { drawCow } from "../parts/cow.js";
import { baa, moo } from "../parts/herd.js";
import { kind, spectatorsIn } from "../parts/kinds.js";
import { HEN_YARD } from "../props.js";
import type { Venue } from "../venue.js";
import { drawFieldGate, drawScarecrow, drawSheep } from "./farm.js";
import { hedgerow, patchwork, verges } from "./fields.js";
import * as harvest from "./harvest.js";
import { drawBalloon, drawCottage, drawViaduct, drawWindmill } from "./landmarks.js";
import * as sounds from "./sounds.js";

const WINDMILL = kind(drawWindmill, [108, 256, 12], sounds.sails, { ms: 1800 });
const VIADUCT = kind(drawViaduct, [184, 172, 2], sounds.train, { ms: 2000, leap: 44 });
const CHURCH = kind(drawChurch, [108, 166, 12], "bell", { ms: 1800 });
const COTTAGE = kind(drawCottage, [78, 118, 10], "creak", { ms: 1800, leap: 56 });
const BALLOON = kind(drawBalloon, [52, 140, 4], sounds.burner, { leap: 36 });
const SCARECROW = kind(drawScarecrow, [40, 96, 6], "chirp", { ms: 1100, leap: 60 });
const COW = kind(drawCow, [56, 76, 9], moo);
const GATE = kind(drawFieldGate, [44, 48, 4], "creak", { ms: 1100 });
const SHEEP = kind(drawSheep, [42, 52, 8], baa, { ms: 1100 });
const PIG = kind(harvest.drawPig, [54, 60, 13], sounds.oink, { leap: 36 });
const TRACTOR = kind(harvest.drawTractor, [60, 102, 9], sounds.tractor, { leap: 36 });
const MOLEHILL = kind(harvest.drawMolehill, [42, 60, 7], sounds.mole, { ms: 2000, leap: 64 });
const HIVE = kind(harvest.drawHive, [40, 86, 7], sounds.bees);
const TREE = kind(harvest.drawAutumnTree, [54, 138, 10], "rustle");
const SUNFLOWERS = kind(harvest.drawSunflowers, [48, 84, 6], "giggle");
const PUMPKINS = kind(harvest.drawPumpkins, [44, 44, 8], "boing", { ms: 1100 });
const BALE = kind(harvest.drawHaystack, [40, 56, 8], "rustle");

const COPSE: Group = [
  [TREE, -52, -8, 0.8],
  [TREE, 46, -12, 0.9],
  [TREE, 0, 2, 1.1],
];

const FLOCK: Group = [
  [SHEEP, -62, -10, 1.1],
  [SHEEP, 60, -6, -1.1],
  [SHEEP, -8, 10, 0.75],
];

const BALES: Group = [
  [BALE, 34, -10, 0.8],
  [BALE, -14, 0],
];

const ALLOTMENT: Group = [
  [SUNFLOWERS, -24, -6, 0.8],
  [PUMPKINS, 26, 4, 0.8],
];

export default {
  land: {
    sky: ["#8fcdf0", "#fdeec8", "#ffd9a0"],
    hills: ["#d9d6b8", "#eed484", "#c2cf74"],
    woods: ["#d6c0a4", "#e6a860", "#d98a4c"],
    grass: "#aecd72",
    mown: "#bddc7d",
    tuft: "#96bd5b",
    track: "#b5834f",
    trackEdge: "#8f6238",
    spaces: ["#fffaea", "#fdefd0"],
  },
  surface: "grass",
  sky: [clearSky, clouds, woodedHills],
  ground: [patchwork],
  dressing: [hedgerow],
  shape: CIRCUIT,
  headroom: 110,
  paving: verges,
  standards: [harvest.gatepost],
  tickled: { draw: harvest.drawLeaves, cue: "rustle" },
  friends: [SHEEP, PIG, COW],
  tune: sounds.jig,
  obstacles: OBSTACLES,
  scenery: {
    landmarks: [
      { group: [[WINDMILL, 0, 0]], across: 0.28 },
      { group: [[CHURCH, 0, 0, 1.15]], across: 0.76 },
      { group: [[VIADUCT, 0, -56]], across: 0.52 },
      { group: [[COTTAGE, 0, 0]], across: 0.9 },
      { group: [[BALLOON, 0, -120, 0.9]], across: 0.15 },
    ],
    skyline: [COPSE, [[TREE, 0, 0]], [[SUNFLOWERS, 0, 10, 0.7]]],
    spectators: spectatorsIn(harvest.strawHat),
    sights: [
      [[MOLEHILL, 0, 0, 1.1]],
      [
        [TRACTOR, 0, 0, 1.2],
        [BALE, -118, 0],
      ],
      [[PIG, 0, 0, 1.25]],
      [
        [GATE, 10, -18],
        [COW, -58, 0, 1.2],
        [COW, 60, 10, -0.8],
      ],
      FLOCK,
      [
        [SCARECROW, 0, 0, 1.15],
        [PUMPKINS, 62, 6, 0.8],
      ],
      [
        [SUNFLOWERS, -60, -4, 0.9],
        [HIVE, 10, 2],
      ],
      HEN_YARD,
    ],
    strewn: [
      { group: COPSE, tries: 18 },
      { group: FLOCK, tries: 3 },
      { group: ALLOTMENT, tries: 7 },
      { group: BALES, tries: 7 },
    ],
    foreground: ALLOTMENT,
    wings: [
      [
        [TREE, 130, -16, 1.1],
        [WINDMILL, 10, 0, 0.84],
      ],
      [
        [TREE, -120, -16, 1.1],
        [CHURCH, 0, 0],
      ],
    ],
  },
} satisfies Venue;
