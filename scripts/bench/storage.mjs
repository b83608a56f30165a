// How the shelf, the story and an import grow with what they are given.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch } from "../../tests/support/chromium.mjs";
import { exportOf, Game, listedGames } from "../../tests/support/games.mjs";
import { startHost } from "../../tests/support/host.mjs";
import { dist } from "../lib/project.mjs";
import { median, report } from "./report.mjs";

const [host, browser] = await Promise.all([startHost(), launch()]);
const site = host.publish("/", dist);
const scratch = mkdtempSync(join(tmpdir(), "derby-days-bench-"));

function instrument() {
  const root = () => document.querySelector("derby-days").shadowRoot;
  const named = (name) => [...root().querySelectorAll("button")].find((button) => button.textContent === name);
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  /** The time from a tap until a frame has been drawn in which `isDone` holds. */
  const timeTap = async (name, isDone) => {
    const began = performance.now();
    named(name).click();
    await new Promise((done) => {
      const changes = new MutationObserver(() => isDone() && done(changes.disconnect()));
      changes.observe(root(), { subtree: true, childList: true, attributes: true });
    });
    await frame();
    return performance.now() - began;
  };
  window.probe = { root, named, timeTap };
}

async function visit(page) {
  await page.goto(site);
  await page.getByRole("button", { name: "Trophies" }).waitFor();
  await page.waitForTimeout(300);
  return page;
}

async function open() {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    locale: "en-GB",
    serviceWorkers: "block",
  });
  await page.addInitScript(instrument);
  return visit(page);
}

/** Says what the page said, the longest that it was blocked, and how many steps of progress it showed. */
async function importInto(page, text) {
  const file = join(scratch, "export.json");
  writeFileSync(file, text);
  await page.getByRole("button", { name: "Grown-ups" }).click();
  await page.getByRole("button", { name: "Import a file" }).waitFor();
  await page.waitForTimeout(300);
  await page.evaluate(() => {
    Object.assign(probe, { longest: 0, shares: new Set() });
    let last = performance.now();
    const beat = () => {
      probe.longest = Math.max(probe.longest, performance.now() - last);
      probe.shares.add(probe.root().querySelector("progress").value);
      last = performance.now();
      setTimeout(beat);
    };
    beat();
  });
  await page.locator("input[type=file]").setInputFiles(file);
  const said = await page.getByText(/^Added|Nothing was added/).textContent({ timeout: 300_000 });
  await page.waitForTimeout(300);
  return { said, ...(await page.evaluate(() => ({ longest: probe.longest, steps: probe.shares.size }))) };
}

async function shelf(games) {
  const pages = [await open(), await open()];
  for (const [index, count] of [50, 500].entries()) await importInto(pages[index], exportOf(games.slice(0, count)));
  const times = [[], []];
  for (let run = 0; run < 15; run++) {
    for (const [index, page] of pages.entries()) {
      await visit(page);
      times[index].push(
        await page.evaluate(() => probe.timeTap("Trophies", () => probe.root().querySelector(".game-row"))),
      );
    }
  }
  const [few, many] = times.map(median);
  report(
    "the shelf with 500 games",
    `${(many / few).toFixed(2)}× the time of 50 (${many.toFixed(0)} ms, ${few.toFixed(0)} ms)`,
    "1.5×",
    many / few <= 1.5,
  );
  for (const page of pages) await page.close();
}

/** A Steeple Chase of that many actions, in which real dice keep both horses at the first obstacle for a while. */
function longGame(actions) {
  const game = new Game({ mode: "steeple", riders: [{}, {}], seed: "long" });
  const ending = new Game({ mode: "steeple", riders: [{}, {}], seed: "long" });
  for (const each of [game, ending]) for (let roll = 0; roll < 8; roll++) each.act({ type: "roll", faces: [6] });
  let rolls = 0;
  for (; ending.state().phase !== "over"; rolls++) ending.act({ type: "roll" });
  for (let made = 8 + rolls; made < actions; made++) game.act({ type: "roll", faces: [1] });
  while (game.state().phase !== "over") game.act({ type: "roll" });
  return game.save();
}

async function story() {
  const page = await open();
  const saves = [200, 2000].map(longGame);
  const time = (save) =>
    page.evaluate(async (save) => {
      await document.querySelector("derby-days").load(save);
      const told = "The story of the game";
      const worked = await probe.timeTap("Watch again", () => probe.named(told)?.ariaDisabled === "false");
      const sheet = probe.timeTap(told, () => true);
      probe.root().querySelector(".sheet").dataset.seen = "";
      return worked + (await sheet);
    }, save);
  await time(saves[0]);
  const times = [[], []];
  for (let run = 0; run < 5; run++) for (const [index, save] of saves.entries()) times[index].push(await time(save));
  const [short, long] = times.map(median);
  report(
    "the story of 2,000 actions",
    `${(long / short).toFixed(1)}× the time of 200 (${long.toFixed(0)} ms, ${short.toFixed(0)} ms)`,
    "12×",
    long / short <= 12,
  );
  await page.close();
}

async function importing(games) {
  for (const text of [exportOf(games.slice(0, 6000)), exportOf(games)]) {
    const page = await open();
    const { said, longest, steps } = await importInto(page, text);
    report(
      `the longest block in an import of ${(text.length / 1e6).toFixed(1)} MB`,
      `${longest.toFixed(0)} ms, with ${steps} steps of progress; "${said.slice(0, 40)}"`,
      "100 ms",
      longest <= 100 && steps > 10,
    );
    await page.close();
  }
}

const games = listedGames(20_400);
await shelf(games);
await story();
await importing(games);
rmSync(scratch, { recursive: true });
await browser.close();
host.close();
