// Where the pony and its things stand in a stall of any shape.

import type { StallGift } from "../../board/art/gifts/index.js";
import { type Box, clamp, overlaps, type Point } from "../../board/maths.js";

type Fixture = "window" | "hay" | "present" | "rosettes";
export type Thing = Fixture | StallGift;

/** The middle, in the pony's units from its hooves, then the width and the height. */
type Place = [x: number, y: number, width?: number, height?: number];

interface Plan {
  width: number;
  /** How far it reaches above the hooves, and below. */
  up: number;
  down: number;
  things: Partial<Record<Thing, Place>>;
  /** The middle of each one's top, and its width. */
  shelves: [x: number, y: number, width: number][];
}

const THING = 38;
const LEAST_TARGET = 44;

const WIDE: Plan = {
  width: 400,
  up: 216,
  down: 44,
  things: {
    present: [165, -26, 52, 52],
    rosettes: [146, -142, 100, 50],
    window: [-56, -142, 84, 84],
    hay: [-165, -28, 60, 48],
    bunting: [-136, -196, 124, 38],
    trophy: [-170, -152],
    "snow-globe": [-126, -152],
    radio: [-170, -92],
    "dragon-toy": [-126, -92],
    "lucky-horseshoe": [124, -96],
    lantern: [170, -96],
    cat: [-112, -4, 46, 46],
    sandcastle: [-166, 22, 42, 42],
    duckling: [-66, 24],
    ball: [68, 22],
    hen: [112, -2, 44, 44],
  },
  shelves: [
    [-148, -134, 92],
    [-148, -74, 92],
  ],
};

const TALL: Plan = {
  width: 216,
  up: 272,
  down: 46,
  things: {
    present: [84, -22, 42, 42],
    rosettes: [58, -248, 96, 48],
    window: [-58, -136, 74, 74],
    bunting: [-52, -252, 108, 38],
    trophy: [-84, -203],
    "snow-globe": [-42, -203],
    radio: [0, -203],
    "lucky-horseshoe": [44, -203],
    lantern: [86, -203],
    cat: [-85, 22, 42, 42],
    sandcastle: [-42, 25],
    duckling: [0, 26],
    "dragon-toy": [42, 25],
    hen: [85, 22, 42, 42],
    ball: [-85, -20],
  },
  shelves: [[-42, -185, 130]],
};

/** The pony alone, as large as can be. */
const CLOSE: Plan = { width: 204, up: 196, down: 14, things: {}, shelves: [] };

/** All in CSS pixels. */
export interface Arrangement {
  /** To one of the pony's units. */
  unit: number;
  hooves: Point;
  things: Map<Thing, Box>;
  shelves: Box[];
}

/** With `close`, or where things would be too small to tap, the pony has the `stage` to itself. */
export function arrange(stage: Box, close: boolean, controls: Box[] = []): Arrangement {
  const unitOf = ({ width, up, down }: Plan): number => Math.min(stage.width / width, stage.height / (up + down));
  const best = unitOf(WIDE) >= unitOf(TALL) ? WIDE : TALL;
  const plan = close || unitOf(best) * (THING + 4) < LEAST_TARGET ? CLOSE : best;
  const unit = unitOf(plan);
  const spare = stage.height - (plan.up + plan.down) * unit;
  const hooves = { x: stage.x + stage.width / 2, y: stage.y + plan.up * unit + spare * 0.6 };
  // In a wider stall, what stands at the sides moves out.
  const room = plan === WIDE ? clamp((stage.width / unit - plan.width) / 2, 0, 50) : 0;
  const boxOf = ({ x, y, width, height }: Box): Box => ({
    x: hooves.x + x * unit,
    y: hooves.y + y * unit,
    width: width * unit,
    height: height * unit,
  });
  const moved = (x: number): number => (Math.abs(x) > 100 ? x + Math.sign(x) * room * 0.7 : x);
  const things = new Map<Thing, Box>();
  for (const [thing, [x, y, ...size]] of Object.entries(plan.things) as [Thing, Place][]) {
    const [width, height] = [size[0], size[1]].map((side = THING) => Math.max(side, LEAST_TARGET / unit));
    const box = boxOf({ x: moved(x) - width / 2, y: y - height / 2, width, height });
    if (!controls.some((control) => overlaps(control, box))) things.set(thing, box);
  }
  const shelves = plan.shelves.map(([x, y, width]) => boxOf({ x: moved(x) - width / 2, y, width, height: 6 }));
  return { unit, hooves, things, shelves };
}
