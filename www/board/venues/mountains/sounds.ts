import type { Recipe } from "../../../platform/cues.js";
import { moo } from "../parts/herd.js";

/** Oom-pah-pah, with sleigh bells. */
export const waltz: Recipe = ({ band, bell, hiss, times }) => [
  band(bell, 0.13, "C.EGEcG.EDGBc---", ".CC.CC.GG.GGC---", "C..G..G..D..C---"),
  times(6, (beat) => hiss(beat * 0.39, 0.16, 0.14, [5600])),
];

/** A call on the horn's natural notes, and the valley's echo. */
export const alphorn: Recipe = ({ brass, line }) => [
  line(brass, 0.15, 0.13, "C-EG---"),
  line(brass, 0.15, 0.035, "........EG--"),
];

export const cuckoo: Recipe = ({ between, hiss, ping, times, wood }) => {
  const pitch = between(720, 780);
  const pipe = (at: number, length: number, hertz: number) => [
    { ...ping(at, length, 0.13, hertz), swell: [9, 9, 7, 4] },
    hiss(at, length, 0.08, [hertz * 2], [9, 4]),
  ];
  return [
    wood(0, 0.14, 700),
    times(2, (call) => [pipe(0.3 + call * 0.65, 0.16, pitch), pipe(0.52 + call * 0.65, 0.28, pitch * 0.8)]),
  ];
};

/** Its bell, and then the motor. */
export const cableCar: Recipe = ({ bell, shake, times, voice }) => [
  times(2, (ring) => bell(ring * 0.14, 0.1, 0.09, 4)),
  voice(0.2, 1.5, 0.16, shake([4, 9, 3, 9, 3], 16, [0.3]), [[500], [900]], [70, 130, 70, 120, 60]),
];

/** A big voice that means no harm: hoo-hoo-hoo, hello. */
export const yeti: Recipe = ({ between, shake, times, voice }) => {
  const pitch = between(120, 135);
  const mouth = [[340, 480, 380], [800]];
  return [
    times(3, (hoot) =>
      voice(0.15 + hoot * 0.22, 0.17, 0.36, [7, 9, 4], mouth, [pitch, pitch * (1.2 + hoot / 8), pitch]),
    ),
    voice(
      0.9,
      0.7,
      0.34,
      [7, 9, 8, 3],
      [
        [600, 750, 380],
        [1500, 800],
      ],
      shake([pitch * 1.3, pitch * 2.3, pitch * 1.7], 5, [0.02]),
    ),
  ];
};

export const bleat: Recipe = ({ between, shake, voice }) => {
  const pitch = between(430, 490);
  return voice(
    0,
    0.7,
    0.26,
    shake([8, 9, 8, 3], 10, [0.5, 0.9]),
    [[500, 680, 640], [2100], [3000]],
    shake([pitch, pitch * 1.1, pitch * 0.9], 10, [0.09]),
  );
};

export const marmot: Recipe = ({ between, ping, times }) =>
  times(3, (call) => ({
    ...ping(0.15 + call * 0.28, 0.15, 0.07, 2000, between(2700, 2900), 2600, 2100),
    swell: [8, 9, 4],
  }));

/** Folded tin has modes that agree with nothing. */
export const cowbell: Recipe = (kit) => [
  kit.times(4, (clank) =>
    [562, 845, 1370].map((mode, index) =>
      kit.ping(clank * 0.19, 0.3, 0.07 - index / 60, mode * (clank % 2 ? 0.97 : 1)),
    ),
  ),
  moo(kit),
];

export const snowfall: Recipe = ({ between, crackle, hiss, ping }) => [
  hiss(0, 0.6, 0.4, [3400, 1500], crackle([3, 9, 6], 140)),
  hiss(0.6, 0.2, 0.5, [between(400, 520)]),
  ping(0.6, 0.16, 0.12, 260, 170),
];

/** A slide whistle follows the hat up and down. */
export const slideWhistle: Recipe = ({ between, ping, wood }) => [
  { ...ping(0, 1.2, 0.07, 600, 1100, between(1400, 1600), 1100, 560), swell: [8, 9, 9, 8] },
  wood(1.3, 0.15, 420),
];

export const skates: Recipe = ({ between, hiss, times, voice }) => [
  times(3, (stroke) => hiss(stroke * 0.36, 0.3, 0.2, [2400, between(4000, 5000)], [4, 9, 3])),
  times(2, (honk) => voice(1.05 + honk * 0.17, 0.13, 0.26, [8, 9, 4], [[900], [1900]], [420, 560, 470])),
];

export const sleighBells: Recipe = ({ between, hiss, ping, times }) =>
  times(7, (shake) => [
    hiss(shake * 0.13, 0.1, 0.1, [5200]),
    times(3, () => ping(shake * 0.13 + between(0, 0.03), 0.2, shake % 2 ? 0.025 : 0.045, between(2300, 3500))),
  ]);
