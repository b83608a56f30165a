// The ways in which a pony says no to a hurdle, which stands just beyond x = 75.

import { TURN } from "../../maths.js";
import { posed, STARTLED, through } from "../cast/pose.js";
import type { Act } from "./act.js";
import { MOODS } from "./resting.js";

const SKID = posed({
  shift: -10,
  drop: 8,
  pitch: -0.28,
  neck: 0.2,
  ears: -0.2,
  tail: 1,
  lean: 0.1,
  helmet: 7,
  hooves: [-4, -2, 56, -2, -20, 0, 40, 0],
  face: STARTLED,
  riderFace: STARTLED,
});
const SEATED = posed(
  {
    shift: -8,
    drop: 2,
    pitch: -0.85,
    neck: 0.95,
    head: -0.05,
    ears: 0.9,
    tail: 1.7,
    lean: 0.62,
    slide: -4,
    cheer: 1,
    helmet: 0,
    hooves: [40, -2, 70, -66, 24, -2, 58, -42],
  },
  SKID,
);

/** It skids, and sits down with a bump. */
const SIT: Act = {
  ms: 1300,
  pose: through(
    [0.12, SKID],
    [0.26, posed({ squash: 0.12, helmet: 18, bounce: 6 }, SEATED)],
    [0.36, posed({ hop: 6, squash: -0.04, ears: 0 }, SEATED)],
    [0.46, SEATED],
    [0.78, posed({ head: 0.15, face: { open: 0, tongue: 0.9, smile: 0.2, lids: -0.6, blush: 1 } }, SEATED)],
  ),
  cues: [
    [0, "skid"],
    [0.24, "boing"],
  ],
};

const TIPPED = posed({
  shift: -28,
  drop: -7,
  pitch: 0.42,
  neck: 0.15,
  head: -0.2,
  ears: 1,
  tail: 1.2,
  lean: 0.3,
  slide: 44,
  bounce: 36,
  cheer: 1,
  helmet: -4,
  hooves: [-102, -84, 24, -2, -98, -46, 6, 0],
  face: { ...STARTLED, gazeX: 0, gazeY: -1, open: 0.4 },
  riderFace: STARTLED,
});

/** It stops dead, and the rider doesn't. */
const STOP_DEAD: Act = {
  ms: 1300,
  pose: through(
    [0.1, SKID],
    [0.28, posed({ bounce: 46, helmet: 10, mane: 0.4 }, TIPPED)],
    [0.42, posed({ squash: 0.07 }, TIPPED)],
    [0.7, posed({ pitch: 0.34, helmet: -17, face: { lids: 0, brows: 1, grimace: 1 } }, TIPPED)],
    [0.88, posed({ squash: 0.08, helmet: -8 }, MOODS.sheepish)],
  ),
  cues: [
    [0, "skid"],
    [0.38, "squeak"],
  ],
};

const SNOOTY = posed({
  shift: -12,
  drop: -2,
  pitch: -0.12,
  neck: 0.25,
  head: -0.5,
  ears: 0.6,
  tail: 1.2,
  lean: -0.25,
  hooves: [-22, -2, 36, -2, -42, 0, 20, 0],
  face: { lids: 1, brows: -0.6, smile: -0.7 },
  riderFace: { brows: 1, gazeX: 1, smile: -0.5, lids: 0.1 },
});
const TURNED_AWAY = posed({ turn: 1, neck: 0.4, head: 0.25, mane: 0.2, lean: -0.4 }, SNOOTY);
const RASPBERRY = posed({ head: -0.2, face: { crinkle: -1, smile: 0.3, tongue: 1.4, blush: 0.7 } }, SNOOTY);

/** Nose in the air, it shakes its head, and puts out its tongue at the hurdle. */
const SNUB: Act = {
  ms: 1300,
  pose: through(
    [0.12, SNOOTY],
    [0.23, TURNED_AWAY],
    [0.34, SNOOTY],
    [0.45, TURNED_AWAY],
    [0.58, RASPBERRY],
    [0.7, posed({ head: 0, squash: 0.05 }, RASPBERRY)],
    [0.84, RASPBERRY],
  ),
  cues: [
    [0, "skid"],
    [0.55, "snort"],
  ],
};

const HIDING = posed({
  shift: -30,
  drop: 15,
  pitch: 0.25,
  neck: 0.6,
  head: -0.32,
  ears: 1,
  tail: -0.2,
  lean: -0.2,
  helmet: -17,
  hide: 1,
  hooves: [-46, -2, 22, -2, -66, 0, 6, 0],
  face: { lids: 1, crinkle: -1, brows: 1, grimace: 1, blush: 1 },
  riderFace: { grimace: 1 },
});
const cowering = through(
  [0.14, posed({ hop: 12, squash: -0.1, mane: 0.4 }, SKID)],
  [0.3, HIDING],
  [0.6, HIDING],
  [0.68, posed({ hide: 0.5, face: { lids: -0.3, crinkle: 0, gazeX: 1, gazeY: -0.6 } }, HIDING)],
  [0.82, posed({ hide: 0.5, face: { lids: -0.3, crinkle: 0, gazeX: 1, gazeY: -0.6 } }, HIDING)],
);

/** It hides its eyes, trembles, and peeps. */
const COWER: Act = {
  ms: 1300,
  pose(t) {
    const pose = cowering(t);
    return { ...pose, shift: pose.shift + pose.hide * 1.5 * Math.sin(t * TURN * 13) };
  },
  cues: [
    [0, "skid"],
    [0.14, "squeak"],
  ],
};

export const REFUSALS: Act[] = [SIT, STOP_DEAD, SNUB, COWER];
