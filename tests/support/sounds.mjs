// Renders the game's sounds in a browser page, without a speaker, and the same each time.

import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../../scripts/lib/run.mjs";

export const RATE = 44100;

/** @typedef {[cue: string, accent?: object, at?: number]} Play `at` is in seconds. */

/** Runs in the page. @param {{ plays: Play[], rate: number, seed: number }} job */
async function renderInPage({ plays, rate, seed }) {
  Math.random = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
  // A new limiter takes a moment to open.
  const warmUp = 0.25;
  const { createPlayer, rideSounds } = Object(window).sounds;
  const { cues } = Object(window);
  // A rehearsal tells roughly how much to render.
  const rehearse = createPlayer(new OfflineAudioContext(1, 1, rate));
  const longest = Math.max(...plays.map(([cue, accent]) => rehearse(cues[cue], accent, rideSounds)));
  const seconds = Math.max(...plays.map(([, , at = 0]) => at)) + longest + 1;
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  const player = createPlayer(context);
  let end = 0;
  for (const time of new Set(plays.map(([, , at = 0]) => at)))
    context.suspend(warmUp + time).then(() => {
      for (const [cue, accent, at = 0] of plays)
        if (at === time) end = Math.max(end, time + player(cues[cue], accent, rideSounds));
      context.resume();
    });
  const all = (await context.startRendering()).getChannelData(0);
  // It stops a little after the player says that it does, so that a sound which runs on is found.
  const bytes = new Uint8Array(all.slice(warmUp * rate, (warmUp + end + 0.05) * rate).buffer);
  let text = "";
  for (let from = 0; from < bytes.length; from += 8192)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(from, from + 8192));
  return btoa(text);
}

/** Runs in the page. Lists the bank's cues, and the recipes that the venues and the Stable bring, as `seaside-gull`. */
function listCues() {
  const { BANK, KIT, rideSounds, SOUNDS, VENUES } = Object(window).sounds;
  const { tuned, loose } = rideSounds(KIT);
  const cues = new Map(Object.keys({ ...BANK, ...tuned, ...loose }).map((name) => [name, name]));
  for (const [name, venue] of Object.entries(VENUES))
    JSON.stringify(venue, (key, value) => {
      const isRecipe = (key === "cue" || key === "tune") && typeof value === "function";
      if (isRecipe && !cues.has(value)) cues.set(value, `${name}-${value.name}`);
      return value;
    });
  for (const [name, recipe] of Object.entries(SOUNDS)) cues.set(recipe, `stable-${name}`);
  Object(window).cues = Object.fromEntries([...cues].map(([cue, name]) => [name, cue]));
  return [...cues.values()];
}

/** Gives the name of every cue, and a function that renders some together. @param {import("@playwright/test").Page} page */
export async function openStudio(page) {
  const { outputFiles } = await build({
    stdin: {
      contents: ["./player", "./bank", "./ride", "./kit", "../../board/venues/all", "../../screens/stable/sounds"]
        .map((file) => `export * from "${file}.ts";`)
        .join(""),
      resolveDir: join(root, "www", "platform", "sounds"),
    },
    bundle: true,
    globalName: "sounds",
    write: false,
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  return {
    cues: await page.evaluate(listCues),
    /** @param {Play[]} plays */
    async render(plays, seed = 1) {
      const text = await page.evaluate(renderInPage, { plays, rate: RATE, seed });
      return new Float32Array(new Uint8Array(Buffer.from(text, "base64")).buffer);
    },
  };
}

export const SURFACES = ["sand", "grass", "wood", "stone", "snow", "rubber"];

/** Every cue at once, and at once again: far more than a game asks for. @param {string[]} cues @returns {Play[]} */
export const pileUp = (cues) => [0, 0.06].flatMap((at) => cues.map((cue) => /** @type {Play} */ ([cue, {}, at])));

/** @param {Float32Array} samples */
export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The level of the loudest tenth of a second, in dB below full scale. @param {Float32Array} samples */
export function loudness(samples) {
  const width = RATE / 10;
  let [energy, most] = [0, 0];
  samples.forEach((sample, index) => {
    energy += sample ** 2 - (samples[index - width] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return 10 * Math.log10(most / width);
}
