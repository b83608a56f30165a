// What can be known of the sounds without ears. scripts/sounds.mjs writes them out for those.

import { expect, test } from "@playwright/test";
import { loudness, openStudio, peak, pileUp, RATE, SURFACES } from "../support/sounds.mjs";

const CEILING = 0.9;

const part = (samples, from, to) => samples.subarray(from * RATE, to * RATE);

/** The power at one frequency. */
function power(samples, hertz) {
  const turn = 2 * Math.cos((2 * Math.PI * hertz) / RATE);
  let [last, before] = [0, 0];
  for (const sample of samples) [last, before] = [sample + turn * last - before, last];
  return last ** 2 + before ** 2 - turn * last * before;
}

/** The frequency that has half of the power below it, up to 3 kHz. */
function middle(samples) {
  const powers = Array.from({ length: 600 }, (_, index) => power(samples, index * 5));
  let left = powers.reduce((sum, each) => sum + each) / 2;
  let index = 0;
  while (left > powers[index]) left -= powers[index++];
  return index * 5;
}

test("every sound is audible, clean and under the ceiling, and says what it should", async ({ page }) => {
  const { cues, render } = await openStudio(page);
  expect(cues.length).toBeGreaterThan(40);
  for (const [name, plays] of [...cues.map((cue) => [cue, [[cue]]]), ["pile-up", pileUp(cues)]]) {
    const samples = await render(plays);
    const first = samples.findIndex((sample) => Math.abs(sample) > 1e-4);
    const alone = plays.length === 1;
    const faults = {
      faint: !(loudness(samples) > -40),
      loud: alone && loudness(samples) > -15,
      clipping: peak(samples) > CEILING,
      "clicks in": alone && peak(samples.subarray(first, first + 4)) > 0.01,
      "runs on": peak(samples.subarray(-0.06 * RATE)) > 1e-4,
      offset: Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length) > 1e-3,
    };
    expect
      .soft(
        Object.keys(faults).filter((fault) => faults[fault]),
        name,
      )
      .toEqual([]);
  }

  const pitchOf = async (cue, accent, from = 0, to = 0.25) => middle(part(await render([[cue, accent]]), from, to));
  for (const cue of ["hooves", "land", "skid"]) {
    const pitches = [];
    for (const surface of SURFACES) pitches.push(await pitchOf(cue, { surface }));
    pitches.sort((a, b) => a - b);
    expect.soft(pitches[0], `${cue} on a small speaker`).toBeGreaterThan(250);
    for (let index = 1; index < pitches.length; index++)
      expect.soft(pitches[index], cue).toBeGreaterThan(pitches[index - 1] * 1.05);
  }

  let below = 250;
  for (let step = 1; step <= 12; step++) {
    const pitch = await pitchOf("count", { step });
    expect(pitch, `count ${step}`).toBeGreaterThan(below * 1.03);
    below = pitch;
  }

  const whinny = await render([["whinny", { step: 0 }]]);
  expect(middle(part(whinny, 0.15, 0.35))).toBeGreaterThan(middle(part(whinny, 0.85, 1.05)) * 1.3);
  expect(await pitchOf("whinny", { step: 3 }, 0.15, 0.35)).toBeGreaterThan(
    await pitchOf("whinny", { step: 2 }, 0.15, 0.35),
  );
});
