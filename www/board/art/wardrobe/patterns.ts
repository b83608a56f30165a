// Markings, emblems and small things to wear, which every child has from the start.

import { HEAD } from "../cast/head.js";
import { BOW, clip, EMBLEMS, FLOWER, MARKINGS, type Worn } from "../look.js";
import { GOLD, HEART, INK, PINK, STAR, WHITE } from "../palette.js";
import { BARREL } from "../pony.js";
import { discs, fill, line, placed, shape, strewn, within } from "./sketch.js";

/** One shape on the brow, and the same over the coat. */
function sprinkled(path: string): Worn {
  const one = [fill(path, "patch")];
  return {
    face: strewn(one, -26, -10, 0.45, 7, -13, 0.6, -6, 24, 0.45),
    coat: strewn(one, -40, 18, 0.5, -24, 20, 0.55, -6, 19, 0.6, 12, 17, 0.7, 8, 3, 0.5, 30, 12, 0.5),
  };
}

export const ALL_MARKINGS = {
  none: {},
  ...MARKINGS,
  patches: {
    face: [fill("M-34-4C-33-20-24-32-8-35C6-24 8 4-6 12Q-24 16-34-4Z", "patch")],
    coat: [fill("M-46 12C-36 6-20 12-24 22C-30 30-44 26-46 12M2 16C2 2 32 2 32 14C30 26 4 28 2 16", "patch")],
  },
  spots: {
    face: [within(HEAD, fill(discs(-29, -8, 5, -22, -22, 4, 7, -16, 3.5, -8, 25, 4, -28, 27, 6), "patch"))],
    coat: [
      within(
        BARREL,
        fill(discs(-50, -6, 5, -40, 18, 5, -24, 21, 4, -7, 19, 5, 12, 18, 6, 7, 4, 3.5, 32, 13, 5), "patch"),
      ),
    ],
  },
  stripes: {
    face: [within(HEAD, fill("M-38-16L-22-9-38-6M-38 0L-23 4-36 10M-20 34L-11 21-9 36M-2-20L6-8 14-20", "patch"))],
    coat: [
      within(
        BARREL,
        fill(
          "M-50 22L-44 0-39 26M-32 30L-27 6-21 30M-14 30L-9 4-3 30M3 30L7 0 14 30M20 28L23 6 30 24M33 20L33 2 42 12",
          "patch",
        ),
      ),
    ],
  },
  hearts: sprinkled(HEART),
  stars: sprinkled(STAR),
} satisfies Record<string, Worn>;

export const ALL_EMBLEMS = {
  ...EMBLEMS,
  flower: FLOWER,
  lightning: "M4-12L-8 2H-1L-4 12 8-3H1Z",
  crown: "M-9 8L-11-7-5-1 0-10 5-1 11-7 9 8Z",
  paw: `M0 0C5 0 11 10 4 10H-4C-11 10-5 0 0 0Z${discs(-9, -1, 2.8, -3.6, -6.5, 3, 3.6, -6.5, 3, 9, -1, 2.8)}`,
};

export const CLIPS = {
  none: {},
  bow: clip(BOW),
  flower: clip(FLOWER),
  star: clip("M0-14L4.5-5.5 13.5-4.5 7 2.5 8.5 11.5 0 7.5-8.5 11.5-7 2.5-13.5-4.5-4.5-5.5Z"),
} satisfies Record<string, Worn>;

const EAR = [shape("M-7 3Q-7-8 0-13Q7-8 7 3Z", WHITE), fill("M-3 0Q-3-5 0-7Q3-5 3 0Z", PINK)];

/** What is on the rider's helmet. */
export const CRESTS = {
  none: {},
  star: { helmet: [placed([shape(STAR, GOLD)], 7, -22, 0.75, 0.1)] },
  stripes: { helmet: [line("M-3-29Q-10-22-9-13M3-29Q8-23 7-16", WHITE, 4.5)] },
  ears: { helmet: [placed(EAR, -18, -26, 1, -0.65), placed(EAR, 13, -29, 1, 0.5)] },
} satisfies Record<string, Worn>;

/** Drawn dark and then bright, so that they show on every skin. */
const FRAMES = `${discs(-3.5, 2, 7, 12, 2, 6.4)}M-10.5 1L-20-1`;

export const GLASSES = {
  none: {},
  glasses: { riderFace: [line(FRAMES, INK, 3.8), line(FRAMES, GOLD, 1.8)] },
} satisfies Record<string, Worn>;
