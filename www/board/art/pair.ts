// Two ponies of one rider. They share tack and an emblem, and each wears its number.

import { LOOKS, type Look } from "./look.js";
import type { Mark } from "./marks.js";
import { INK, WHITE } from "./palette.js";

/** A pony that faces left is drawn mirrored, so it wears its number as pips. */
const PIPS = ["M0 0H.1", "M-6 0H-5.9M6 0H6.1"];

/** About 30 across. The first is round and the second square, so that they differ from afar too. */
export const numberOf = (pony: number): Mark[] => [
  ["shape", pony ? "M-14-14H14V14H-14Z" : "M0-15A15 15 0 1 0 .1-15Z", pony ? INK : WHITE],
  ["line", PIPS[pony], pony ? WHITE : INK, 9],
];

/** The second is the first's pale twin, with a mane in the colours of their tack, and a friend rides it. */
export function pairOf(look: Look): Look[] {
  const { coat, mane, tack, rider } = look;
  const partner = {
    ...look,
    coat: { ...coat, colour: coat.muzzle, shade: coat.colour, muzzle: WHITE },
    rider: { ...LOOKS[rider.hairdo === LOOKS[2].rider.hairdo ? 3 : 2].rider, jacket: rider.jacket, helmet: WHITE },
    mane: { ...mane, colour: tack.colour, streak: tack.trim },
  };
  return [look, partner].map((each, pony) => ({
    ...each,
    worn: { ...each.worn, number: { neck: [{ x: 6, y: 20, marks: numberOf(pony) }] } },
  }));
}
