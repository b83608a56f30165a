import type { Recipe } from "../../../platform/cues.js";

/** A minstrel's dance, over a drone and a tabor. */
export const minstrels: Recipe = ({ band, harp, times, wood }) => [
  band(harp, 0.12, "A-de-fe-dc-BA-ca----", "A-----G-----A-------", "A-----G-----A-------"),
  times(6, (beat) => wood(beat * 0.36, 0.07, 240, 0.14)),
];

/** The chain rattles, and two heralds play. */
export const heralds: Recipe = ({ between, brass, line, times, wood }) => [
  times(6, (link) => wood(link * 0.05, 0.06, between(1100, 1500), 0.04)),
  line(brass, 0.1, 0.11, "...GGGc-Gceg-----"),
  line(brass, 0.1, 0.06, "...EEEG-EGce-----"),
];

/** A purring growl that turns up at the end, like a question, and a soft flame. */
export const dragon: Recipe = ({ bell, between, hiss, shake, times, voice }) => {
  const pitch = between(85, 100);
  const mouth = [
    [350, 700, 620, 480],
    [900, 1200, 1500],
  ];
  return [
    voice(
      0,
      0.8,
      0.36,
      shake([5, 9, 9, 6], 18, [0.6, 0.3]),
      mouth,
      shake([pitch, pitch * 1.3, pitch * 1.2, pitch * 2.2], 6, [0.02], 0.06),
    ),
    hiss(0.6, 1, 0.3, [500, 1200, 700], [5, 9, 6, 2]),
    times(3, (heart) => bell(0.8 + heart * 0.22, 0.1, 0.05, heart * 2)),
  ];
};

export const hoot: Recipe = ({ between, ping }) => {
  const pitch = between(400, 450);
  return [
    [0, 0.3],
    [0.5, 0.1],
    [0.66, 0.55],
  ].map(([at, length]) => ({
    ...ping(at, length, 0.13, pitch * 0.9, pitch * 1.06, pitch, pitch * 0.88),
    swell: [7, 9, 7, 3],
  }));
};

export const armour: Recipe = ({ between, hiss, ping, times }) =>
  times(5, (clank) => {
    const [at, pitch] = [clank * 0.28 + between(0, 0.04), between(620, 900)];
    return [
      hiss(at, 0.05, 0.25, [3000]),
      [1, 1.58, 2.31, 3.4].map((mode) => ping(at, 0.22, 0.08 / mode, pitch * mode)),
    ];
  });

/** A wavering ooh that ends in a chuckle. */
export const ghost: Recipe = ({ between, ping, shake, times }) => {
  const pitch = between(480, 540);
  return [
    {
      ...ping(0, 1.1, 0.1, ...shake([pitch * 0.7, pitch * 1.3, pitch, pitch * 1.5], 7, [0.01, 0.05], 0)),
      swell: [4, 9, 7, 8, 3],
    },
    times(4, (laugh) => ({
      ...ping(1.15 + laugh * 0.12, 0.09, 0.08, pitch * (2 - laugh / 8), pitch * 1.5),
      swell: [9, 5],
    })),
  ];
};

export const ribbit: Recipe = ({ between, shake, times, voice }) =>
  times(4, (croak) =>
    voice(
      (croak >> 1) * 0.7 + (croak % 2) * 0.17,
      0.13,
      0.5,
      shake([8, 9, 6], 5, [0.8]),
      [[600, 900], [1800]],
      [between(85, 100), croak % 2 ? 170 : 110],
    ),
  );

export const swan: Recipe = ({ between, shake, times, voice }) =>
  times(2, (call) =>
    voice(
      call * 0.36,
      0.26,
      0.2,
      [6, 9, 8, 3],
      [[750], [1300]],
      shake([380, between(500, 540), 520 + call * 90], 2, [0], 0.02),
    ),
  );

export const sword: Recipe = ({ harp, hiss, line, ping }) => [
  hiss(0, 0.3, 0.2, [2000, 5200], [4, 9]),
  [2350, 3530].map((mode) => ping(0.28, 1, 0.04, mode)),
  line(harp, 0.08, 0.08, "....CEGce"),
];

export const chimes: Recipe = ({ bell, between, times }) =>
  times(4, (chime) => bell(chime * 0.16, 0.2, 0.05, [2, 4, 5, 7, 8][Math.floor(between(0, 5))]));
