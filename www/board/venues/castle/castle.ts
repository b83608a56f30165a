import { clearSky, woodedHills } from "../../art/landscape.js";
import { COURTS } from "../../layout/courts.js";
import type { Group } from "../../layout/props.js";
import { kind, spectatorsIn } from "../parts/kinds.js";
import { MOON, stars } from "../parts/night.js";
import type { Venue } from "../venue.js";
import * as court from "./court.js";
import { afterglow, cobbles, curtainWall, glimmer } from "./dusk.js";
import { drawFountain, drawHedge, drawLampTree, parterre } from "./garden.js";
import { obstacles, turret } from "./jumps.js";
import { drawCastle, drawDragon, drawSwan, drawWatchtower } from "./landmarks.js";
import * as sounds from "./sounds.js";

const CASTLE = kind(drawCastle, [206, 276, 60], sounds.heralds, { ms: 2000, leap: 40 });
const WATCHTOWER = kind(drawWatchtower, [34, 176, 2], "bell");
const DRAGON = kind(drawDragon, [116, 178, 12], sounds.dragon, { ms: 2000, leap: 60 });
const SWAN = kind(drawSwan, [42, 60, 6], sounds.swan);
const KNIGHT = kind(court.drawKnight, [44, 102, 7], sounds.armour);
const OWL = kind(court.drawOwl, [30, 104, 7], sounds.hoot);
const WELL = kind(court.drawWell, [46, 100, 9], sounds.ghost, { ms: 2000, leap: 56 });
const FROG = kind(court.drawFrog, [44, 56, 18], sounds.ribbit, { leap: 50 });
const SWORD = kind(court.drawSwordInStone, [36, 88, 8], sounds.sword, { leap: 44 });
const PAVILION = kind(court.drawPavilion, [54, 118, 9], "giggle");
const LANTERN = kind(court.drawLantern, [40, 94, 10], "creak");
const TOPIARY = kind(court.drawTopiary, [28, 90, 6], "rustle", { ms: 1100 });
const ROSES = kind(court.drawRoses, [40, 46, 7], "glint", { ms: 1100 });
const TOADSTOOLS = kind(court.drawToadstools, [28, 32, 7], "boing", { ms: 1100 });
const HEDGE = kind(drawHedge, [86, 46, 7], "rustle", { ms: 1100 });
const TREE = kind(drawLampTree, [58, 134, 8], sounds.chimes);
const FOUNTAIN = kind(drawFountain, [66, 90, 18], "splash", { ms: 1800, leap: 56 });

const GARDEN: Group = [
  [HEDGE, 0, -12],
  [TOPIARY, -78, 0],
  [LANTERN, 70, 2],
  [ROSES, -14, 8],
];

const GROVE: Group = [
  [TREE, -50, -12, 0.85],
  [TREE, 14, 0, 1.1],
  [ROSES, -34, 8, 0.8],
  [TOADSTOOLS, 52, 10, 0.8],
];

const BORDER: Group = [
  [ROSES, -18, -4],
  [TOADSTOOLS, 34, 4, 0.8],
];

const SWANS: Group = [
  [SWAN, 0, -16],
  [SWAN, 84, -16, -1],
];

export default {
  land: {
    sky: ["#3f3a94", "#8a5cb8", "#f58fa8", "#ffd08a"],
    hills: ["#c983b4", "#9a6bb0", "#7660a6"],
    woods: ["#b878b0", "#8a62aa", "#66569c"],
    grass: "#62a690",
    mown: "#6aae96",
    tuft: "#4b8a7c",
    track: "#8a7fa8",
    trackEdge: "#5f5684",
    spaces: ["#fff6dd", "#ffe3ec"],
  },
  surface: "stone",
  sky: [clearSky, stars, afterglow, woodedHills],
  ground: [parterre, glimmer],
  dressing: [curtainWall],
  shape: COURTS,
  headroom: 150,
  paving: cobbles,
  standards: [turret],
  obstacles,
  tickled: { draw: court.drawFireflies, cue: sounds.chimes },
  friends: [DRAGON, FROG, OWL],
  tune: sounds.minstrels,
  scenery: {
    landmarks: [
      { group: [[CASTLE, 0, -48]], across: 0.5 },
      { group: [[DRAGON, 0, 14, 1.15]], across: 0.2 },
      { group: [[MOON, 0, -222]], across: 0.74 },
      { group: SWANS, across: 0.68 },
    ],
    skyline: [[[WATCHTOWER, 0, -52]], [[SWAN, 0, -6]], [[WATCHTOWER, 0, -52]]],
    spectators: spectatorsIn(court.courtHat),
    sights: [
      [
        [HEDGE, 0, -14],
        [KNIGHT, -50, 4, -1.1],
        [KNIGHT, 50, 4, 1.1],
      ],
      [
        [FOUNTAIN, 0, 0, 1.1],
        [FROG, 98, 12],
        [ROSES, -88, 4, 0.8],
      ],
      [
        [ROSES, -52, -6],
        [WELL, 0, 0, 1.15],
        [TOADSTOOLS, 58, 8],
      ],
      [
        [OWL, 0, 0, 1.1],
        [TOADSTOOLS, 46, 8],
      ],
      [
        [ROSES, 40, -8, 0.9],
        [SWORD, 0, 0, 1.1],
      ],
      [
        [PAVILION, 0, 0],
        [KNIGHT, 76, 8, 0.85],
      ],
    ],
    strewn: [
      { group: GROVE, tries: 26 },
      { group: GARDEN, tries: 16 },
      { group: BORDER, tries: 5 },
    ],
    foreground: BORDER,
    light: MOON,
    wings: [
      [
        [CASTLE, -20, -30, 0.8],
        [SWAN, -130, 14, 0.7],
      ],
      [[DRAGON, 50, 34, 0.95]],
    ],
  },
} satisfies Venue;
