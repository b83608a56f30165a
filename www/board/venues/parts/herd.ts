// The voices of the animals that graze in more than one venue.

import type { Recipe } from "../../../platform/cues.js";

/** The mouth opens from a hum, and closes again. */
export const moo: Recipe = ({ between, shake, voice }) => {
  const size = between(0.93, 1.07);
  const pitch = [115, 140, 165, 160, 150, 110].map((hertz) => hertz * size);
  const mouth = [
    [260, 320, 560, 520, 340],
    [700, 800, 1000, 750],
  ];
  return voice(0, 1.1, 0.4, [3, 5, 9, 9, 8, 5], mouth, shake(pitch, 6, [0.005]));
};

export const baa: Recipe = ({ between, shake, voice }) => {
  const size = between(0.9, 1.15);
  const pitch = [290, 330, 310, 270].map((hertz) => hertz * size);
  const mouth = [[450, 800, 800, 750], [1800], [2700]];
  return voice(0, 0.75, 0.3, shake([9, 9, 8, 6, 3], 7, [0.2, 0.7]), mouth, shake(pitch, 7, [0.06]));
};
