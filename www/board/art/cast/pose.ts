// A pose is nothing but numbers, so that any two can be blended. Angles are in radians, clockwise.

import { clamp, ease, mix } from "../../maths.js";

const CALM = {
  /** From 0, open, to 1, shut. Below 0 the eyes pop. */
  lids: 0,
  /** The shape of shut eyes: 1 laughs, 0 sleeps, and -1 is screwed tight. */
  crinkle: 0,
  /** From -1 to 1: forwards, and down. */
  gazeX: 0.1,
  gazeY: 0,
  /** From -1, determined, to 1, worried. */
  brows: 0,
  /** From -1, glum, to 1. */
  smile: 0.9,
  open: 0,
  tongue: 0,
  /** Above a half, gritted teeth take the place of the mouth. */
  grimace: 0,
  blush: 0,
};

/** A pony's face or a rider's. */
export type Expression = typeof CALM;

const SEATED = {
  /** Forwards. */
  lean: 0,
  /** Out of the saddle: up, and towards the ears. */
  bounce: 0,
  slide: 0,
  /** Each takes the hands from the reins, at 0, to the air or round the pony's neck, at 1. */
  cheer: 0,
  hug: 0,
  /** At 1 the hand is on the mane, and at 2 it is lifted for the next pat. */
  pat: 0,
  /** How far the helmet is off the head. Below 0 it slips over the eyes. */
  helmet: 0,
};

const UPRIGHT = {
  /** How far the barrel moves forwards, and sinks, while the hooves stay. */
  shift: 0,
  drop: 0,
  /** How far all of it is off the ground. */
  hop: 0,
  /** Above 0 it is wider and lower, and below 0 it is stretched. */
  squash: 0,
  /** Each is positive for nose down. */
  pitch: 0,
  neck: 0,
  head: 0,
  /** Above a half, the head faces backwards. */
  turn: 0,
  /** From 0, pricked, to 1, drooping. */
  ears: 0.1,
  /** Each is positive for lifted by the wind. */
  mane: 0,
  tail: 0,
  /** How far the wings have grown, and their beat from -1, down, to 1. */
  wings: 0,
  flap: 0,
  /** At 1 the fore hooves cover the eyes. */
  hide: 0,
};

/** The pony faces right and stands on the origin. */
export type Pose = typeof UPRIGHT &
  typeof SEATED & {
    /** Where the legs reach for: x and y of the far hind, far fore, near hind and near fore. */
    hooves: number[];
    face: Expression;
    riderFace: Expression;
  };

export type Change = Partial<Omit<Pose, "face" | "riderFace">> & {
  face?: Partial<Expression>;
  riderFace?: Partial<Expression>;
};

export const STAND: Pose = {
  ...UPRIGHT,
  ...SEATED,
  hooves: [-21, -3, 30, -3, -37, 0, 14, 0],
  face: CALM,
  riderFace: CALM,
};

export function posed(change: Change, from = STAND): Pose {
  return {
    ...from,
    ...change,
    face: { ...from.face, ...change.face },
    riderFace: { ...from.riderFace, ...change.riderFace },
  };
}

function mixNumbers<T extends object>(from: T, to: T, t: number): T {
  const mixed = { ...from };
  for (const key in from) {
    const start = from[key];
    const end = to[key];
    if (start !== end && typeof start === "number") mixed[key] = mix(start, end as number, t) as typeof start;
  }
  return mixed;
}

export function blend(from: Pose, to: Pose, t: number): Pose {
  if (t === 0 || t === 1) return t ? to : from;
  return {
    ...mixNumbers(from, to, t),
    hooves: from.hooves.map((value, index) => mix(value, to.hooves[index], t)),
    face: mixNumbers(from.face, to.face, t),
    riderFace: mixNumbers(from.riderFace, to.riderFace, t),
  };
}

/** How far behind the body the mane and tail are, as a share of a movement. */
const TRAIL = 0.04;

/** A movement from standing to standing, eased through key poses, each with the `t` at which it is reached. */
export function through(...keys: [t: number, pose: Pose][]): (t: number) => Pose {
  const all: typeof keys = [[0, STAND], ...keys, [1, STAND]];
  const at = (t: number): { from: Pose; to: Pose; share: number } => {
    const next = all.findIndex((key, index) => index > 0 && key[0] >= t);
    const [start, from] = all[next - 1];
    const [end, to] = all[next];
    return { from, to, share: ease((t - start) / (end - start)) };
  };
  return (time) => {
    const t = clamp(time);
    const body = at(t);
    const { from, to, share } = at(t - Math.min(TRAIL, t / 2, (1 - t) / 2));
    return {
      ...blend(body.from, body.to, body.share),
      mane: mix(from.mane, to.mane, share),
      tail: mix(from.tail, to.tail, share),
    };
  };
}

/** Expressions that many poses share. */
export const HAPPY = { smile: 1, open: 0.7 };
export const LAUGHING = { lids: 1, crinkle: 1, smile: 1, open: 1, blush: 0.4 };
export const CONTENT = { lids: 1, crinkle: 1, smile: 1 };
export const DETERMINED = { lids: 0.12, brows: -0.7, gazeX: 0.7, smile: 0.8 };
export const STRAINING = { lids: 1, crinkle: -1, brows: -0.6, grimace: 1, blush: 0.8 };
export const STARTLED = { lids: -1, brows: 0.6, gazeX: 0.5, smile: -0.3, open: 0.9 };
