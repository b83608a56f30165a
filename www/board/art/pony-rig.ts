// The pony's paces.

import { clamp, ease, hump, mix, TURN } from "../maths.js";
import { blend, DETERMINED, HAPPY, LAUGHING, type Pose, posed, STAND, STRAINING, through } from "./cast/pose.js";

export { blend, type Pose, STAND };

/** Three beats: one hind, then the diagonal pair, then the leading fore, and a moment in the air. */
const FOOTFALLS = [0, 0.2, 0.12, 0.34];
const ON_THE_GROUND = 0.36;
const KEEN = posed({ ears: 0.25, face: { ...HAPPY, gazeX: 0.8 }, riderFace: { ...HAPPY, gazeX: 0.8 } });

/** `stride` counts whole strides. */
export function canter(stride: number): Pose {
  const wave = (delay: number): number => Math.cos((stride - delay) * TURN);
  const hooves = FOOTFALLS.flatMap((footfall, leg) => {
    const phase = (((stride - footfall) % 1) + 1) % 1;
    const [centre, lift] = leg % 2 ? [26, 22] : [-29, 17];
    if (phase < ON_THE_GROUND) return [centre + mix(17, -17, phase / ON_THE_GROUND), 0];
    const swing = (phase - ON_THE_GROUND) / (1 - ON_THE_GROUND);
    return [centre + mix(-17, 17, ease(swing)) - 12 * Math.sin(swing * TURN), -lift * hump(swing)];
  });
  const pitch = 0.11 * wave(0.58);
  return {
    ...KEEN,
    hooves,
    pitch,
    drop: 1 + 3 * wave(0.3),
    hop: 9 * Math.max(0, wave(0.83)),
    squash: 0.04 * wave(0.3),
    neck: 0.14 - pitch / 2,
    head: 0.06 * wave(0.5) - 0.1,
    ears: 0.25 + 0.18 * wave(0.5),
    mane: 0.18 + 0.12 * wave(0.1),
    tail: 0.65 + 0.25 * wave(0.15),
    lean: 0.1 - pitch,
    bounce: 4 + 4 * wave(0),
    helmet: 1 + wave(0.1),
  };
}

export const CROUCH = posed({
  shift: -9,
  drop: 11,
  squash: 0.08,
  pitch: 0.04,
  neck: 0.2,
  ears: 0.5,
  tail: 0.5,
  lean: 0.15,
  face: DETERMINED,
  riderFace: DETERMINED,
});
export const TAKE_OFF = posed({
  drop: -8,
  squash: -0.08,
  pitch: -0.5,
  neck: 0.6,
  head: -0.2,
  ears: 0.7,
  mane: -0.1,
  tail: 0.2,
  lean: 0.5,
  hooves: [-34, 0, 66, -58, -50, 0, 44, -36],
  face: STRAINING,
  riderFace: STRAINING,
});
export const SOAR = posed({
  pitch: -0.05,
  neck: 0.15,
  head: -0.22,
  ears: 0,
  mane: 0.3,
  tail: 1,
  bounce: 9,
  cheer: 1,
  helmet: 3,
  hooves: [-52, -6, 76, -46, -80, -24, 58, -18],
  face: LAUGHING,
  riderFace: LAUGHING,
});
export const REACH = posed({
  drop: -5,
  squash: -0.05,
  pitch: 0.36,
  neck: -0.2,
  mane: 0.35,
  tail: 1.1,
  lean: -0.45,
  bounce: 11,
  helmet: 5,
  hooves: [-52, -46, 40, -2, -62, -38, 26, 0],
  face: { ...HAPPY, gazeX: 0.7, gazeY: 0.7 },
  riderFace: HAPPY,
});
export const LAND = posed({
  drop: 7,
  squash: 0.12,
  neck: 0.08,
  ears: 0.7,
  tail: 0.4,
  lean: 0.15,
  helmet: -3,
  face: { ...LAUGHING, open: 0.4 },
  riderFace: LAUGHING,
});

/** From standing to standing. The hooves are off the ground from 0.16 to 0.84, by `jumpHeight`. */
export const jump = through(
  [0.1, CROUCH],
  [0.2, TAKE_OFF],
  [0.34, posed({ pitch: -0.3, neck: 0.45, tail: 0.6, hooves: [-52, 0, 70, -54, -74, -8, 48, -28] }, TAKE_OFF)],
  [0.47, SOAR],
  [0.62, posed({ pitch: 0.1, neck: 0, bounce: 13 }, SOAR)],
  [0.82, REACH],
  [0.9, LAND],
);

/** How high a jump is, from 0 to 1: the hooves leave the ground after the gather. */
export function jumpHeight(t: number): number {
  const flight = clamp((t - 0.16) / 0.68);
  return 4 * flight * (1 - flight);
}

const REAR = posed({
  shift: -6,
  drop: -12,
  pitch: -0.55,
  neck: 0.55,
  head: -0.25,
  ears: 0,
  mane: 0.15,
  tail: 1,
  lean: 0.3,
  cheer: 1,
  hooves: [-8, -2, 72, -84, -28, 0, 50, -36],
  face: LAUGHING,
  riderFace: LAUGHING,
});

/** It rears, and paddles its fore hooves in the air. */
export const rejoice = through(
  [0.12, posed({ drop: 8, squash: 0.08, neck: 0.2, face: HAPPY, riderFace: HAPPY })],
  [0.3, posed({ pitch: -0.65, squash: -0.06, bounce: 6, helmet: 4 }, REAR)],
  [0.43, posed({ tail: 0.7, hooves: [-8, -2, 66, -46, -28, 0, 62, -68] }, REAR)],
  [0.56, REAR],
  [0.69, posed({ tail: 0.7, hooves: [-8, -2, 66, -46, -28, 0, 62, -68] }, REAR)],
  [0.86, LAND],
);
