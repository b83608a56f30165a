import { clearSky, clouds, grass } from "../../art/landscape.js";
import type { Group } from "../../layout/props.js";
import { SWITCHBACKS } from "../../layout/switchbacks.js";
import { kind, spectatorsIn } from "../parts/kinds.js";
import type { Venue } from "../venue.js";
import * as creatures from "./creatures.js";
import { firPost, obstacles } from "./jumps.js";
import { drawCableCar, drawCave, drawChalet, drawFir } from "./landmarks.js";
import { drifts, forest, ledge, peaks } from "./slopes.js";
import * as sounds from "./sounds.js";

const CHALET = kind(drawChalet, [124, 200, 14], sounds.cuckoo, { ms: 2000, leap: 46 });
const CABLE_CAR = kind(drawCableCar, [216, 240, 4], sounds.cableCar, { ms: 2000 });
const FIR = kind(drawFir, [48, 124, 10], sounds.snowfall, { ms: 1200 });
const CAVE = kind(drawCave, [76, 98, 12], sounds.yeti, { ms: 2000, leap: 46 });
const SNOWMAN = kind(creatures.drawSnowman, [48, 110, 9], sounds.slideWhistle, { leap: 52 });
const GOAT = kind(creatures.drawGoat, [48, 104, 9], sounds.bleat, { leap: 40 });
const MARMOT = kind(creatures.drawMarmot, [34, 48, 9], sounds.marmot, { leap: 36 });
const COW = kind(creatures.drawBellCow, [56, 76, 9], sounds.cowbell);
const RINK = kind(creatures.drawRink, [100, 62, 36], sounds.skates, { ms: 1800 });
const ALPHORN = kind(creatures.drawAlphorn, [74, 94, 9], sounds.alphorn, { ms: 1800 });
const SLEDGE = kind(creatures.drawSledge, [46, 80, 8], sounds.sleighBells);
const SNOWBALLS = kind(creatures.drawSnowballs, [28, 42, 7], "boing", { ms: 1100, leap: 34 });
const CROCUSES = kind(creatures.drawCrocuses, [26, 30, 6], "glint", { ms: 1100 });

const WOOD: Group = [
  [FIR, -44, -10, 0.85],
  [FIR, 0, 0, 1.2],
  [FIR, 48, 8, 0.7],
];

const SPRING: Group = [
  [FIR, -22, -6, 0.5],
  [CROCUSES, 22, 2],
];

export default {
  land: {
    sky: ["#4f9ff0", "#a9dcff", "#ffeef0"],
    hills: ["#b5c9ee", "#8c9fd6"],
    woods: ["#86b3bd", "#5a9c98"],
    grass: "#eef5fe",
    mown: "#fafdff",
    tuft: "#cfe0f5",
    track: "#8fb4e3",
    trackEdge: "#6a8fc7",
    spaces: ["#fffdf6", "#ffe9c2"],
  },
  surface: "snow",
  sky: [clearSky, clouds, peaks, forest],
  ground: [grass, drifts],
  dressing: [],
  shape: SWITCHBACKS,
  headroom: 90,
  paving: ledge,
  standards: [firPost],
  obstacles,
  tickled: { draw: creatures.drawFlurry, cue: sounds.sleighBells },
  friends: [MARMOT, GOAT, SNOWMAN],
  tune: sounds.waltz,
  scenery: {
    landmarks: [
      { group: [[CHALET, 0, 6, 1.1]], across: 0.12 },
      { group: [[CABLE_CAR, 0, -6]], across: 0.56 },
      { group: [[CHALET, 0, -4, -0.66]], across: 0.3 },
      { group: [[GOAT, 0, 0]], across: 0.76 },
    ],
    skyline: [WOOD, [[FIR, 0, 0]], [[FIR, 0, 0, 0.7]]],
    spectators: spectatorsIn(creatures.bobbleHat),
    sights: [
      [[CAVE, 0, 0, 1.1]],
      [
        [SNOWMAN, 0, 0, 1.15],
        [SNOWBALLS, 66, 8],
      ],
      [[RINK, 0, 0, 1.1]],
      [
        [FIR, -56, -10, 0.8],
        [COW, 0, 0, 1.2],
        [CROCUSES, 78, 8],
      ],
      [
        [MARMOT, 0, 0, 1.2],
        [MARMOT, 62, 10, 0.8],
      ],
      [[GOAT, 0, 0, -1.1]],
      [[ALPHORN, 0, 0]],
      [
        [FIR, 54, -10, 0.7],
        [SLEDGE, 0, 0, 1.1],
      ],
    ],
    strewn: [
      { group: WOOD, tries: 40 },
      { group: [[SNOWMAN, 0, 0, 0.8]], tries: 3 },
      { group: SPRING, tries: 12 },
    ],
    foreground: SPRING,
    wings: [
      [
        [FIR, 130, -16, 1.3],
        [CHALET, 0, 0],
      ],
      [
        [CABLE_CAR, 20, -14, 0.74],
        [SNOWMAN, 40, 26, 0.8],
        [FIR, -130, -10, 1.2],
      ],
    ],
  },
} satisfies Venue;
