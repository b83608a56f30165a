// Noises that many sounds share, and all that a venue's and a ride's recipes are made with.

import { band, bell, brass, harp, line, marimba, scale } from "./music.js";
import { between, type Contour, crackle, hiss, type Notes, ping, scaled, shake, times, voice, wood } from "./notes.js";

/** Men, women and children, each group with its own size of mouth. One voice in each stands out, and carries the tune. */
export const crowd = (length: number, level: number, swell: Contour, vowel: Contour[], pitch: Contour): Notes => [
  times(3, (group) => {
    const mouth = vowel.map((formant) => scaled(formant, 0.9 + group / 8));
    const throat = (): Contour => {
      const own = between(150, 200) * (1 + group * 0.55);
      const contour = pitch.map((value) => value * own * between(0.96, 1.04));
      return shake(contour, 5, [0.01], 0.01);
    };
    return [
      voice(between(0, 0.1), length, level * 0.7, swell, mouth, ...times(4, throat)),
      voice(between(0, 0.1), length * 0.9, level * 1.5, swell, mouth, throat()),
    ];
  }),
  voice(0, length, level * 2, swell, vowel),
];

export const whoosh = (at: number, length: number): Notes =>
  hiss(at, length, 0.25, [400, 1500, 1900, 900], [2, 6, 9, 5, 2]);

export const bubble = (at: number, level: number, pitch: number): Notes => ping(at, 0.09, level, pitch, pitch * 2.6);

export const KIT = {
  band,
  bell,
  between,
  brass,
  bubble,
  crackle,
  crowd,
  harp,
  hiss,
  line,
  marimba,
  ping,
  scale,
  shake,
  times,
  voice,
  whoosh,
  wood,
};
