// The looks of those who ride together. Importing this is what lets `lookOf` show a child's own.

import { LOOKS, type Look } from "../board/art/look.js";
import { lookFrom, styleOfBox, WARDROBE } from "../board/art/wardrobe.js";
import type { Style } from "../storage/occasion.js";
import { type Mount, wardrobe } from "./names.js";

/** What stands for a pony on tokens and the scoreboard. The emblem does so without colour. */
const SIGNS = ["tack", "emblem"] as const;

const channelsOf = (tack: string): number[] => {
  const { colour } = lookFrom({ tack }).tack;
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
};

/** How far a colour of tack is from the nearest of the others. */
function contrast(tack: string, others: string[]): number {
  const own = channelsOf(tack);
  return Math.min(...others.map((other) => Math.hypot(...channelsOf(other).map((value, at) => value - own[at]))));
}

/** No two keep the same signs. Those with a style of their own choose first, in the order of their seats. */
function toldApart(mounts: Mount[]): Style[] {
  const styles = mounts.map(({ pony, style }) => ({ ...styleOfBox(pony), ...style }));
  const inTurn = [...styles.filter((_, at) => mounts[at].style), ...styles.filter((_, at) => !mounts[at].style)];
  for (const sign of SIGNS) {
    const names: string[] = WARDROBE[sign];
    const spare = names.filter((name) => styles.every((style) => style[sign] !== name));
    const taken: string[] = [];
    for (const style of inTurn) {
      const wanted = style[sign];
      if (taken.includes(wanted) || !names.includes(wanted)) {
        const inUse = styles.map(({ tack }) => tack);
        if (sign === "tack") spare.sort((one, other) => contrast(other, inUse) - contrast(one, inUse));
        style[sign] = spare.shift() ?? wanted;
        // A jacket and helmet that matched the tack go on matching it.
        for (const slot of ["jacket", "helmet"])
          if (sign === "tack" && style[slot] === wanted) style[slot] = style.tack;
      }
      taken.push(style[sign]);
    }
  }
  return styles;
}

/** The last line-up, since a screen asks for each seat in turn, and often. */
let last: { key: string; looks: Look[] } | undefined;

function looksOf(mounts: Mount[]): Look[] {
  const key = JSON.stringify(mounts);
  if (last?.key !== key)
    last = { key, looks: toldApart(mounts).map((style, at) => lookFrom(style, LOOKS[mounts[at].pony])) };
  return last.looks;
}

wardrobe.looksOf = looksOf;
