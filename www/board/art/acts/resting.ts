// What a pony does between its turns.

import { hump } from "../../maths.js";
import { type Pose, rejoice, STAND } from "../pony-rig.js";
import type { Act } from "./act.js";

/** Poses that are held. */
export const MOODS = {
  calm: STAND,
  blinking: { ...STAND },
  eager: { ...STAND, neck: -0.1 },
  watching: { ...STAND, neck: 0.3 },
  proud: { ...STAND, neck: -0.2 },
  sheepish: { ...STAND, neck: 0.4 },
  sleepy: { ...STAND, neck: 0.5 },
} satisfies Record<string, Pose>;

export type Mood = keyof typeof MOODS;

export const GRAZE: Act = { ms: 2200, pose: (t) => ({ ...STAND, neck: hump(t) }) };
export const PAW: Act = { ms: 1100, pose: (t) => ({ ...STAND, neck: hump(t) * 0.2 }) };
export const REJOICE: Act = { ms: 1100, pose: rejoice, cues: [[0.1, "whinny"]] };

/** Answers to a poke, given in turn. */
export const TRICKS: Act[] = [REJOICE];
