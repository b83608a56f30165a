// The notes of the cues that may come before a ride, made afresh each time so that no two playings are alike.

import type { Accent, FirstCue } from "../cues.js";
import { bubble, whoosh } from "./kit.js";
import { bell, harp, scale, TUNES } from "./music.js";
import { between, crackle, hiss, type Notes, ping, shake, times, voice, wood } from "./notes.js";
import { VOICES } from "./voices.js";

export type Bank<Name extends string> = Record<Name, (accent: Required<Accent>) => Notes>;

/** These must stay in tune. */
const TUNED = {
  ...TUNES,
  // Uh-oh: one hollow note that catches, and drops a third.
  missing: () => ({
    ...ping(0, 0.3, 0.11, ...[1, 1, 1, -1, -1, -1, -1].map(scale)),
    wave: "triangle",
    swell: [9, 8, 1, 8, 7, 5, 2],
  }),
  glint: () => times(3, (index) => bell(index * 0.07, 0.2, 0.08, 7 + index * 2)),
  bell: () => times(2, (index) => [bell(index * 0.2, 0.5, 0.12, 2), harp(index * 0.2, 0.4, 0.04, 11)]),
} satisfies Bank<string>;

export const isTuned = (cue: string): boolean => cue in TUNED;

export const BANK: Bank<FirstCue> = {
  ...TUNED,
  ...VOICES,
  throw: () => [
    times(5, (index) => wood(index * 0.045 + between(0, 0.02), 0.12, between(800, 1300), 0.06)),
    whoosh(0.15, 0.3),
  ],
  bounce: () => wood(0, 0.25, between(620, 760)),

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
