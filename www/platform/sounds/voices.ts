// Ponies, people and the farmyard: a pitch contour through moving formants.

import type { Accent } from "../cues.js";
import { crowd } from "./kit.js";
import { between, type Contour, crackle, hiss, type Notes, ping, scaled, shake, times, voice } from "./notes.js";

/** Each pony has its own pitch. */
const pony = (step: number, pitch: Contour): Contour => scaled(pitch, [1, 1.17, 0.85, 1.33][step % 4]);

const MUZZLE = [
  [900, 1350, 1150, 850, 600],
  [1700, 1900, 1700, 1400],
];
const NOSE = [
  [480, 380],
  [1100, 900],
];
const AH = [[650, 900, 850, 700], [1700, 1400, 1200], [2800]];
const CALL = [9, 9, 8, 6, 3];

export const VOICES = {
  // A squeal that breaks into a shudder as it falls. A horse sounds two unrelated pitches at once.
  whinny: ({ step }) => {
    const shudders = 9 + (step % 4) * 1.6;
    const pitch = shake(
      pony(step, [700, 1200, 1250, 1100, 950, 800, 640, 500, 380]),
      shudders,
      [0, 0.03, 0.12, 0.14, 0.1],
    );
    const swell = shake([3, 8, 8, 7, 6, 5, 3], shudders, [0, 0.2, 0.7, 0.9, 0.9]);
    const length = between(1.15, 1.25) - (step % 4) * 0.1;
    return [
      voice(0, length, 0.19, swell, MUZZLE, pitch),
      voice(0, length, 0.16, swell, MUZZLE, scaled(pitch, 0.37)),
      voice(0, length, 0.2, swell, MUZZLE),
      hiss(length - 0.1, 0.25, 0.15, [900, 600], CALL),
    ];
  },
  nicker: ({ step }) => {
    const swell = shake([7, 9, 7, 3], 6, [0.9]);
    return [
      voice(0, 0.6, 0.33, swell, NOSE, shake(pony(step, [170, 190, 150, 120]), 6, [0.1], 0.06)),
      voice(0, 0.6, 0.3, swell, NOSE),
    ];
  },
  // The lips flap some thirty times a second.
  snort: ({ step }) => {
    const swell = shake([9, 8, 5, 1], 15, [0.2, 0.9, 0.9], 0.2);
    return [
      hiss(0, 0.5, 0.4, pony(step, [1400, 800, 600]), swell),
      voice(0, 0.5, 0.25, swell, NOSE, pony(step, [90, 60])),
    ];
  },
  munch: ({ step }) =>
    times(3, (bite) => [
      hiss(bite * 0.26, 0.16, 0.65, pony(step, [2200, between(700, 1100)]), crackle(CALL, 50)),
      ping(bite * 0.26, 0.1, 0.1, 330, 250),
    ]),
  // A rattle in, and a whistle out.
  snore: ({ step }) => [
    voice(0, 0.7, 0.45, [2, 5, 8, 9, 6], NOSE, shake(pony(step, [32, 44]), 4, [0], 0.1)),
    hiss(0, 0.7, 0.1, [500, 900], [3, 9]),
    hiss(0.8, 0.7, 0.12, [1500, 800], CALL),
    { ...ping(0.8, 0.6, 0.025, ...pony(step, [1100, 700])), swell: CALL },
  ],
  giggle: () =>
    times(5, (index) => {
      const [at, vowel] = [index * 0.135 + between(0, 0.02), [[560], [2500], [3500]]];
      const pitch = scaled([560, 640, 520], between(1, 1.1) - index / 18);
      return [voice(at, 0.06, 0.15, CALL, vowel), voice(at + 0.03, 0.085, 0.3 - index / 30, CALL, vowel, pitch)];
    }),

  cheer: () => [
    crowd(
      1.2,
      0.11,
      [6, 9, 9, 8, 6, 4, 2],
      [
        [450, 800, 750, 600],
        [2200, 1600, 1800, 2100],
      ],
      [1, 1.4, 1.45, 1.35, 1.1],
    ),
    times(2, (side) => hiss(0.15, 1.2, 0.8, [1200 + side * 1100], crackle([5, 8, 9, 2], 300))),
    // Someone whistles.
    { ...ping(between(0.2, 0.5), 0.5, 0.03, 1700, 2500, 2600, 2500, 1900), swell: CALL },
  ],

  chirp: () =>
    times(3, (index) => ({
      ...ping(index * 0.12, 0.08, 0.08, 2400, between(3400, 4200), 3500, 2700),
      swell: CALL,
    })),
  quack: () =>
    times(2, (index) =>
      voice(
        index * 0.22,
        0.17,
        0.45,
        CALL,
        [[700, 1200, 1000], [1500, 1900], [2600]],
        shake([230, 270 - index * 20, 190], 5, [0], 0.07),
      ),
    ),
  // Three clucks, and a squawk.
  cluck: () => [
    times(3, (index) => voice(index * 0.15, 0.06, 0.35, [9, 5, 2], AH, [between(380, 440), 290])),
    voice(0.5, 0.28, 0.25, CALL, AH, shake([420, 720, 690, 660, 520], 6, [0], 0.05)),
  ],
  bark: () =>
    times(2, (index) => [
      voice(index * 0.24, 0.14, 0.35, [9, 8, 4, 2], AH, shake([330, 500, 400, 240], 3, [0], 0.1)),
      voice(index * 0.24, 0.14, 0.5, [9, 5, 2], AH),
    ]),
} satisfies Record<string, (accent: Required<Accent>) => Notes>;
