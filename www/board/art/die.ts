import type { Face } from "../../engine/rules.js";
import { type Point, TURN } from "../maths.js";
import { HORSESHOE } from "./buildings.js";
import { GOLD, INK, RED, WHITE } from "./palette.js";
import { circlesPath, type Pen, type Trace } from "./pen.js";

type Vector = [x: number, y: number, z: number];

/** The shares of a throw at which a die hits the ground. */
export const BOUNCES = [0.42, 0.72, 0.9];

/** The places on a three-by-three grid that have a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const HALF = 31;

/** Where the pips of a number lie on its face. */
export const pipsOf = (number: number): Point[] =>
  [...PIPS[number - 1]]
    .map(Number)
    .map((place) => ({ x: ((place % 3) - 1) * 15.5, y: (Math.floor(place / 3) - 1) * 15.5 }));

/** One face, 62 across, about the origin. */
export function drawPips(pen: Pen, face: Face): void {
  if (face === "horseshoe") {
    pen.at(
      { x: 0, y: 0 },
      () => {
        pen.line(`${HORSESHOE}M-5.5-9h-2.5M5.5-9h2.5`, RED, 5);
        pen.fill(
          circlesPath([
            [-8.3, -3, 0.9],
            [-7.6, 4, 0.9],
            [-2.8, 8.5, 0.9],
            [2.8, 8.5, 0.9],
            [7.6, 4, 0.9],
            [8.3, -3, 0.9],
          ]),
          WHITE,
        );
      },
      1.85,
    );
    return;
  }
  const size = face === 1 ? 8.5 : 6;
  pen.fill(circlesPath(pipsOf(face).map(({ x, y }) => [x, y, size])), INK);
}

/** A face lying flat, about 64 across. */
export function drawDieFace(pen: Pen, face: Face, colour = WHITE): void {
  pen.box(-31, -31, 62, 62, 14, colour);
  drawPips(pen, face);
}

/** Turns a vector in the plane of two of its axes. */
function rotated(vector: Vector, one: number, other: number, angle: number): Vector {
  const turned: Vector = [...vector];
  turned[one] = vector[one] * Math.cos(angle) - vector[other] * Math.sin(angle);
  turned[other] = vector[one] * Math.sin(angle) + vector[other] * Math.cos(angle);
  return turned;
}

const X = 0;
const Y = 1;
const Z = 2;
// biome-ignore format: a row for each pair of sides, with its directions: outwards, and those of its own x and y.
const SIDES: Vector[][] = [
  [[0, 0, 1], [1, 0, 0], [0, 1, 0]],
  [[0, -1, 0], [1, 0, 0], [0, 0, 1]],
  [[1, 0, 0], [0, 0, -1], [0, 1, 0]],
];
/** How far the underside stands out. */
const SOLE = 18;
const WALL = "#dcc9a6";
const PANEL = "M-16-28H16Q28-28 28-16V16Q28 28 16 28H-16Q-28 28-28 16V-16Q-28-28-16-28Z";

interface Attitude {
  /** From 1, as it leaves the hand, to 0, at rest. Negative spins it the other way. */
  spin?: number;
  /** Whether its pips have left it. */
  spent?: boolean;
  /** Whether its underside has, which is a golden sole. */
  bare?: boolean;
}

/** A cube about 85 across, seen from above with `face` on top. `die` has its six faces, and opposite places in it add up to 7. */
export function drawDie(pen: Pen, face: Face, die: Face[], { spin = 0, spent, bare }: Attitude = {}): void {
  const top = die.indexOf(face) + 1;
  const pairs = [top, ...[1, 2, 3].filter((pips) => pips !== top && pips !== 7 - top)];
  const turn = (vector: Vector): Vector => {
    const tumbled = rotated(rotated(vector, Z, X, spin * TURN * 1.7), Y, Z, spin * TURN);
    return rotated(rotated(tumbled, X, Y, spin * 3 - 0.2), Y, Z, 0.46);
  };
  const sides = SIDES.map((directions, pair) => {
    const [out, across, down] = directions.map(turn);
    const sign = out[Z] < 0 ? -1 : 1;
    // Seen from behind, a side is mirrored in the direction that it was rolled.
    const a = across[X] * sign;
    const b = across[Y] * sign;
    const c = down[X];
    const d = down[Y];
    const e = out[X] * sign * HALF;
    const f = out[Y] * sign * HALF;
    const corner = (u: number, v: number): Point => ({
      x: (a * u + c * v) * 25 + e * 0.81,
      y: (b * u + d * v) * 25 + f * 0.81,
    });
    return {
      pips: sign < 0 ? 7 - pairs[pair] : pairs[pair],
      place: (draw: () => void) => pen.transformed([a, b, c, d, e, f], draw),
      core: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
      light: sign * (out[Z] - 0.3 * out[X] - 0.4 * out[Y]),
    };
  });
  // A thick round line about a smaller cube gives the rounded edges.
  const cube: Trace = (path) => {
    for (const { core } of sides) {
      path.moveTo(core[3].x, core[3].y);
      for (const { x, y } of core) path.lineTo(x, y);
    }
  };
  const [{ core, pips: inSight }] = sides;
  const out = turn([0, 0, -SOLE]);
  if (!bare && inSight === top)
    pen.rod(
      [...core, core[0]].map(({ x, y }) => ({ x: out[X] - x, y: out[Y] - y })),
      GOLD,
      15,
    );
  pen.rod(cube, WALL, 15);
  pen.fill(cube, WALL);
  for (const { pips, place, light } of sides)
    place(() => {
      pen.faded(0.2 + light, () => pen.fill(PANEL, pips === 7 - top ? GOLD : WHITE));
      pen.faded(spent && pips === top ? (bare ? 0.12 : 0.45) : 0.1 + light * 1.2, () => drawPips(pen, die[pips - 1]));
    });
}
