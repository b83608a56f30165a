import { drawBalloons } from "../../art/fairground.js";
import { clearSky } from "../../art/landscape.js";
import { LAPS } from "../../layout/laps.js";
import type { Group } from "../../layout/props.js";
import { kind, spectatorsIn } from "../parts/kinds.js";
import { MOON, stars } from "../parts/night.js";
import type { Venue } from "../venue.js";
import { hoardings, lanes, searchlights, stands, turf } from "./bowl.js";
import { obstacles, starColumn } from "./jumps.js";
import { drawAirship, drawFirework, drawFlame, drawFloodlight, drawScreen } from "./landmarks.js";
import * as parade from "./parade.js";
import * as sounds from "./sounds.js";
import { drawTerrace } from "./trackside.js";

const FLAME = kind(drawFlame, [76, 266, 4], sounds.flame, { ms: 1800, leap: 50 });
const SCREEN = kind(drawScreen, [120, 242, 4], sounds.chant, { ms: 2000 });
const FLOODLIGHT = kind(drawFloodlight, [70, 276, 4], "pips");
const FIREWORK = kind(drawFirework, [50, 50, 50], sounds.fireworks, { ms: 2000, leap: 40 });
const AIRSHIP = kind(drawAirship, [76, 30, 38], sounds.propeller);
const DRUMMER = kind(parade.drawDrummer, [28, 102, 7], sounds.drumRoll, { leap: 34 });
const TRUMPETER = kind(parade.drawTrumpeter, [38, 102, 7], sounds.trumpet, { leap: 34 });
const TUBA = kind(parade.drawTubaPlayer, [40, 102, 7], sounds.tuba, { leap: 34 });
const MASCOT = kind(parade.drawMascot, [44, 110, 8], sounds.roar, { leap: 54 });
const TROPHY = kind(parade.drawTrophy, [52, 110, 9], sounds.mew, { ms: 2000, leap: 58 });
const CHEERLEADER = kind(parade.drawCheerleader, [30, 76, 6], sounds.whistle);
const PHOTOGRAPHER = kind(parade.drawPhotographer, [42, 78, 7], sounds.shutter);
const CANNON = kind(parade.drawCannon, [32, 68, 7], sounds.popper, { leap: 96 });
const PLANTER = kind(parade.drawPlanter, [42, 44, 7], "glint", { ms: 1100 });
const BANNER = kind(parade.drawBanner, [22, 98, 5], "rustle", { ms: 1100 });
const TERRACE = kind(drawTerrace, [108, 100, 9], "cheer", { ms: 1800 });
const BALLOONS = kind(drawBalloons, [36, 118, 6], "pop");

const FANS: Group = [
  [BANNER, -104, -8, -1.15],
  [BANNER, 104, -8, 1.15],
  [TERRACE, 0, 0],
];

const DISPLAY: Group = [
  [BALLOONS, -44, -8, 0.9],
  [BANNER, 46, -6],
  [PLANTER, 0, 2],
];

const CHEERLEADERS: Group = [
  [CHEERLEADER, -58, 0],
  [CHEERLEADER, 0, 6],
  [CHEERLEADER, 58, 0],
];

export default {
  land: {
    sky: ["#1a1c58", "#3b3596", "#8a55c0"],
    hills: [],
    woods: [],
    grass: "#2f9662",
    mown: "#3aa36b",
    tuft: "#48a85c",
    track: "#5876e0",
    trackEdge: "#3a4cae",
    spaces: ["#fffdf6", "#fffdf6", "#ffeaa0"],
  },
  surface: "rubber",
  sky: [clearSky, stars, searchlights, stands],
  ground: [turf],
  dressing: [hoardings],
  shape: LAPS,
  headroom: 140,
  paving: lanes,
  standards: [starColumn],
  obstacles,
  tickled: { draw: parade.drawConfetti, cue: sounds.popper },
  friends: [MASCOT, DRUMMER],
  tune: sounds.anthem,
  scenery: {
    landmarks: [
      { group: [[FLAME, 0, -4]], across: 0.3 },
      { group: [[SCREEN, 0, -30]], across: 0.62 },
      { group: [[FLOODLIGHT, 0, -32, 0.92]], across: 0.08 },
      { group: [[FLOODLIGHT, 0, -32, 0.92]], across: 0.92 },
      { group: [[FIREWORK, 0, -240, 1.1]], across: 0.44 },
      { group: [[FIREWORK, 0, -232]], across: 0.19 },
      { group: [[AIRSHIP, 0, -246, 0.9]], across: 0.79 },
    ],
    skyline: [[[FIREWORK, 0, -380, 1.3]], [[FIREWORK, 0, -300, 0.9]]],
    spectators: spectatorsIn(parade.fanCap),
    sights: [
      [
        [DRUMMER, -74, 0, 1.1],
        [TRUMPETER, -6, 4, 1.1],
        [TUBA, 74, 0, 1.1],
      ],
      [
        [TROPHY, 0, 0, 1.1],
        [CANNON, -84, 4, -1],
        [CANNON, 84, 4],
      ],
      [
        [MASCOT, 0, 0, 1.15],
        [PHOTOGRAPHER, -92, 8],
      ],
      CHEERLEADERS,
      FANS,
    ],
    strewn: [
      { group: FANS, tries: 26 },
      { group: DISPLAY, tries: 6 },
    ],
    foreground: DISPLAY,
    light: MOON,
    wings: [
      [
        [FLAME, 40, 0, 0.86],
        [FIREWORK, -110, -226, 0.9],
      ],
      [
        [FLOODLIGHT, 80, -14, 0.9],
        [MASCOT, 60, 36],
      ],
    ],
  },
} satisfies Venue;
