// Two ponies of one rider. They share a rider, tack and an emblem, and each wears its number.

import type { Look } from "./look.js";
import type { Mark } from "./marks.js";
import { INK, WHITE } from "./palette.js";

const NUMERALS = ["M-4-3L1-8V8", "M-5-4C-4-11 8-9 4-2L-5 7H5"];

/** A pony that faces left is drawn mirrored, so it wears its number as pips. */
const PIPS = ["M0 0H.1", "M-6 0H-5.9M6 0H6.1"];

/** About 30 across. The first is round and the second square, so that they differ from afar too. */
export const numberOf = (pony: number, signs = NUMERALS, width = 4): Mark[] => [
  ["shape", pony ? "M-14-14H14V14H-14Z" : "M0-15A15 15 0 1 0 .1-15Z", pony ? INK : WHITE],
  ["line", signs[pony], pony ? WHITE : INK, width],
];

/** The second is the first's pale twin, with a mane in the colour of its coat. */
export function pairOf(look: Look): Look[] {
  const { coat, mane } = look;
  const partner = {
    ...look,
    coat: { ...coat, colour: coat.muzzle, shade: coat.colour, muzzle: WHITE },
    mane: { ...mane, colour: coat.colour, streak: coat.shade },
  };
  return [look, partner].map((each, pony) => ({
    ...each,
    worn: { ...each.worn, number: { neck: [{ x: 6, y: 20, marks: numberOf(pony, PIPS, 9) }] } },
  }));
}
