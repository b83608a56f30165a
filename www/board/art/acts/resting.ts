// What a pony does between its turns.

import { CONTENT, HAPPY, LAUGHING, type Pose, posed, STAND, STARTLED, through } from "../cast/pose.js";
import { CROUCH, LAND, rejoice } from "../pony-rig.js";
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

const WIGGLE = posed({ ears: 0.4, face: { ...LAUGHING, blush: 1 }, riderFace: LAUGHING });
const LEFT = posed({ shift: -6, drop: 6, squash: 0.08, pitch: 0.12, head: 0.2, tail: 1, lean: -0.3 }, WIGGLE);
const RIGHT = posed(
  { shift: 4, hop: 8, squash: -0.05, pitch: -0.12, head: -0.25, mane: 0.2, lean: 0.2, bounce: 7 },
  WIGGLE,
);

const GIGGLE: Act = {
  ms: 1100,
  pose: through([0.12, LEFT], [0.26, RIGHT], [0.4, LEFT], [0.54, RIGHT], [0.68, LEFT], [0.84, WIGGLE]),
  cues: [[0.05, "giggle"]],
};

const TICKLE = posed({
  head: -0.25,
  squash: -0.04,
  face: { lids: 0.5, brows: 1, gazeY: -1, smile: -0.2, open: 0.5 },
  riderFace: { gazeX: 1, smile: 0 },
});
const ATISHOO = posed({
  shift: -12,
  drop: 8,
  squash: 0.12,
  neck: 0.5,
  head: 0.15,
  ears: 1,
  mane: 0.5,
  tail: 1.3,
  bounce: 16,
  helmet: 28,
  face: { lids: 1, crinkle: -1, smile: -0.4, open: 1, blush: 1 },
  riderFace: STARTLED,
});

const SNEEZE: Act = {
  ms: 1600,
  pose: through(
    [0.14, TICKLE],
    [0.22, posed({ head: -0.15, squash: 0 }, TICKLE)],
    [0.4, posed({ pitch: -0.12, head: -0.5, squash: -0.1, lean: -0.15, face: { lids: 0.75, open: 1 } }, TICKLE)],
    [0.46, ATISHOO],
    [0.6, posed({ squash: 0, neck: 0.3, bounce: 4, helmet: 52 }, ATISHOO)],
    [0.74, posed({ ears: 0.8, helmet: -17, face: { lids: -0.6, smile: 0 }, riderFace: { smile: 0, open: 0.6 } })],
    [0.88, posed({ helmet: -6 }, WIGGLE)],
  ),
  cues: [
    [0.42, "snort"],
    [0.72, "pop"],
  ],
};

const KICK = posed({
  drop: -10,
  pitch: 0.5,
  neck: -0.2,
  mane: 0.3,
  tail: 1.1,
  lean: -0.6,
  bounce: 18,
  slide: -6,
  cheer: 1,
  hooves: [-72, -84, 30, -2, -78, -66, 16, 0],
  face: { ...LAUGHING, open: 0, tongue: 1 },
  riderFace: STARTLED,
});

const BUCK: Act = {
  ms: 1200,
  pose: through(
    [0.16, CROUCH],
    [0.3, KICK],
    [0.44, posed({ bounce: 26, cheer: 1, helmet: 8, face: HAPPY, riderFace: LAUGHING }, LAND)],
    [0.58, posed({ hop: 8, bounce: 8, riderFace: LAUGHING }, KICK)],
    [0.68, posed({ bounce: 26, helmet: 8, riderFace: LAUGHING }, KICK)],
    [0.84, LAND],
  ),
  cues: [
    [0.22, "boing"],
    [0.52, "boing"],
  ],
};

const BOWED = posed({
  shift: -8,
  drop: 8,
  pitch: 0.34,
  neck: 0.4,
  tail: 1,
  lean: -0.2,
  cheer: 1,
  hooves: [-24, -2, 60, -2, -42, 0, 40, 0],
  face: { ...CONTENT, blush: 0.7 },
  riderFace: { ...CONTENT, open: 0.7 },
});

const BOW: Act = {
  ms: 1500,
  pose: through([0.18, MOODS.proud], [0.4, posed({ squash: 0.05 }, BOWED)], [0.66, BOWED], [0.85, MOODS.eager]),
  cues: [[0.3, "nicker"]],
};

/** Answers to a poke, given in turn. */
export const TRICKS: Act[] = [REJOICE, GIGGLE, SNEEZE, BUCK, BOW];
