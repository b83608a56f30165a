// The gifts that a pony wears, by slot. Each keeps some of the tack's colour, by which the pony is known in a race.

import { BOW, FLOWER, type Worn } from "../look.js";
import type { Mark } from "../marks.js";
import { GOLD, INK, LEAF, ORANGE, PINK, RED, SKY_BLUE, STAR, STRAW, WHITE } from "../palette.js";
import { HOOF } from "../pony.js";
import { discs, fill, line, placed, RAINBOW, rod, SPARKLE, shape, strewn, within } from "../wardrobe/sketch.js";

const RUG = "M-47-23Q-24-32 5-26Q9-4 9 13Q9 22-1 22H-45Q-56 22-56 10Q-57-14-47-23Z";
const HEM = "M-58 18H12";

/** The pattern leaves a badge for the emblem. */
function blanket(colour: string, pattern: Mark[], edge: Mark[] = []): Worn {
  return {
    cloth: [fill(RUG, colour), within(RUG, ...pattern), line(RUG), ...edge, shape(discs(-34, -1, 11.5), "tack")],
  };
}

export const BLANKETS = {
  "spotty-blanket": blanket("tack", [
    fill(
      discs(
        -49,
        -15,
        4.5,
        -51,
        12,
        5,
        -34,
        18,
        4,
        -19,
        12,
        5,
        -2,
        15,
        5,
        -13,
        -3,
        4.5,
        3,
        -3,
        4,
        -24,
        -20,
        5,
        -5,
        -18,
        4.5,
      ),
      WHITE,
    ),
  ]),
  "stripy-blanket": blanket("tack", [line("M-49-30V24M-35-30V24M-21-30V24M-7-30V24M7-30V24", WHITE, 6.5)]),
  "starry-blanket": blanket("#2f3a7a", [
    line(HEM, "tack", 7),
    ...strewn(
      [fill(STAR, GOLD)],
      -48,
      -14,
      0.45,
      -49,
      8,
      0.45,
      -15,
      6,
      0.65,
      1,
      6,
      0.45,
      -22,
      -19,
      0.55,
      -5,
      -11,
      0.65,
    ),
  ]),
  "rainbow-blanket": blanket(
    WHITE,
    RAINBOW.map((colour, band) => line(`M-60 ${band * 8.4 - 23}q34 4 72-2`, colour, 9)),
  ),
  "royal-blanket": blanket(
    "#a3224f",
    [
      line("M-51 12Q-53-12-44-19Q-24-27 1-22L4 12", GOLD, 3),
      placed([fill("M-9 8L-11-7-5-1 0-10 5-1 11-7 9 8Z", GOLD)], -10, 1, 0.7),
    ],
    [rod("M-52 19H5", WHITE, 8), line("M-48 18v2M-36 18v2M-24 18v2M-12 18v2M0 18v2", INK, 2.6)],
  ),
} satisfies Record<string, Worn>;

export const RIBBON = [
  shape("M-2 0L-11 18-5 16-2 20 1 6 5 20 8 15 13 17 3 0Z", RED),
  shape(BOW, RED),
  shape(discs(0, 0, 3.8), WHITE),
];
export const bloom = (colour: string): Mark[] => [
  shape(FLOWER, colour),
  fill(discs(0, 0, 3.6), colour === GOLD ? ORANGE : GOLD),
];
export const BELL = [
  shape(discs(0, 9, 3), ORANGE),
  shape("M-10 7Q-7 4-7-2C-7-12 7-12 7-2Q7 4 10 7Z", GOLD),
  line("M-3-4V1", WHITE),
  placed([shape(BOW, "tack")], 0, -10, 0.5),
];
export const shell = (colour: string): Mark[] => [
  shape("M-4 9L-3 6C-16 0-12-8-6-7C-4-13 4-13 6-7C12-8 16 0 3 6L4 9Z", colour),
  line("M-2 3L-6-4M0 2V-7M2 3L6-4", WHITE, 1.6),
];

/** Three in the mane and two in the tail, where every style has hair. */
function threaded(first: Mark[], second = first, third = first): Worn {
  return {
    mane: [placed(first, -41, -12, 0.85, -0.2), placed(second, -44, 14, 0.85, 0.15), placed(third, -31, 37, 0.9, -0.1)],
    tail: [placed(second, -18, -5, 1, -0.2), placed(first, -24, 22, 0.95, 0.2)],
  };
}

export const RIBBONS = {
  bow: {
    mane: [placed(RIBBON, -43, 2, 0.7, 0.2), placed(RIBBON, -33, 33, 0.85, -0.15)],
    tail: [placed(RIBBON, -18, -8, 1.15, -0.3)],
  },
  flowers: threaded(bloom(PINK), bloom(WHITE), bloom(GOLD)),
  bells: threaded(BELL),
  shells: threaded(shell("#ffb4a2"), shell("#8fe0dc"), shell("#d5b8f7")),
} satisfies Record<string, Worn>;

const SPRIG = strewn([shape("M0 0C-4-8 2-14 6-15C10-9 7-2 0 0Z", LEAF)], 0, 0, 1);
const branch = (side: number): Mark =>
  placed(
    [
      ...[0, 1, 2].flatMap((leaf) => [
        placed(SPRIG, leaf * 10 - 29, leaf * 3.5 - 7, 1, -0.8),
        placed(SPRIG, leaf * 10 - 27, leaf * 3.5 - 6, 0.9, -2.1),
      ]),
    ],
    0,
    0,
    side,
  );

/** Each about the middle of its brim. */
export const HAT_SHAPES = {
  "straw-hat": [
    shape("M-40 2C-40-10 40-10 40 2C40 12-40 12-40 2Z", STRAW),
    shape("M-19-1C-22-30 22-30 19-1Q0 5-19-1Z", STRAW),
    shape("M-19-8Q0-2 19-8V-1Q0 5-19-1Z", "tack"),
    line("M-8-17l3 1M4-18l3 2M-32 2l4 1M27 3l4-1", "#c99a3a", 2),
    placed(bloom(WHITE), 14, -5, 0.7),
  ],
  "bobble-hat": [
    shape("M-23 0C-25-32 25-32 23 0Z", "tack"),
    line("M-16-11l5-4 5 4 6-4 6 4 5-4 5 4", WHITE, 3),
    rod("M-22 3Q0-3 22 3", WHITE, 9),
    shape("M-5-32A4 4 0 0 1 3-34A4 4 0 0 1 8-28A4 4 0 0 1 2-22A4 4 0 0 1-6-24A4 4 0 0 1-5-32Z", WHITE),
  ],
  crown: [
    shape("M-18 3L-23-21-10-11 0-27 10-11 23-21 18 3Q0 8-18 3Z", GOLD),
    shape(discs(-23, -22, 3.5, 0, -28, 3.8, 23, -22, 3.5), WHITE),
    fill("M0-10L5-4 0 2-5-4Z", RED),
    fill(discs(-12, -2, 2.6, 12, -2, 2.6), SKY_BLUE),
  ],
  laurels: [placed([branch(1), branch(-1), shape(discs(0, 3, 4.5), GOLD)], 0, 7)],
  "unicorn-horn": [
    placed(
      [
        fill("M-9 12L-1-31Q0-33 1-31L9 12Q0 17-9 12Z", "#fff3c4"),
        line("M-6 8L6 2", PINK, 4),
        line("M-4-3L4-8", SKY_BLUE, 4),
        line("M-2-14L2-17", GOLD, 3.5),
        line("M-9 12L-1-31Q0-33 1-31L9 12Q0 17-9 12Z"),
      ],
      5,
      0,
      1,
      0.22,
    ),
    placed([fill(SPARKLE, WHITE)], -4, -25, 0.45),
  ],
} satisfies Record<string, Mark[]>;

const hat = (name: keyof typeof HAT_SHAPES): Worn => ({ head: [placed(HAT_SHAPES[name], 2, -38, 1, -0.05)] });

export const HATS = {
  "straw-hat": hat("straw-hat"),
  "bobble-hat": hat("bobble-hat"),
  crown: hat("crown"),
  laurels: hat("laurels"),
  "unicorn-horn": hat("unicorn-horn"),
};

export const BOOTS = {
  "leg-wraps": {
    hoof: [shape("M-11-22Q0-20 11-22V-9Q0-6-11-9Z", "tack"), line("M-8-12L8-17", WHITE, 2.6)],
  },
  "golden-shoes": {
    hoof: [
      shape("M-11-9L-12-16-5-12 0-17 5-12 12-16 11-9Z", GOLD),
      shape(HOOF, GOLD),
      line("M-7-4h5M2-3.5h.1", WHITE, 2.4),
    ],
  },
} satisfies Record<string, Worn>;

const LENSES = "M-26-13Q-11-17 4-13C6 14-27 16-26-13ZM9-14Q22-18 36-15C38 12 9 13 9-14Z";

export const EXTRAS = {
  // A look has wings by their size, so that they can grow for a horseshoe leap.
  wings: {},
  sunglasses: {
    head: [
      line("M-26-10L-34-12M4-10H9", INK, 4),
      shape(LENSES, "tack"),
      fill("M-22-10Q-11-13 0-10C1 9-22 10-22-10ZM13-11Q22-14 32-12C33 7 13 8 13-11Z", "#2d2839"),
      line("M-16-1L-10-8M-10 0L-7-4M18-3L23-9", WHITE, 2),
    ],
  },
  scarf: {
    neck: [
      shape("M2 8L-3 33 11 35 14 8Z", "tack"),
      line("M2 20L11 21M0 28L10 29", WHITE, 3),
      rod("M-17-2Q2 14 21 1", "tack", 11),
      line("M-6-1L-9 7M4 2V10M13 1L16 8", WHITE, 3.4),
    ],
  },
} satisfies Record<string, Worn>;
