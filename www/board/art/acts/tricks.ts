// What a pony does when it is poked.

import { CONTENT, HAPPY, LAUGHING, posed, STARTLED, through } from "../cast/pose.js";
import { CROUCH, LAND } from "../pony-rig.js";
import type { Act } from "./act.js";
import { MOODS, REJOICE } from "./resting.js";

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
