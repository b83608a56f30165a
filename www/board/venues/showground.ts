import { drawDog, drawDuck } from "../art/animals.js";
import { OBSTACLES } from "../art/country-obstacles.js";
import { drawBalloons, drawCart, drawPicnic } from "../art/fairground.js";
import { clearSky, clouds, tufts, woodedHills } from "../art/landscape.js";
import { GOLD, WHITE } from "../art/palette.js";
import { drawPerson } from "../art/people.js";
import { drawPond } from "../art/pond.js";
import { drawStable, drawStand, drawTent } from "../art/showground-buildings.js";
import { STANDARDS } from "../art/showground-jumps.js";
import { drifts, rainbow, stripedLawn } from "../art/showground-lawn.js";
import type { PropKind } from "../layout/props.js";
import { field } from "./field.js";
import { BUSH, COPSE, FLOWER_BED, HAY, HEN_YARD, POSY, RABBIT, SKYLINE, SPECTATORS, WARREN } from "./props.js";
import type { Venue } from "./venue.js";

const duck = (colour: string): PropKind => ({
  halfWidth: 32,
  height: 38,
  depth: 10,
  draw: (pen, _variety, t) => drawDuck(pen, colour, t),
  cue: "quack",
  afloat: true,
});

const POND: PropKind = { halfWidth: 142, height: 84, depth: 66, draw: drawPond, cue: "splash" };
const STAND: PropKind = { halfWidth: 152, height: 140, depth: 12, draw: drawStand, cue: "cheer" };
const STABLE: PropKind = { halfWidth: 132, height: 148, depth: 12, draw: drawStable, cue: "whinny", ms: 2000 };
const TENT: PropKind = { halfWidth: 68, height: 136, depth: 10, draw: drawTent, cue: "giggle", ms: 1500 };
const CART: PropKind = { halfWidth: 52, height: 112, depth: 8, draw: drawCart, cue: "bell" };
const PICNIC: PropKind = { halfWidth: 66, height: 30, depth: 20, draw: drawPicnic, cue: "munch" };
const BALLOONS: PropKind = { halfWidth: 36, height: 118, depth: 6, draw: drawBalloons, cue: "pop", ms: 1500 };
const DOG: PropKind = { halfWidth: 24, height: 42, depth: 6, draw: drawDog, cue: "bark" };
const PERSON: PropKind = {
  halfWidth: 28,
  height: 76,
  depth: 4,
  draw: (pen, variety, t) => drawPerson(pen, Math.floor(variety * 99), t),
  cue: "giggle",
};

const showground: Venue = {
  ...field,
  land: {
    ...field.land,
    spaces: ["#ffc4d0", "#fff8e4", "#b4e3f8", "#fff8e4", "#ffe784", "#fff8e4", "#dcc8fb", "#fff8e4"],
  },
  sky: [clearSky, rainbow, clouds, woodedHills],
  ground: [stripedLawn, tufts("#ffffffb0"), drifts],
  standards: STANDARDS,
  obstacles: OBSTACLES,
  friends: [DOG, RABBIT],
  scenery: {
    atStart: [
      [POND, 0, 0],
      [duck(WHITE), 38, 8, 1.1],
      [duck(GOLD), -14, 22, 0.62],
      [duck(GOLD), -52, 10, 0.62],
    ],
    landmarks: [
      { group: [[STAND, 0, 0]], across: 0.62 },
      {
        group: [
          [STABLE, 0, 0],
          [HAY, -128, 6, 0.8],
          [BUSH, 122, 6, 0.8],
        ],
        across: 0.27,
      },
      { group: [[TENT, 0, 0]], across: 0.84 },
    ],
    skyline: SKYLINE,
    spectators: SPECTATORS.map(([kind, x, y]) => [kind, x, y, 1.28]),
    sights: [
      [
        [BALLOONS, -66, -4, 0.8],
        [CART, 0, 0, 0.9],
        [PERSON, 60, 4, 0.76],
      ],
      HEN_YARD,
      [
        [PERSON, -36, -12, 0.9],
        [PERSON, 4, -16, 0.7],
        [PICNIC, 0, 0],
        [DOG, -72, 12],
      ],
      WARREN,
    ],
    strewn: [
      { group: COPSE, tries: 26 },
      { group: FLOWER_BED, tries: 12 },
      { group: POSY, tries: 12 },
    ],
    foreground: FLOWER_BED,
  },
};

export default showground;
