// Cuts the game's typeface from Nunito, whose licence reserves no name.

import { readFileSync } from "node:fs";
import { join } from "node:path";
// @ts-expect-error: the package has no types.
import subsetFont from "subset-font";
import { root } from "./run.mjs";

const nunito = join(root, "node_modules", "@fontsource", "nunito");

export const TYPEFACE_LICENCE = join(nunito, "LICENSE");

/** The code points from one character to another. @param {string} first @param {string} last */
function span(first, last) {
  const start = first.charCodeAt(0);
  return Array.from({ length: last.charCodeAt(0) - start + 1 }, (_, offset) => start + offset);
}

/** @param {string} text */
const each = (text) => [...text].map((character) => character.charCodeAt(0));

/** @param {number[]} points @param {number[]} taken */
const without = (points, taken) => points.filter((point) => !taken.includes(point));

const basic = [...span("0", "9"), ...span("A", "Z"), ...span("a", "z"), ...each(" !'()+,-./:?\u00a0·’…")];
const western = without([...span(" ", "~"), ...span("¡", "ÿ"), ...each("ıŒœ–—‘‚“”„‹›€−")], basic);
const central = without(span("Ā", "ž"), western);

/** No character is in two cuts, or a browser might fetch both. */
const CUTS = {
  basic: { source: "latin", points: basic },
  western: { source: "latin", points: western },
  central: { source: "latin-ext", points: central },
};

/** Every character that some cut has. */
export const cutPoints = Object.values(CUTS).flatMap(({ points }) => points);

/** As CSS spells a `unicode-range`. @param {number[]} points */
function rangeOf(points) {
  const starts = points.filter((point) => !points.includes(point - 1)).sort((a, b) => a - b);
  const ends = points.filter((point) => !points.includes(point + 1)).sort((a, b) => a - b);
  return starts.map((start, at) => `U+${start.toString(16)}-${ends[at].toString(16)}`).join();
}

/** @param {keyof typeof CUTS} name */
export async function cutTypeface(name) {
  const { source, points } = CUTS[name];
  const whole = readFileSync(join(nunito, "files", `nunito-${source}-800-normal.woff2`));
  /** @type {Uint8Array} */
  const bytes = await subsetFont(whole, String.fromCharCode(...points), {
    targetFormat: "woff2",
    noHinting: true,
    keepFeatures: ["kern"],
    dropTables: ["STAT"],
  });
  return { bytes, range: rangeOf(points) };
}
