// How a pony holds itself while something is offered to it, or rubbed on it.

import { CONTENT, HAPPY, LAUGHING, type Pose, posed, STAND } from "../../../board/art/cast/pose.js";
import { between, clamp, distance, ease, type Point, TURN } from "../../../board/maths.js";
import { isFood, type Rubber, type Tool } from "../art/tools.js";
import { BROW, isTicklish, MOUTH, placeOf, type Spot } from "./body.js";

const EYES = placeOf({ ...BROW, y: 0 }, STAND);
const LIPS = placeOf(MOUTH, STAND);

/** It follows a thing with its eyes. For food it opens wider, the nearer that comes. */
export function watching(place: Point, tool?: Tool): Pose {
  const gaze = { gazeX: clamp((place.x - EYES.x) / 50, -1, 1), gazeY: clamp((place.y - EYES.y) / 50, -1, 1) };
  const hunger = tool && isFood(tool) ? clamp(1.4 - distance(place, LIPS) / 120) : 0;
  return posed({
    shift: hunger * gaze.gazeX * 5,
    neck: gaze.gazeX * 0.1 + gaze.gazeY * 0.06,
    head: gaze.gazeY * 0.14,
    ears: -0.15,
    tail: 0.5 + hunger / 2,
    face: { ...HAPPY, ...gaze, open: 0.3 + hunger, blush: hunger },
  });
}

/** It leans into the rubbing, and wags its tail in time with how far that has gone. */
export function rubbed(tool: Rubber, spot: Spot, far: number): Pose {
  const wag = Math.sin(far / 22);
  if (isTicklish(spot))
    return posed({
      squash: wag * 0.05,
      head: wag * 0.15 - 0.1,
      tail: 0.8 + wag / 3,
      ears: 0.4,
      face: { ...LAUGHING, blush: 1 },
    });
  const lean =
    spot.part === "head"
      ? { head: clamp(spot.x / 130, -0.25, 0.25), ears: 0.65 }
      : { head: -0.22, drop: 3, ears: 0.35 };
  const face =
    tool === "sponge" || tool === "mud"
      ? { ...LAUGHING, open: 0.7 }
      : { ...CONTENT, blush: 1, tongue: clamp(far / 150 - 1.5, 0, 0.8) };
  return posed({ ...lean, mane: wag * 0.05, tail: 0.6 + wag * 0.4, face });
}

/** What a tool does by itself, for a tap or a key. */
export interface Gesture {
  ms: number;
  place(t: number): Point;
}

const ARRIVAL_MS = 380;

const STROKES: Record<Rubber, Gesture> = {
  brush: {
    ms: 1900,
    place: (t) => ({ x: -14 - 42 * Math.sin(t * TURN * 2.75), y: -76 + 24 * Math.sin(t * TURN * 2.75) }),
  },
  sponge: {
    // With all that follows it, and its last sound, a wash must be over within 10 s of the tap.
    ms: 1700,
    place: (t) => ({
      x: -48 + 62 * t + 17 * Math.cos(t * TURN * 5),
      y: -46 - 78 * t ** 3 + 15 * Math.sin(t * TURN * 5),
    }),
  },
  mud: { ms: 1500, place: (t) => ({ x: -48 + 100 * t, y: -42 - 84 * t ** 3 + 11 * Math.sin(t * TURN * 3) }) },
  hand: { ms: 1500, place: (t) => ({ x: 26 + 22 * Math.cos(t * TURN * 3), y: -138 - 7 * Math.cos(t * TURN * 3) }) },
};

const OFFER: Gesture = { ms: 350, place: (t) => ({ x: LIPS.x + 48 - t * 20, y: LIPS.y + 8 }) };

/** `from` is where the tool is kept. */
export function gestureOf(tool: Tool, from: Point): Gesture {
  const use = isFood(tool) ? OFFER : STROKES[tool];
  const ms = ARRIVAL_MS + use.ms;
  return {
    ms,
    place: (t) => between(from, use.place(clamp((t * ms - ARRIVAL_MS) / use.ms)), ease(clamp((t * ms) / ARRIVAL_MS))),
  };
}
