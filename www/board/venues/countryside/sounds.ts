import type { Recipe } from "../../../platform/cues.js";

/** A jig for the harvest dance. */
export const jig: Recipe = ({ band, harp }) =>
  band(harp, 0.11, "G-EG-cd-cA-cB-dc-----", "C-.C-.F-.F-.G-.C-----", "C..E..F..A..G..C-----");

/** A whistle of three pipes, and the chuffing. */
export const train: Recipe = ({ between, hiss, ping, times }) => {
  const pitch = between(500, 540);
  const toot = (at: number, length: number) =>
    [1, 1.19, 1.5].map((pipe) => ({
      ...ping(at, length, 0.05, pitch * pipe * 0.95, pitch * pipe, pitch * pipe),
      swell: [7, 9, 9, 6],
    }));
  return [
    toot(0, 0.2),
    toot(0.28, 0.5),
    times(8, (chuff) => hiss(0.6 + chuff * 0.15, 0.16, chuff % 2 ? 0.3 : 0.5, [chuff % 2 ? 1500 : 900])),
  ];
};

export const oink: Recipe = ({ between, bubble, shake, times, voice }) => [
  times(2, (grunt) =>
    voice(
      grunt * 0.3,
      0.2,
      0.55,
      shake([7, 9, 5], 7, [0.7]),
      [
        [450, 600],
        [1000, 2100],
      ],
      shake([110, between(170, 200), 130], 4, [0], 0.15),
    ),
  ),
  times(3, (splat) => bubble(0.75 + splat * 0.06, 0.12, between(200, 330))),
];

/** One cylinder, and a small horn. */
export const tractor: Recipe = ({ between, hiss, ping, times, voice }) => [
  times(12, (stroke) => [
    ping(stroke * 0.11, 0.08, 0.1, between(250, 280), 150),
    hiss(stroke * 0.11, 0.07, 0.3, [500]),
  ]),
  times(2, (beep) => voice(0.5 + beep * 0.22, 0.14, 0.12, [9, 9, 7], [[900], [1800]], [440], [554])),
];

export const bees: Recipe = ({ between, shake, times, voice }) =>
  times(2, (bee) =>
    voice(
      bee * 0.15,
      1.2,
      0.14,
      shake([5, 9, 8, 4], 3, [0.4]),
      [[700], [1800]],
      shake([between(200, 260)], 3 + bee, [0.1], 0.005),
    ),
  );

/** Earth is scrabbled, a cork comes out, and someone is surprised. */
export const mole: Recipe = ({ between, bubble, crackle, hiss, ping }) => [
  hiss(0, 0.3, 0.6, [900], crackle([7, 9], 60)),
  bubble(0.28, 0.22, 340),
  { ...ping(0.7, 0.35, 0.08, 900, 800, between(1300, 1500)), swell: [8, 9, 6] },
];

/** Each sail swishes by. */
export const sails: Recipe = ({ between, hiss, times, wood }) =>
  times(4, (sail) => [
    hiss(sail * 0.4, 0.42, 0.22, [400, between(900, 1200), 500], [3, 9, 3]),
    wood(sail * 0.4 + 0.2, 0.08, 380),
  ]);

export const burner: Recipe = ({ between, hiss, times }) =>
  times(2, (blast) => hiss(blast * 0.45, 0.35 + blast * 0.35, 0.3, [between(600, 750)], [9, 8, 8, 5]));
