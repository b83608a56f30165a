// How a pony answers its care.

import type { Act } from "../../../board/art/acts/act.js";
import { MOODS, REJOICE } from "../../../board/art/acts/resting.js";
import { MANES } from "../../../board/art/cast/manes.js";
import { CONTENT, HAPPY, LAUGHING, type Pose, posed, STAND, STARTLED, through } from "../../../board/art/cast/pose.js";
import type { Look } from "../../../board/art/look.js";
import { HEART, SKY_BLUE, STONE, WATER, WHITE } from "../../../board/art/palette.js";
import { ovalPath, type Pen } from "../../../board/art/pen.js";
import { held, swing } from "../../../board/art/stir.js";
import { line, placed, shape } from "../../../board/art/wardrobe/sketch.js";
import { lookFrom } from "../../../board/art/wardrobe.js";
import { between, clamp, ease, hump, type Point, range, TURN } from "../../../board/maths.js";
import { FOODS, type Food } from "../art/tools.js";
import { SOUNDS } from "../sounds.js";
import { BACK, BROW, MOUTH, placeOf, type Spot } from "./body.js";
import type { SpeckKind } from "./specks.js";

type Burst = [t: number, kind: SpeckKind, count: number, from: Spot, colour?: string];

/** An act, with what else is seen of it. */
export interface Show extends Act {
  bursts?: Burst[];
  /** It washes the suds away. */
  rinses?: boolean;
  /** The coat gleams from now on. */
  polishes?: boolean;
  /** How the pony looks meanwhile. */
  dress?(look: Look): Look;
  /** Draws over the pony. */
  draw?(pen: Pen, t: number, pose: Pose): void;
}

export const BLINK: Show = { ms: 1500, pose: (t) => (t > 0.8 && t < 0.92 ? MOODS.blinking : STAND) };

const HOP = posed({ hop: 14, squash: -0.06, mane: 0.25, bounce: 6, cheer: 1, face: LAUGHING }, MOODS.eager);
const DIP = posed({ drop: 7, squash: 0.07, face: HAPPY, riderFace: HAPPY });

export const HELLO: Show = {
  ms: 1500,
  pose: through([0.14, DIP], [0.28, HOP], [0.42, DIP], [0.56, HOP], [0.7, DIP], [0.86, MOODS.eager]),
  cues: [[0.15, "nicker"]],
  bursts: [[0.3, "heart", 3, BROW]],
};

/** In new clothes. It keeps its eyes open, since they may be what is new. */
export const TA_DA: Show = {
  ms: 900,
  pose: through([0.15, DIP], [0.38, posed({ face: { lids: 0 } }, HOP)], [0.6, DIP], [0.8, MOODS.eager]),
  cues: [[0, SOUNDS.puff]],
  bursts: [[0, "star", 12, BACK]],
};

const TOSS = posed({ head: -0.45, mane: 0.5, tail: 1.3, hop: 5 }, MOODS.proud);

export const SHINE: Show = {
  ms: 1700,
  pose: through(
    [0.14, posed({ neck: 0.25, drop: 4, face: CONTENT })],
    [0.32, TOSS],
    [0.5, MOODS.proud],
    [0.85, MOODS.proud],
  ),
  cues: [[0.2, SOUNDS.gleam]],
  bursts: [
    [0.25, "sparkle", 8, BROW],
    [0.42, "sparkle", 8, BACK],
    [0.6, "sparkle", 6, BROW],
  ],
  polishes: true,
};

const SOAKED = posed({ drop: 6, squash: 0.06, ears: 1, mane: -0.12, tail: -0.3, face: { ...LAUGHING, crinkle: -1 } });

function drawShower(pen: Pen, t: number): void {
  const pouring = clamp(hump(t) * 3 - 0.8);
  pen.faded(pouring * 0.85, () => {
    for (const jet of range(9))
      for (const dash of range(4)) {
        const [top, bottom] = [
          { x: jet * 6 - 20, y: -196 },
          { x: jet * 20 - 78, y: -6 },
        ];
        const along = ((t * 5 + dash / 4 + jet * 0.37) % 1) * 0.9;
        pen.line([between(top, bottom, along), between(top, bottom, along + 0.1)], jet % 2 ? WATER : "#c9eeff", 4);
      }
    pen.line(ovalPath(0, 2, 70 + t * 26, 7 + t * 4), WATER, 3);
  });
  const rose = (): void => {
    pen.rod("M0-20V-400", STONE, 7);
    pen.shape("M-32 0C-30-28 30-28 32 0Z", SKY_BLUE);
    pen.box(-35, -3, 70, 9, 4.5, WHITE);
  };
  pen.faded(held(t) * 2, () => pen.at({ x: 4, y: -200 - (1 - held(t)) * 80 }, rose));
}

const RINSE: Show = {
  ms: 1400,
  pose: through(
    [0.14, posed({ head: -0.2, face: { ...STARTLED, gazeX: -0.3, gazeY: -1 } })],
    [0.3, SOAKED],
    [0.95, SOAKED],
  ),
  cues: [[0.1, SOUNDS.shower]],
  rinses: true,
  draw: drawShower,
};

function shaken(t: number): Pose {
  const [front, back] = [swing(t, 6), swing(t - 0.04, 6)];
  return posed(
    {
      head: front * 0.5,
      neck: front * 0.15,
      mane: 0.25 + back * 0.4,
      shift: back * 9,
      pitch: back * 0.1,
      tail: 0.7 - back,
      ears: 0.15 + front / 4,
    },
    SOAKED,
  );
}

const SHAKE: Show = {
  ms: 1100,
  pose: shaken,
  cues: [[0.05, SOUNDS.shake]],
  bursts: range(6).map((index) => [0.15 + index * 0.12, "drop", 9, index % 2 ? BACK : BROW]),
};

const FLUFFED = posed({ squash: -0.05, ears: -0.15, mane: 0.3, tail: 1, face: { ...STARTLED, gazeX: 0, gazeY: -1 } });

/** The shake leaves its mane on end. */
const FLUFF: Show = {
  ms: 850,
  pose: through([0.1, posed({ hop: 10 }, FLUFFED)], [0.25, FLUFFED], [0.6, FLUFFED], [0.8, posed({ face: LAUGHING })]),
  cues: [[0, "boing"]],
  dress: (look) => lookFrom({ mane: look.mane.style === MANES.spiky ? "curly" : "spiky" }, look),
};

export const AFTER_WASH = [RINSE, SHAKE, FLUFF, SHINE];

const NUZZLING = posed({ shift: 5, neck: 0.2, head: 0.28, ears: 0.5, tail: 0.9, face: { ...CONTENT, blush: 1 } });

export const NUZZLE: Show = {
  ms: 1700,
  pose: through(
    [0.18, NUZZLING],
    [0.38, posed({ head: -0.25, tail: 0.2 }, NUZZLING)],
    [0.58, NUZZLING],
    [0.82, MOODS.eager],
  ),
  cues: [
    [0.05, "nicker"],
    [0.4, SOUNDS.love],
  ],
  bursts: [
    [0.15, "heart", 4, BROW],
    [0.45, "heart", 6, BROW],
  ],
};

const GAPE = posed({
  neck: 0.12,
  head: -0.15,
  ears: -0.15,
  tail: 0.8,
  face: { smile: 0.5, open: 1.3, gazeX: 0.6, gazeY: 0.8 },
});
const CHOMP = posed({ neck: 0.2, head: 0.08, squash: 0.04, ears: 0.4, tail: 0.3, face: { ...CONTENT, blush: 0.8 } });
/** What is left of a food after each bite, which comes from the left. */
const LEFT_OVER = [-40, -8, 8].map((x) => `M${x}-40V-21a7 7 0 0 1 0 14a7 7 0 0 1 0 14a7 7 0 0 1 0 14V40H40V-40Z`);

/** It takes the food from where it was let go, and eats it in so many `bites`. */
function eating(food: Food, from: Point, bites: number): Show {
  const moments = range(bites).map((bite) => (bite + 0.75) / (bites + 0.3));
  const keys = moments.flatMap((t): [number, Pose][] => [
    [t - 0.4 / bites, GAPE],
    [t, CHOMP],
    [t + 0.2 / bites, CHOMP],
  ]);
  return {
    ms: 200 + bites * 480,
    pose: through(...keys),
    cues: moments.map((t) => [t, SOUNDS.crunch]),
    bursts: moments.map((t) => [t, "crumb", 7, MOUTH, FOODS[food].crumb]),
    draw(pen, t, pose) {
      const eaten = moments.filter((moment) => moment <= t).length;
      if (eaten === bites) return;
      const place = between(
        from,
        placeOf({ ...MOUTH, x: 46 - eaten * 9, y: 34 }, pose),
        ease(clamp((t / moments[0]) * 2)),
      );
      pen.at(place, () => pen.within(LEFT_OVER[eaten], () => FOODS[food].draw(pen)), 0.8);
    },
  };
}

const LICK = posed({ head: -0.2, tail: 1, face: { ...CONTENT, tongue: 1, blush: 0.8 } });

const SAVOUR: Show = {
  ms: 1100,
  pose: through([0.2, LICK], [0.45, posed({ head: 0.1, tail: 0.2 }, LICK)], [0.75, LICK]),
  cues: [[0, SOUNDS.yum]],
  bursts: [[0.3, "heart", 2, BROW]],
};

const HEART_EYE = [shape(HEART, "#f4466a"), line("M-5-4l1-1", WHITE, 2.2)];
const HEART_EYES = { head: [placed(HEART_EYE, -11, -2, 1.9), placed(HEART_EYE, 23, -4, 1.65)] };

const SMITTEN: Show = {
  ...HELLO,
  cues: [[0, SOUNDS.love]],
  bursts: [0, 0.3, 0.6].map((t) => [t, "heart", 7, BROW]),
  dress: (look) => ({ ...look, worn: { ...look.worn, eyes: HEART_EYES } }),
};

const PUCKER = posed({
  shift: -9,
  squash: 0.14,
  ears: 1,
  tail: -0.3,
  face: { lids: 1, crinkle: -1, brows: 1, smile: -0.2, blush: 1 },
});
const BLEH = posed({
  head: -0.15,
  squash: -0.06,
  ears: 0.8,
  tail: 1.3,
  face: { lids: -0.6, smile: -0.6, tongue: 1.3 },
});

const SOUR: Show = {
  ms: 2200,
  pose: through(
    [0.1, posed({ face: { lids: -1, gazeX: 0, smile: 0 } })],
    [0.22, PUCKER],
    [0.38, posed({ shift: -13, head: 0.15 }, PUCKER)],
    [0.48, BLEH],
    [0.56, posed({ head: 0.25 }, BLEH)],
    [0.64, BLEH],
    [0.72, posed({ head: 0.25 }, BLEH)],
    [0.86, posed({ face: LAUGHING })],
  ),
  cues: [
    [0.3, SOUNDS.yuck],
    [0.82, "giggle"],
  ],
  bursts: [[0.48, "crumb", 9, MOUTH, FOODS.lemon.crumb]],
};

export type Taste = "nice" | "favourite" | "sour";

export function meal(food: Food, from: Point, taste: Taste): Show[] {
  if (taste === "sour") return [eating(food, from, 1), SOUR];
  return [eating(food, from, 3), ...(taste === "favourite" ? [SMITTEN, REJOICE] : [SAVOUR])];
}

export const DANCE: Show = {
  ms: 3200,
  pose(t) {
    const beat = Math.sin(t * TURN * 5);
    const [left, right] = [clamp(beat) * 26, clamp(-beat) * 26];
    const hooves = [-21, -3 - left / 2, 30 + right, -3 - right, -37, -right / 2, 14 + left, -left];
    return posed({
      hooves,
      head: beat * 0.25,
      pitch: -0.06,
      shift: beat * 5,
      hop: Math.abs(beat) * 5,
      tail: 0.7 + beat / 2,
      face: LAUGHING,
    });
  },
  bursts: range(5).map((index) => [index / 6, "note", 2, BROW]),
};

export const DOZE: Show = {
  ms: 4200,
  pose: through(
    [0.2, posed({ head: -0.35, ears: 0.6, face: { lids: 1, smile: -0.3, open: 1.3 } })],
    [0.4, MOODS.sleepy],
    [0.99, MOODS.sleepy],
  ),
  cues: [[0.55, "snore"]],
  bursts: [0.45, 0.65, 0.85].map((t) => [t, "snore", 1, BROW]),
};
