import { clearSky, clouds, grass } from "../../art/landscape.js";
import type { Group } from "../../layout/props.js";
import { WAVES } from "../../layout/waves.js";
import { kind, spectatorsIn } from "../parts/kinds.js";
import type { Venue } from "../venue.js";
import * as beach from "./beach.js";
import { obstacles, surfboard } from "./jumps.js";
import { drawBoat, drawHut, drawLighthouse, drawPalm, drawWhale } from "./landmarks.js";
import { planks, ripples, SEA, sea, surf } from "./shore.js";
import * as sounds from "./sounds.js";

const LIGHTHOUSE = kind(drawLighthouse, [112, 272, 14], sounds.foghorn, { ms: 2000 });
const WHALE = kind(drawWhale, [124, 108, 10], sounds.whaleSong, { ms: 2000, leap: 90 });
const BOAT = kind(drawBoat, [52, 108, 6], sounds.wave);
const HUT = kind(drawHut, [44, 104, 8], "giggle");
const PALM = kind(drawPalm, [74, 176, 8], sounds.coconut);
const CRAB = kind(beach.drawCrab, [42, 56, 6], sounds.claws);
const SEAL = kind(beach.drawSeal, [54, 96, 8], sounds.seal, { leap: 46 });
const GULL = kind(beach.drawGull, [36, 84, 6], sounds.gull, { leap: 56 });
const SANDCASTLE = kind(beach.drawSandcastle, [62, 96, 12], sounds.sandcastle, { leap: 40 });
const BUCKET = kind(beach.drawBucket, [20, 46, 5], "pop", { ms: 900 });
const CHEST = kind(beach.drawChest, [52, 56, 12], sounds.treasure, { ms: 2000, leap: 76 });
const PARASOL = kind(beach.drawParasol, [66, 110, 16], "giggle");
const BALL = kind(beach.drawBall, [19, 35, 5], "boing", { leap: 48 });
const STARFISH = kind(beach.drawStarfish, [24, 42, 5], "squeak", { ms: 1100 });
const CLAM = kind(beach.drawClam, [20, 32, 4], "glint");
const POOL = kind(beach.drawRockPool, [98, 64, 36], "splash");
const DUNE = kind(beach.drawDuneGrass, [42, 52, 5], "rustle", { ms: 1100 });

const HUTS: Group = [
  [HUT, 0, 14],
  [HUT, -84, 11],
  [HUT, 84, 16],
];

const PALMS: Group = [
  [PALM, 0, 14],
  [PALM, -40, 20, -0.72],
  [DUNE, 22, 26, 0.8],
];

const SHELLS: Group = [
  [DUNE, -26, -8],
  [STARFISH, 20, 2, 0.8],
  [CLAM, -14, 8, 0.8],
];

const SUNBATHER: Group = [
  [PARASOL, 0, 0],
  [BALL, 76, 12],
];

export default {
  land: {
    sky: ["#62c6f5", "#d9f6ff", "#fffbe6"],
    hills: SEA,
    woods: [],
    grass: "#fbe7b2",
    mown: "#fdefc6",
    tuft: "#e9cc8a",
    track: "#cd9762",
    trackEdge: "#9c6b3f",
    spaces: ["#fffdf6", "#c9f1f0"],
  },
  surface: "wood",
  sky: [clearSky, clouds, sea],
  ground: [grass, ripples],
  dressing: [surf],
  shape: WAVES,
  headroom: 130,
  paving: planks,
  standards: [surfboard],
  obstacles,
  tickled: { draw: beach.drawBubbles, cue: sounds.bubbles },
  friends: [SEAL, CRAB, WHALE],
  tune: sounds.calypso,
  scenery: {
    landmarks: [
      { group: [[LIGHTHOUSE, 0, -8]], across: 0.84 },
      { group: [[WHALE, 0, -66, 1.15]], across: 0.42 },
      { group: HUTS, across: 0.2 },
      { group: [[BOAT, 0, -76]], across: 0.62 },
      { group: [[BOAT, 0, -124, -0.55]], across: 0.27 },
      { group: [[BOAT, 0, -120, 0.5]], across: 0.71 },
      { group: [[GULL, 0, 6]], across: 0.55 },
    ],
    skyline: [PALMS, [[DUNE, 0, 24]], [[PALM, 0, 18]], [[STARFISH, 0, 20, 0.7]]],
    spectators: spectatorsIn(beach.sunHat),
    sights: [
      [
        [POOL, 0, 0],
        [SEAL, 112, 18, -1],
      ],
      [
        [SANDCASTLE, 0, 0, 1.1],
        [BUCKET, 84, 8],
      ],
      [[CHEST, 0, 0, 1.1]],
      [
        [CRAB, 0, 0, 1.15],
        [CRAB, 74, 10, 0.65],
      ],
      SUNBATHER,
      [[SEAL, 0, 0, 1.1]],
      [[GULL, 0, 0, -1]],
    ],
    strewn: [
      { group: PALMS, tries: 12 },
      { group: SUNBATHER, tries: 4 },
      { group: [[POOL, 0, 0]], tries: 3 },
      { group: [[CRAB, 0, 0, 0.8]], tries: 4 },
      { group: SHELLS, tries: 16 },
    ],
    foreground: SHELLS,
    wings: [
      [
        [LIGHTHOUSE, 0, 0, 0.82],
        [PALM, 140, 30, -1.1],
      ],
      [
        [WHALE, 30, -70, 0.9],
        [CRAB, 90, 50, 0.7],
        [PALM, -140, 30],
      ],
    ],
  },
} satisfies Venue;
