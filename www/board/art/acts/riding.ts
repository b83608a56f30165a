// What a pony does at a hurdle, which stands just beyond x = 75.

import { clamp, hump, TURN } from "../../maths.js";
import {
  blend,
  CONTENT,
  HAPPY,
  LAUGHING,
  type Pose,
  posed,
  STAND,
  STARTLED,
  STRAINING,
  through,
} from "../cast/pose.js";
import { CROUCH, LAND, REACH, SOAR, TAKE_OFF } from "../pony-rig.js";
import type { Act } from "./act.js";
import { MOODS } from "./resting.js";

export { REFUSALS } from "./refusals.js";

const INTENT = posed({ drop: 7, face: { tongue: 0.6 } }, CROUCH);
const COILED = posed(
  { shift: -15, drop: 12, squash: 0.1, ears: 0.9, tail: 0.9, face: STRAINING, riderFace: STRAINING },
  CROUCH,
);

/** Crouched for a jump, and held while the points are counted. `effort` goes from 0, standing, to 1. */
export function gathered(effort: number): Pose {
  return blend(blend(STAND, INTENT, clamp(effort * 2)), COILED, clamp(effort * 2 - 1));
}

const GLIDE = posed({ wings: 1, bounce: 4, face: { lids: 0, crinkle: 0, gazeX: 0.6 } }, SOAR);
const flight = through(
  [0.06, posed({ wings: 1, ears: -0.2, face: { ...STARTLED, gazeX: -1 }, riderFace: STARTLED })],
  [0.12, posed({ wings: 1 }, CROUCH)],
  [
    0.2,
    posed(
      {
        wings: 1,
        face: { ...HAPPY, lids: 0, crinkle: 0, grimace: 0, brows: 0 },
        riderFace: { ...LAUGHING, grimace: 0 },
      },
      TAKE_OFF,
    ),
  ],
  [0.34, posed({ pitch: -0.2, neck: 0.3 }, GLIDE)],
  [0.52, posed({ wings: 1 }, SOAR)],
  [0.7, posed({ pitch: 0.08 }, GLIDE)],
  [0.86, posed({ wings: 1 }, REACH)],
  [0.92, posed({ wings: 0.8 }, LAND)],
);
const WING_BEATS = 5;

/** On the horseshoe's wings, from standing to standing. It is off the ground from 0.14 to 0.88. */
export function fly(t: number): Pose {
  const pose = flight(t);
  const flap = Math.cos((t - 0.12) * WING_BEATS * TURN) * pose.wings;
  return { ...pose, flap, hop: hump(t) * 4 * (1 - flap), tail: pose.tail - flap * 0.2 };
}

const PATTED = posed({ lean: 0.2, slide: 4, pat: 1, riderFace: { ...CONTENT, brows: 0 } }, MOODS.sheepish);
const HAND_UP = posed({ pat: 2, lean: 0.1, bounce: 4 }, PATTED);

export const PAT: Act = {
  ms: 650,
  pose: through(
    [0.2, HAND_UP],
    [0.36, posed({ squash: 0.04 }, PATTED)],
    [0.54, HAND_UP],
    [0.72, posed({ squash: 0.04, ears: 0.5, tail: 0.4, face: { ...CONTENT, brows: 0 } }, PATTED)],
  ),
  cues: [
    [0.34, "pat"],
    [0.7, "pat"],
  ],
};

const SAD = posed(
  { drop: 8, neck: 0.55, face: { lids: 0.3, gazeX: 0, gazeY: 1, smile: -1, blush: 0 } },
  MOODS.sheepish,
);
const HUGGED = posed({
  drop: 4,
  neck: 0.05,
  head: -0.15,
  ears: 0.6,
  lean: 0.4,
  slide: 9,
  hug: 1,
  face: { ...CONTENT, blush: 1 },
  riderFace: { ...CONTENT, blush: 1 },
});

export const COMFORT: Act = {
  ms: 1800,
  pose: through(
    [0.12, SAD],
    [0.26, posed({ cheer: 1, lean: -0.15, riderFace: HAPPY }, SAD)],
    [
      0.38,
      posed({ squash: 0.07, neck: 0.3, ears: 0.9, face: { lids: -0.3, crinkle: 0, gazeX: -1, smile: 0 } }, HUGGED),
    ],
    [0.52, posed({ tail: 0.7 }, HUGGED)],
    [0.64, posed({ squash: 0.05, head: -0.02 }, HUGGED)],
    [0.76, posed({ tail: 0.9 }, HUGGED)],
    [0.88, posed({ hop: 9, face: LAUGHING }, MOODS.eager)],
  ),
  cues: [
    [0.3, "comfort"],
    [0.8, "nicker"],
  ],
};

const PATIENT = posed({
  head: -0.12,
  tail: 0.5,
  lean: -0.15,
  hooves: [-21, -3, 46, -14, -37, 0, 12, 0],
  face: { gazeX: -0.4, gazeY: -0.9, smile: 0.6 },
  riderFace: { gazeY: -1, smile: 0, open: 0.4 },
});
const TAP = posed({ drop: 2, head: -0.04, tail: 0, hooves: [-21, -3, 42, -2, -37, 0, 12, 0] }, PATIENT);

/** It gazes at the sky and taps a hoof. */
export const WAIT: Act = { ms: 900, pose: through([0.2, PATIENT], [0.4, TAP], [0.6, PATIENT], [0.8, TAP]) };

const BUCKED = posed({
  drop: -10,
  pitch: 0.5,
  neck: -0.1,
  tail: 1.2,
  lean: -0.45,
  bounce: 8,
  hooves: [-74, -62, 34, -2, -84, -46, 20, 0],
  face: LAUGHING,
  riderFace: LAUGHING,
});
const STAMPED = posed({ drop: 9, squash: 0.1, pitch: -0.1, mane: 1, bounce: 10, face: LAUGHING, riderFace: LAUGHING });

/** The share of a stamp at which the hind hooves come down. */
export const STAMP_LANDS = 0.56;
export const STAMP: Act = {
  ms: 560,
  pose: through([0.3, BUCKED], [0.42, BUCKED], [STAMP_LANDS, STAMPED], [0.74, STAMPED]),
  cues: [[STAMP_LANDS, "land"]],
};

const PUZZLED = posed({
  head: 0.35,
  ears: 0.55,
  cheer: 0.8,
  bounce: 3,
  lean: -0.12,
  face: { lids: -0.2, brows: 1, gazeX: -0.7, gazeY: -0.9, smile: -0.2, open: 0.3 },
  riderFace: { lids: 0.1, brows: 1, smile: -0.4 },
});
const OTHER_WAY = posed({ head: -0.35, ears: 0.1, cheer: 0.9, face: { gazeX: 0.9, gazeY: 0 } }, PUZZLED);

export const SHRUG: Act = {
  ms: 1100,
  pose: through([0.18, PUZZLED], [0.42, PUZZLED], [0.58, OTHER_WAY], [0.82, OTHER_WAY]),
  cues: [[0.15, "nicker"]],
};

const WINCE = posed({ drop: 9, squash: 0.1, ears: 1, tail: 1, helmet: -5, face: STRAINING, riderFace: STRAINING });
const LOOKING_BACK = posed({
  turn: 1,
  neck: 0.35,
  head: -0.3,
  ears: 0.8,
  tail: -0.2,
  lean: -0.3,
  face: { brows: 1, gazeX: 1, gazeY: 0.8, grimace: 1, blush: 1 },
  riderFace: { ...STARTLED, gazeX: -1, gazeY: 0.8, open: 0.6 },
});

export const OOPS: Act = {
  ms: 1000,
  pose: through([0.1, WINCE], [0.3, posed({ squash: 0.06 }, WINCE)], [0.44, LOOKING_BACK], [0.82, LOOKING_BACK]),
};
