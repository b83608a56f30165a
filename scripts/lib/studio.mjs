// Photographs the real game, on a clock that the script holds.

import { launch } from "../../tests/support/chromium.mjs";
import { startHost } from "../../tests/support/host.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ type: string, [key: string]: unknown }} Action */

/** @param {string} folder a built site */
export async function openStudio(folder) {
  const [host, browser] = await Promise.all([startHost(), launch()]);
  const site = host.publish("/", folder);
  return {
    site,
    browser,
    /** Opens the home screen, with time stopped. @param {number[]} size @param {number} deviceScaleFactor */
    async open([width, height], deviceScaleFactor = 1) {
      const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor, locale: "en-GB" });
      page.on("pageerror", (error) => console.error(error));
      await page.clock.install({ time: 0 });
      await page.goto(site);
      await page.getByRole("button", { name: "Play", exact: true }).waitFor();
      await page.clock.pauseAt(600_000);
      await page.evaluate(() => document.fonts.ready);
      // The focus that a script moves has a ring, as it would after a key. A finger's has none.
      await addStyle(
        page,
        "* { outline: none !important } button:focus-visible:not(.gone, .leading) { box-shadow: var(--raised) !important }",
      );
      return page;
    },
    async close() {
      await browser.close();
      host.close();
    },
  };
}

/** @param {Page} page @param {string} css */
export function addStyle(page, css) {
  return page.evaluate((css) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    Object(document.querySelector("derby-days")).shadowRoot.adoptedStyleSheets.push(sheet);
  }, css);
}

/** Marks where a finger is, since a still picture cannot show a tap. @param {Page} page @param {{ x: number, y: number }} [place] none takes the mark away */
export function markTouch(page, place) {
  return page.evaluate((place) => {
    document.querySelector("#touch")?.remove();
    if (!place) return;
    const mark = Object.assign(document.createElement("div"), { id: "touch" });
    mark.style.cssText = `position: fixed; z-index: 99; left: ${place.x}px; top: ${place.y}px; width: 56px; height: 56px;
      translate: -50% -50%; border-radius: 50%; background: #0006; box-shadow: 0 0 0 6px #fff, 0 0 0 18px #0004; pointer-events: none`;
    document.body.append(mark);
  }, place);
}

/**
 * Loads the game that these rolls lead to. With `next`, its seed is one for which that action throws those faces.
 * @param {Page} page @param {object} setup @param {unknown[]} rolls @param {{ action: Action, faces: unknown[] }} [next]
 */
export async function stage(page, setup, rolls = [], next = undefined) {
  await page.evaluate(
    async ({ setup, rolls, next, engine }) => {
      const { default: init, Game } = await import(engine);
      await init();
      for (let seed = 0; ; seed++) {
        const game = new Game({ ...setup, seed: `${seed}` });
        for (const face of rolls) game.act({ type: "roll", faces: [face] });
        const save = game.save();
        if (!next || `${game.act(next.action)[0].faces}` === `${next.faces}`)
          return Object(document.querySelector("derby-days")).load(save);
      }
    },
    { setup, rolls, next, engine: "/engine.js" },
  );
}

/** Begins an action, and does not wait for it to be shown. @param {Page} page @param {Action} action */
export function begin(page, action) {
  return page.evaluate((action) => {
    Object(window).shown = false;
    Object(document.querySelector("derby-days"))
      .act(action)
      .then(() => Object.assign(window, { shown: true }));
  }, action);
}

/** Runs the clock until the action that has begun has been shown, and says how long that took. @param {Page} page */
export async function runOut(page) {
  let ms = 0;
  for (; !(await page.evaluate(() => Object(window).shown)); ms += 200) await page.clock.runFor(200);
  return ms;
}
