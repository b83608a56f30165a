// The screens and moments that are photographed, each reached by playing the real game.

import { begin, stage } from "./studio.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/**
 * `after` and `until` are the shares of the action that have gone by when the moment begins and ends.
 * @typedef {{ setup: object, before?: unknown[], faces?: unknown[], action?: import("./studio.mjs").Action, after?: number, until?: number }} Moment
 */

const NAMES = ["Zoë", "Sam", "Mum", "Auntie"].map((name) => ({ name }));
export const TWO = { riders: NAMES.slice(0, 2), first: 0 };
const SHOW = { ...TWO, mode: "show" };
const STEEPLE = { riders: TWO.riders, mode: "steeple" };
const SHORT = { course: { finish: 12, hurdles: [2, 7] } };
const ROLL = { type: "roll" };
const H = "horseshoe";

/** The game's own dice are made to show `faces`, by the choice of a seed. @type {Record<string, Moment>} */
export const MOMENTS = {
  start: { setup: { riders: NAMES }, before: [3], faces: [H] },
  move: { setup: TWO, before: [6, 1], faces: [3] },
  jump: { setup: TWO, before: [6, H, 3, 1], faces: [6], until: 0.5 },
  "reset-down": { setup: TWO, before: [6, H, 3, 1], faces: [6], after: 0.49 },
  "reset-up": { setup: { ...TWO, rails: Array(8).fill(1) }, before: [1, 1], faces: [3], after: 0.45 },
  refusal: { setup: TWO, before: [1, H], faces: [3] },
  comfort: { setup: TWO, before: [3, H, 1, 1], faces: [2] },
  horseshoe: { setup: TWO, before: [6, 1], faces: [H], until: 0.5 },
  knockdown: { setup: SHOW, before: [4], action: { type: "go" }, faces: [1] },
  team: { setup: { ...TWO, mode: "team" }, before: [2, 1], faces: [4] },
  "steeple-jump": { setup: STEEPLE, before: [6, 6, 6, 6, 6, 3, 5, 3], faces: [5] },
  "steeple-refusal": { setup: STEEPLE, before: [6, 6, 6, 6, 6, 3, 4, 3], faces: [4] },
  finish: { setup: { ...TWO, ...SHORT }, before: [H, H, H, 2, 1, 1], faces: [4] },
};

/** @param {Page} page @param {string} name */
export const tap = (page, name) => page.getByRole("button", { name, exact: true }).last().dispatchEvent("click");

/** Loads the game just before a moment. @param {Page} page @param {Moment} moment */
export const setUp = (page, { setup, before, action = ROLL, faces }) =>
  stage(page, setup, before, faces && { action, faces });

/** @param {Page} page @param {Moment} moment */
export const perform = (page, moment) => setUp(page, moment).then(() => begin(page, moment.action ?? ROLL));

/** Adopts a pony, and opens a page of its stall. @param {Page} page @param {string} name */
async function visitStall(page, name) {
  for (const step of ["Stable", "New pony", name]) await tap(page, step);
  await page.clock.runFor(1400);
}

/** Each begins on the home screen of a first visit. @type {Record<string, (page: Page) => Promise<unknown>>} */
export const SCREENS = {
  home: async () => {},
  riders: (page) => tap(page, "Riders").then(() => page.locator(".sheet").waitFor()),
  stable: (page) => tap(page, "Stable").then(() => page.locator(".yard").waitFor()),
  stall: (page) => visitStall(page, "Wash"),
  wardrobe: (page) => visitStall(page, "Dress your pony"),
  wall: (page) => visitStall(page, "Your wall"),
  tour: (page) => tap(page, "Tour").then(() => page.locator(".event").first().waitFor()),
  start: (page) => stage(page, { riders: NAMES }),
  race: (page) => stage(page, { riders: NAMES, first: 0 }, [H, H, H, 1, H, 3, 4, 1, H, 1, 4, H]),
  jump: (page) => perform(page, MOMENTS.jump).then(() => page.clock.runFor(1750)),
  rail: (page) => stage(page, { ...TWO, rails: [1, 2, 3, 4, 2, 3, 1, 4] }, [2, 1, 2]),
  risk: (page) => stage(page, SHOW, [H, 1, 6]),
  pairs: (page) => stage(page, { ...TWO, mode: "pairs" }, [H, H, 6]),
  steeple: (page) => stage(page, { ...STEEPLE, riders: NAMES }, [6, 5, 4, 6, 6, 6, 6, 3, 6, 6, 2, 1, 4, 2, 1, 1]),
  prizes: async (page) => {
    await stage(page, { riders: NAMES, first: 0, ...SHORT }, [H, H, H, 1, H, 3, 1, 1, 4]);
    await page.locator(".podium").waitFor();
    await page.clock.runFor(3500);
  },
};
