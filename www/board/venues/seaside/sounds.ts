import type { Recipe } from "../../../platform/cues.js";

/** A steel band's welcome. */
export const calypso: Recipe = ({ band, hiss, marimba, times }) => [
  band(marimba, 0.115, "c.ce.eg-.f.ed.Gc---", "..C..C...G..G..C---", "C-.E-.G-.G-.B-.C---"),
  times(8, (beat) => hiss(beat * 0.23, 0.07, 0.12, [5200])),
];

/** Two notes a fifth apart, the second held. */
export const foghorn: Recipe = ({ between, voice }) => {
  const pitch = between(140, 152);
  const blast = (at: number, length: number, hertz: number) =>
    voice(at, length, 0.22, [7, 9, 9, 9, 8, 4], [[380], [720]], [hertz], [hertz * 1.505]);
  return [blast(0, 0.45, pitch), blast(0.55, 0.9, pitch * 0.75)];
};

/** She blows, and then sings. */
export const whaleSong: Recipe = ({ between, hiss, ping, shake }) => {
  const song = shake([260, 330, between(560, 660), 520, 300, 380], 7, [0, 0.02], 0.002);
  return [
    hiss(0, 0.7, 0.3, [700, 2400, 3000], [9, 7, 3]),
    { ...ping(0.3, 1.4, 0.11, ...song), wave: "triangle", swell: [4, 8, 9, 7, 6, 3] },
  ];
};

/** One long cry, and three short. */
export const gull: Recipe = ({ between, shake, times, voice }) =>
  times(4, (cry) => {
    const top = between(1250, 1350) - cry * 60;
    const pitch = shake([top * 0.7, top, top * 0.92, top * 0.66], 3, [0], 0.015);
    return voice(cry ? 0.25 + cry * 0.2 : 0, cry ? 0.15 : 0.38, 0.13, [7, 9, 7, 3], [[1400, 1100], [2600]], pitch);
  });

export const seal: Recipe = ({ between, hiss, shake, times, voice }) =>
  times(3, (bark) => [
    voice(
      bark * 0.3,
      0.2,
      0.33,
      [6, 9, 8, 3],
      [[500, 800, 520], [1100]],
      shake([250, between(380, 420), 270], 3, [0], 0.06),
    ),
    hiss(bark * 0.3 + 0.2, 0.05, 0.35, [1300]),
  ]);

export const claws: Recipe = ({ between, times, wood }) =>
  times(8, (snap) => wood(snap * 0.1 + (snap >> 1) * 0.08, 0.15, between(1400, 1600) + (snap % 2) * 400, 0.04));

/** A wave runs up the sand, and draws back. */
export const wave: Recipe = ({ between, hiss }) =>
  hiss(0, 1.4, 0.26, [400, between(1000, 1400), 2600, 3400], [3, 9, 6, 3, 1]);

export const bubbles: Recipe = ({ between, bubble, times }) =>
  times(5, (index) => bubble(index * between(0.11, 0.13), 0.12, between(380, 480) + index * 90));

export const treasure: Recipe = (kit) => [
  kit.wood(0, 0.2, 330),
  kit.line(kit.harp, 0.07, 0.09, ".CEGceg"),
  kit.times(6, (coin) => kit.ping(0.5 + coin * 0.09, 0.25, 0.04, kit.between(2600, 3800))),
  bubbles(kit),
];

/** A hollow knock, and its bounces. */
export const coconut: Recipe = ({ between, crackle, hiss, times, wood }) => [
  hiss(0, 0.5, 0.4, [2200, 3000], crackle([5, 9, 2], 120)),
  times(2, (bounce) => wood(0.7 + bounce * 0.16, 0.24 - bounce * 0.1, between(400, 440), 0.16)),
];

/** Sand is patted, and a tower slides up. */
export const sandcastle: Recipe = ({ hiss, line, marimba, times }) => [
  times(3, (pat) => hiss(pat * 0.12, 0.09, 0.5, [1100])),
  line(marimba, 0.12, 0.13, "...EGc"),
];
