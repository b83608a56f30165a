import type { Recipe } from "../../../platform/cues.js";

/** Kettledrums, a broad fanfare and a cymbal. */
export const anthem: Recipe = ({ band, brass, hiss, ping, times }) => [
  times(4, (beat) => ping(beat * 0.12, 0.3, 0.13, beat % 2 ? 147 : 196)),
  band(brass, 0.12, "....c--Gcef-d-g-----", "....C-----F-G-C-----", "....C--.E.F-G-C-----"),
  hiss(1.68, 0.9, 0.22, [5000]),
];

export const flame: Recipe = ({ between, crackle, hiss }) => [
  hiss(0, 1.3, 0.5, [250, between(700, 900), 500, 300], [7, 9, 6, 4, 1]),
  hiss(0.2, 1.2, 0.3, [3000], crackle([6, 9, 3], 90)),
];

/** A whistle up, soft thumps, and glitter coming down. */
export const fireworks: Recipe = ({ between, crackle, hiss, ping, times }) => [
  { ...ping(0, 0.3, 0.04, 900, between(2000, 2500)), swell: [6, 9, 4] },
  times(3, (burst) => [
    hiss(0.3 + burst * 0.3, 0.35, 0.55, [between(500, 800), 250]),
    ping(0.3 + burst * 0.3, 0.2, 0.14, 220, 90),
  ]),
  hiss(0.5, 1.2, 0.4, [4200], crackle([5, 9, 6, 1], 200)),
];

/** Stamp, stamp, clap, and the whole ground sings out. */
export const chant: Recipe = ({ crowd, hiss, ping, times }) => [
  times(2, (stamp) => [ping(stamp * 0.22, 0.15, 0.16, 240, 140), hiss(stamp * 0.22, 0.12, 0.4, [400])]),
  times(3, (hand) => hiss(0.44 + hand * 0.015, 0.12, 0.35, [1500 + hand * 400])),
  crowd(
    1.5,
    0.09,
    [1, 2, 4, 9, 9, 7, 3],
    [
      [450, 450, 600, 550],
      [850, 900, 1900, 2000],
    ],
    [1, 1, 1.05, 1.33, 1.33, 1.3],
  ),
];

export const drumRoll: Recipe = ({ between, hiss, ping }) =>
  [0, 2, 3, 4, 6, 8, 9, 10, 11, 12, 16].map((beat) => [
    hiss(beat * 0.075, 0.11, beat % 4 ? 0.25 : 0.45, [between(2000, 2400)]),
    ping(beat * 0.075, 0.08, beat % 4 ? 0.07 : 0.12, 290, 220),
  ]);

export const trumpet: Recipe = ({ brass, line }) => line(brass, 0.11, 0.14, "Gceg-eg----");

export const tuba: Recipe = ({ brass, times }) =>
  times(5, (note) => brass(note * 0.26, 0.21, 0.17, [0, -3, 0, -3, -7][note]));

/** More of a big kitten's roar, and a spring. */
export const roar: Recipe = ({ between, ping, shake, voice }) => {
  const pitch = between(150, 175);
  return [
    voice(
      0,
      0.7,
      0.33,
      shake([6, 9, 8, 3], 20, [0.6]),
      [[450, 850, 750, 450], [1200]],
      shake([pitch, pitch * 1.5, pitch * 0.8], 5, [0], 0.09),
    ),
    { ...ping(0.4, 0.7, 0.06, 400, 1000, 1200, 500), swell: [5, 9, 8, 4] },
  ];
};

export const mew: Recipe = ({ between, shake, times, voice }) =>
  times(2, (call) => {
    const pitch = between(640, 720) + call * 90;
    const mouth = [
      [500, 1100, 1200, 650],
      [2600, 2000, 1200],
    ];
    return voice(
      0.25 + call * 0.7,
      0.35 + call * 0.25,
      0.15,
      [4, 9, 8, 3],
      mouth,
      shake([pitch * 0.85, pitch * 1.15, pitch * 0.8], 3, [0], 0.008),
    );
  });

/** The pea rattles in it. */
export const whistle: Recipe = ({ between, ping, shake, times }) =>
  times(3, (blast) => ({
    ...ping(
      blast * 0.22,
      blast > 1 ? 0.45 : 0.13,
      0.05,
      ...shake([between(2300, 2380)], blast > 1 ? 14 : 4, [0.05], 0),
    ),
    swell: [9, 9, 7],
  }));

export const shutter: Recipe = ({ hiss, times, wood }) =>
  times(3, (shot) => [
    wood(0.2 + shot * 0.5, 0.13, 1700, 0.03),
    wood(0.27 + shot * 0.5, 0.1, 1250, 0.03),
    hiss(0.22 + shot * 0.5, 0.15, 0.15, [4000]),
  ]);

export const popper: Recipe = ({ between, bubble, crackle, hiss }) => [
  hiss(0, 0.06, 0.6, [1400]),
  bubble(0, 0.22, between(260, 340)),
  hiss(0.08, 0.9, 0.35, [4200, 3000], crackle([9, 6, 1], 150)),
];

export const propeller: Recipe = ({ between, shake, voice }) =>
  voice(0, 1.4, 0.22, shake([4, 9, 8, 3], 24, [0.6]), [[420], [800]], [90, between(125, 145), 100]);
