// What a pony does between its turns.

import { CONTENT, HAPPY, type Pose, posed, STAND, through } from "../cast/pose.js";
import { rejoice } from "../pony-rig.js";
import type { Act } from "./act.js";

const LOOKING_DOWN = { gazeX: 0.7, gazeY: 0.9, smile: 0.2, open: 0.45 };

/** Poses that are held. */
export const MOODS = {
  calm: STAND,
  blinking: posed({ face: { lids: 1 } }),
  eager: posed({
    drop: -1,
    squash: -0.03,
    head: -0.12,
    ears: -0.15,
    tail: 0.7,
    lean: 0.08,
    bounce: 3,
    hooves: [-21, -3, 52, -24, -37, 0, 14, 0],
    face: { ...HAPPY, open: 1, gazeX: 0.3, blush: 0.4 },
    riderFace: { ...HAPPY, gazeX: 0.8 },
  }),
  watching: posed({ neck: 0.3, head: 0.12, ears: -0.1, lean: 0.2, face: LOOKING_DOWN, riderFace: LOOKING_DOWN }),
  lookingBack: posed({
    turn: 1,
    neck: 0.35,
    head: -0.2,
    lean: -0.25,
    face: { gazeX: 1, open: 0.7 },
    riderFace: { gazeX: -1 },
  }),
  proud: posed({
    drop: -3,
    pitch: -0.1,
    neck: 0.08,
    head: -0.3,
    ears: 0,
    tail: 0.9,
    cheer: 1,
    hooves: [-21, -3, 56, -32, -37, 0, 16, 0],
    face: { ...CONTENT, blush: 0.3 },
    riderFace: { ...CONTENT, open: 0.8 },
  }),
  sheepish: posed({
    shift: -4,
    drop: 4,
    neck: 0.3,
    head: 0.12,
    ears: 1,
    tail: -0.25,
    hooves: [-20, -2, 20, -2, -37, 0, 12, 0],
    face: { lids: 0.12, brows: 1, gazeX: -1, gazeY: -0.7, smile: -0.35, blush: 1 },
    riderFace: { brows: 1, gazeX: 1, gazeY: 0.6, smile: 0.2 },
  }),
  sleepy: posed({
    shift: -4,
    drop: 6,
    neck: 0.4,
    head: 0.12,
    ears: 0.7,
    tail: -0.15,
    lean: 0.45,
    slide: 5,
    helmet: -3,
    face: { lids: 1, smile: -0.1, open: 0.55 },
    riderFace: { lids: 1, smile: -0.1, open: 0.6 },
  }),
} satisfies Record<string, Pose>;

export type Mood = keyof typeof MOODS;

const BITE = posed({
  shift: -6,
  drop: 4,
  pitch: 0.16,
  neck: 1.05,
  head: -0.05,
  tail: 0.3,
  lean: -0.2,
  face: { ...CONTENT, smile: 0.3, open: 0.8 },
  riderFace: { gazeX: 1, gazeY: 1 },
});
const CHEW = posed({ neck: 0.95, head: -0.15, ears: 0.4, tail: 0, face: { ...CONTENT, open: 0 } }, BITE);
const SAVOUR = posed({ head: -0.12, face: { ...CONTENT, tongue: 0.7, blush: 0.6 } });

export const GRAZE: Act = {
  ms: 2200,
  pose: through(
    [0.2, BITE],
    [0.3, CHEW],
    [0.4, BITE],
    [0.5, CHEW],
    [0.6, BITE],
    [0.68, CHEW],
    [0.84, SAVOUR],
    [0.92, SAVOUR],
  ),
  cues: [
    [0.24, "munch"],
    [0.55, "munch"],
  ],
};

const HOOF_UP = posed({ pitch: -0.08, neck: 0.08, hooves: [-21, -3, 62, -34, -37, 0, 14, 0] }, MOODS.eager);
const SCRAPE = posed(
  { pitch: 0.05, neck: 0.15, tail: 0.3, bounce: 0, hooves: [-21, -3, 34, -1, -37, 0, 12, 0], face: { open: 0.3 } },
  MOODS.eager,
);

export const PAW: Act = {
  ms: 1100,
  pose: through([0.2, HOOF_UP], [0.34, SCRAPE], [0.52, HOOF_UP], [0.66, SCRAPE], [0.84, MOODS.eager]),
  cues: [[0.3, "snort"]],
};

export const REJOICE: Act = { ms: 1100, pose: rejoice, cues: [[0.15, "whinny"]] };
