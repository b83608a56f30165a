// The notes of every cue, made afresh each time so that no two playings are alike.

import type { Accent, CueName, Surface } from "../cues.js";
import { bubble, whoosh } from "./kit.js";
import { bell, harp, marimba, scale, TUNES } from "./music.js";
import { between, crackle, hiss, type Notes, ping, shake, times, voice, wood } from "./notes.js";
import { VOICES } from "./voices.js";

/** The pitch of a hoof's knock and how long it rings, then the pitch of the ground's scuff and how long that lasts. */
const GROUND: Record<Surface, [knock: number, ring: number, scuff: number, spray: number]> = {
  sand: [340, 0.08, 1900, 0.18],
  grass: [310, 0.11, 600, 0.12],
  wood: [470, 0.18, 900, 0.04],
  stone: [950, 0.09, 2400, 0.03],
  snow: [400, 0.04, 3200, 0.3],
  rubber: [640, 0.06, 700, 0.07],
};

function hoof(at: number, level: number, surface: Surface): Notes {
  const [knock, ring, scuff, spray] = GROUND[surface];
  const pitch = knock * between(0.88, 1.12);
  return [
    ping(at, ring, level, pitch, pitch * 0.85),
    ping(at, ring / 2, level / 3, pitch * 2.3),
    hiss(at, spray, level * 1.5, [scuff]),
  ];
}

/** Degrees of the pentatonic scale, in which any notes agree. */
const pentatonic = (index: number): number => Math.floor((index * 7) / 5);

/** These must stay in tune. */
const TUNED = {
  ...TUNES,
  pips: () => times(4, (index) => bell(index * 0.05, 0, 0.055, pentatonic(index + 3))),
  count: ({ step }) => [marimba(0, 0.1, between(0.15, 0.18), step - 1), hiss(0, 0.02, 0.1, [1500])],
  // Uh-oh: one hollow note that catches, and drops a third.
  missing: () => ({
    ...ping(0, 0.3, 0.11, ...[1, 1, 1, -1, -1, -1, -1].map(scale)),
    wave: "triangle",
    swell: [9, 8, 1, 8, 7, 5, 2],
  }),
  rail: ({ step }) => [
    times(6, (index) => wood(index * 0.07, 0.07, 800 + index * step * 40, 0.03)),
    marimba(0.46, 0.2, 0.15, step * 2 - 2),
  ],
  magic: () => [
    times(13, (index) => harp(index * 0.06, 0.5, 0.09, pentatonic(index))),
    times(9, (index) => bell(0.75 + index * 0.1, 0.1, 0.06 - index / 200, pentatonic(Math.floor(between(5, 10))))),
    hiss(0, 2, 0.05, [2000, 6000, 6000], shake([2, 9, 5, 0], 20, [0.5])),
  ],
  glint: () => times(3, (index) => bell(index * 0.07, 0.2, 0.08, 7 + index * 2)),
  score: () => [marimba(0, 0, 0.17, 4), marimba(0.1, 0.2, 0.17, 7), bell(0.1, 0.2, 0.06, 9)],
  // A muted trombone: wah, waah.
  fault: () =>
    times(2, (index) =>
      voice(
        index * 0.27,
        0.24 + index * 0.3,
        0.55,
        [7, 9, 8, 6, 3],
        [[350, 900, 700, 350]],
        shake([scale(-3 - index), scale(-3 - index) - index * 25], 3, [0, index / 25], 0),
      ),
    ),
  bell: () => times(2, (index) => [bell(index * 0.2, 0.5, 0.12, 2), harp(index * 0.2, 0.4, 0.04, 11)]),
} satisfies Record<string, (accent: Required<Accent>) => Notes>;

export const isTuned = (cue: CueName): boolean => cue in TUNED;

export const BANK: Record<CueName, (accent: Required<Accent>) => Notes> = {
  ...TUNED,
  ...VOICES,
  throw: () => [
    times(5, (index) => wood(index * 0.045 + between(0, 0.02), 0.12, between(800, 1300), 0.06)),
    whoosh(0.15, 0.3),
  ],
  bounce: () => wood(0, 0.25, between(620, 760)),
  tip: () => [wood(0, 0.1, 850), hiss(0, 0.15, 0.1, [700, 1400], [4, 9]), wood(0.16, 0.22, 600)],

  // A canter: a hind hoof, the diagonal pair, the leading fore, and a moment in the air.
  hooves: ({ surface }) =>
    [0.1, 0.085, 0.14].map((level, beat) => hoof(beat * 0.07 + between(0, 0.01), level, surface)),
  jump: () => [hoof(0, 0.2, "grass"), whoosh(0, 0.5), { ...ping(0.03, 0.35, 0.05, 330, 520, 780), swell: [9, 7, 3] }],
  land: ({ surface }) => [hoof(0, 0.27, surface), hoof(0.06, 0.22, surface), hoof(0.17, 0.12, surface)],
  skid: ({ surface }) => {
    const [knock, , scuff, spray] = GROUND[surface];
    return [
      hoof(0, 0.2, surface),
      hiss(0, 0.5, 11 / Math.sqrt(scuff), [scuff * 1.2, scuff * 0.6], shake([9, 7, 5, 0], 12, [0.3], 0.6)),
      // Hard ground, which throws up little, squeals instead.
      { ...ping(0, 0.4, 0.002 / spray, ...shake([knock * 2, knock * 1.3], 10, [0.03])), swell: [9, 7, 3] },
    ];
  },
  // The pole's two ends bounce in turn, ever sooner.
  knock: () => times(7, (index) => wood(0.9 * (1 - 0.78 ** index), 0.3 * 0.8 ** index, index % 2 ? 470 : 380, 0.16)),
  tape: () => [
    hiss(0, 0.06, 0.6, [2200]),
    bubble(0, 0.2, 500),
    hiss(0.03, 0.45, 0.25, [2600, 1200], shake([9, 5, 0], 9, [0.9])),
  ],
  pat: () => times(2, (index) => [hiss(index * 0.18, 0.07, 0.6, [900]), ping(index * 0.18, 0.08, 0.15, 320, 250)]),

  tap: () => wood(0, 0.14, 900, 0.06),
  pop: () => [hiss(0, 0.04, 0.6, [1500]), bubble(0, 0.3, 400)],
  boing: () => ({ ...ping(0, 0.9, 0.17, ...shake([240, 420, 470, 490], 13, [0.3, 0.1, 0], 0)), wave: "triangle" }),
  rustle: () => hiss(0, 0.55, 0.7, [2500, 3600, 2200], crackle([4, 9, 4, 8, 1], 160)),
  splash: () => [
    bubble(0, 0.2, 280),
    hiss(0, 0.55, 0.35, [900, 2600, 3200], shake([9, 5, 2, 0], 8, [0], 0.6)),
    times(6, (index) => bubble(0.1 + index * between(0.05, 0.08), 0.06, between(500, 1200))),
  ],
  // A hinge sticks and slips, in clicks that run together.
  creak: () => ({
    ...voice(
      0,
      0.55,
      1.1,
      [5, 9, 7, 9, 4],
      [
        [600, 800],
        [1300, 1600],
      ],
      shake([30, 60, 120, 80], 4, [0.1], 0.1),
    ),
    sharpness: 14,
  }),
  squeak: () =>
    times(2, (index) => voice(index * 0.15, 0.11, 0.17, [7, 9, 5], [[1700], [3200]], [1200, 1800 - index * 200, 1400])),
};
