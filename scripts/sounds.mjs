// Writes every sound as a WAV file into target/sounds, to be listened to, and prints how long and loud each is.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "../tests/support/chromium.mjs";
import { loudness, openStudio, peak, pileUp, RATE, SURFACES } from "../tests/support/sounds.mjs";
import { root } from "./lib/run.mjs";

/** @typedef {import("../tests/support/sounds.mjs").Play} Play */

/** One channel of 16 bits. @param {Float32Array} samples */
function wav(samples) {
  const file = Buffer.alloc(44 + samples.length * 2);
  file.write("RIFF....WAVEfmt ....................data");
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16); // the size of the format
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28); // bytes a second
  file.writeUInt16LE(2, 32); // bytes a sample
  file.writeUInt16LE(16, 34); // bits a sample
  file.writeUInt32LE(samples.length * 2, 40);
  for (const [index, sample] of samples.entries()) file.writeInt16LE(Math.round(sample * 32767), 44 + index * 2);
  return file;
}

/** @param {number} length @param {(index: number) => Play} play */
const series = (length, play) => Array.from({ length }, (_, index) => play(index));

const folder = join(root, "target", "sounds");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
const browser = await launch();
try {
  const { cues, render } = await openStudio(await browser.newPage());
  /** @type {Record<string, Play[]>} */
  const takes = Object.fromEntries(cues.map((cue) => [cue, [[cue]]]));
  for (const surface of SURFACES) {
    takes[`ride-on-${surface}`] = [
      ...series(4, (stride) => ["hooves", { surface }, stride * 0.27]),
      ["land", { surface }, 1.4],
      ["skid", { surface }, 2],
    ];
  }
  takes["count-to-12"] = series(12, (index) => ["count", { step: index + 1 }, index * 0.27]);
  takes["four-rails"] = series(4, (index) => ["rail", { step: index + 1 }, index]);
  takes["four-ponies"] = series(4, (step) => ["whinny", { step }, step * 1.5]);
  takes["pile-up"] = pileUp(cues);

  /** @param {string} name @param {string[]} cells */
  const row = (name, ...cells) => console.log(name.padEnd(26) + cells.map((cell) => cell.padStart(20)).join(""));
  row("", "seconds, with room", "peak, dBFS", "loudest 0.1 s, dBFS");
  for (const [name, plays] of Object.entries(takes)) {
    const samples = await render(plays);
    writeFileSync(join(folder, `${name}.wav`), wav(samples));
    const decibels = [20 * Math.log10(peak(samples)), loudness(samples)];
    row(name, (samples.length / RATE).toFixed(2), ...decibels.map((level) => level.toFixed(1)));
  }
} finally {
  await browser.close();
}
