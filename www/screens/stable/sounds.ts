// The sounds that only the Stable has.

import type { Recipe } from "../../platform/cues.js";

export const SOUNDS = {
  bristles: ({ hiss, between, crackle }) =>
    hiss(0, 0.26, 0.5, [between(1500, 2000), between(2800, 3600)], crackle([5, 9, 9, 3], 90)),
  squelch: ({ hiss, bubble, between, times }) => [
    hiss(0, 0.2, 0.16, [700, 1500, 900], [4, 9, 2]),
    times(3, (index) => bubble(index * 0.06, 0.1, between(380, 900))),
  ],
  shower: ({ hiss, bubble, between, crackle, times }) => [
    hiss(0, 1.3, 0.2, [3200, 2600], [5, 9, 9, 8, 3]),
    hiss(0.1, 1.2, 0.3, [1400], crackle([6, 9, 5], 200)),
    times(9, (index) => bubble(0.15 + index * 0.12, 0.05, between(600, 1400))),
  ],
  // Ears and lips that flap from side to side.
  shake: ({ hiss, voice, shake }) => [
    hiss(0, 0.9, 0.3, [1100, 1700, 900], shake([6, 9, 9, 3], 9, [0.9])),
    voice(0, 0.9, 0.22, shake([6, 9, 8, 2], 9, [0.8]), [[500], [1100]], shake([210, 260, 170], 9, [0.2])),
  ],
  puff: ({ hiss, bubble, bell }) => [
    hiss(0, 0.22, 0.2, [700, 2400], [9, 5, 1]),
    bubble(0, 0.16, 420),
    bell(0.08, 0, 0.05, 7),
  ],
  gleam: ({ harp, bell, times }) => [
    times(6, (index) => harp(index * 0.06, 0.2, 0.08, [0, 2, 4, 7, 9, 11][index])),
    bell(0.38, 0.4, 0.08, 7),
  ],
  crunch: ({ hiss, ping, crackle, between }) => [
    hiss(0, 0.2, 0.8, [2600, between(900, 1300)], crackle([9, 9, 5, 1], 70)),
    ping(0, 0.1, 0.12, 340, 240),
  ],
  // A gulp, then "mm-mm" through the nose.
  yum: ({ ping, voice }) => [
    ping(0, 0.14, 0.16, 420, 220, 480),
    voice(0.2, 0.55, 0.3, [6, 9, 4, 9, 7, 3], [[420], [1100]], [300, 340, 290, 440, 400, 330]),
  ],
  yuck: ({ voice, hiss, shake }) => [
    voice(
      0,
      0.3,
      0.25,
      [6, 9, 7],
      [
        [400, 700],
        [2200, 1500],
      ],
      [480, 520, 330],
    ),
    voice(0.36, 0.5, 0.26, shake([9, 8, 3], 16, [0.9]), [[600], [1300]], [150, 110]),
    hiss(0.36, 0.5, 0.2, [1200], shake([9, 8, 3], 16, [0.9])),
  ],
  love: ({ line, marimba, bell }) => [line(marimba, 0.11, 0.13, "EGce-"), line(bell, 0.11, 0.05, "...ec")],
  lullaby: ({ line, bell }) => line(bell, 0.26, 0.08, "GEGEDEC-"),
  miaow: ({ voice }) =>
    voice(
      0,
      0.65,
      0.22,
      [4, 9, 9, 7, 3],
      [
        [600, 1300, 1200, 700],
        [2600, 2000, 1200],
      ],
      [620, 860, 820, 700, 540],
    ),
  hoot: ({ voice }) => [
    voice(0, 0.2, 0.25, [5, 9, 4], [[420], [850]], [400, 430, 390]),
    voice(0.3, 0.5, 0.25, [5, 9, 8, 2], [[420], [850]], [420, 440, 400, 360]),
  ],
  splat: ({ hiss, bubble, between }) => [
    hiss(0, 0.18, 0.3, [900, 400], [9, 6, 1]),
    bubble(0.02, 0.14, between(260, 380)),
  ],
  roar: ({ voice, hiss, shake }) => [
    voice(0, 0.6, 0.3, [5, 9, 8, 3], [[500, 900, 700], [1300]], shake([200, 330, 220], 18, [0.08], 0.08)),
    hiss(0.2, 0.7, 0.2, [600, 1600, 700], [4, 9, 3]),
  ],
  dance: ({ band, marimba }) => band(marimba, 0.16, "cGcde-c-dBGBc-e-c--", ".C.C.C.C.G.G.C.C", "C.G.C.G.G.D.C.G.C"),
} satisfies Record<string, Recipe>;
