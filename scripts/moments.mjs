// Pictures to judge the look by, in target/moments: the screens at each size, and twelve frames of each moment with the words
// hidden. A grey disc marks a tap. Arguments pick sheets by name, and --size=390x844 sets the strips' size.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { dist } from "./lib/project.mjs";
import { root } from "./lib/run.mjs";
import { MOMENTS, perform, SCREENS, setUp, TWO, tap } from "./lib/scenes.mjs";
import { addStyle, markTouch, openStudio, runOut, stage } from "./lib/studio.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const SIZES = "1180x820 820x1180 1024x768 390x844 360x640 844x390 1920x1080 480x360 320x240".split(" ");
const FRAMES = 12;
/** How long the camera and the hoofprints take to come to a choice. @type {Record<string, number>} */
const SETTLED = { rail: 1100, pairs: 1100 };

const wanted = process.argv.slice(2).filter((argument) => !argument.startsWith("--"));
const isWanted = (/** @type {string} */ name) => !wanted.length || wanted.includes(name);
const sizeOf = (/** @type {string} */ text) => text.split("x").map(Number);
const stripSize = sizeOf(process.argv.find((argument) => argument.startsWith("--size="))?.slice(7) ?? SIZES[0]);
const folder = join(root, "target", "moments");
const studio = await openStudio(dist);
const shoot = (/** @type {Page} */ page) => page.screenshot({ type: "jpeg", quality: 92, animations: "disabled" });
mkdirSync(folder, { recursive: true });

/** @param {string} name @param {Buffer[]} pictures @param {number} columns */
async function sheet(name, pictures, columns) {
  const page = await studio.browser.newPage({ viewport: { width: 2000, height: 100 } });
  const images = pictures.map(
    (picture) => `<img width="100%" src="data:image/jpeg;base64,${picture.toString("base64")}">`,
  );
  await page.setContent(
    `<body style="display: grid; grid: auto / repeat(${columns}, 1fr); gap: 8px">${images.join("")}`,
  );
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
  await page.close();
}

/** @param {string} name @param {(page: Page) => Promise<(frame: number) => Promise<unknown>>} prepare gives what leads to each next frame */
async function strip(name, prepare) {
  if (!isWanted(name)) return;
  const page = await studio.open(stripSize);
  await addStyle(page, ".line, .podium h2 { visibility: hidden } span, bdi { color: transparent !important }");
  const advance = await prepare(page);
  const frames = [];
  for (let frame = 0; frame < FRAMES; frame++) {
    frames.push(await shoot(page));
    await markTouch(page);
    await advance(frame);
  }
  await sheet(`moment-${name}`, frames, stripSize[0] > stripSize[1] ? 4 : 6);
  await page.close();
}

/** @param {Page} page @param {import("@playwright/test").Locator} control */
async function markTouchOn(page, control) {
  const box = await control.boundingBox();
  if (box) await markTouch(page, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
}

for (const size of SIZES.filter(isWanted)) {
  const pictures = [];
  for (const [name, show] of Object.entries(SCREENS)) {
    const page = await studio.open(sizeOf(size), sizeOf(size)[0] > 1000 ? 1 : 2);
    await show(page);
    await page.clock.runFor(SETTLED[name] ?? 500);
    pictures.push(await shoot(page));
    if (size === SIZES[0]) await page.screenshot({ path: join(folder, `screen-${name}.png`), animations: "disabled" });
    await page.close();
  }
  await sheet(`size-${size}`, pictures, sizeOf(size)[0] > sizeOf(size)[1] ? 3 : 5);
}

for (const [name, moment] of Object.entries(MOMENTS))
  await strip(name, async (page) => {
    await perform(page, moment);
    const ms = await runOut(page);
    await perform(page, moment);
    const skipped = ms * (moment.after ?? 0);
    const shown = ms * (moment.until ?? 1) - skipped;
    await page.clock.runFor(skipped + shown / 18);
    return () => page.clock.runFor(Math.round(shown / FRAMES));
  });

await strip("count-along", async (page) => {
  await tap(page, "Little ones");
  await setUp(page, { setup: { ...TWO, rails: Array(8).fill(2) }, before: [1, 1], faces: [4] });
  return async (frame) => {
    const hoofprint = page.locator(".hoofprint");
    if (!frame) await tap(page, "Roll");
    else if (await hoofprint.isVisible()) await hoofprint.dispatchEvent("click");
    await page.clock.runFor(frame < 2 ? 800 : 560);
    if (await hoofprint.isVisible()) await markTouchOn(page, hoofprint);
  };
});

await strip("free-choice", async (page) => {
  await perform(page, { setup: { ...TWO, rails: [1, 2, 3, 4, 2, 3, 1, 4] }, before: [2, 1], faces: [2] });
  await page.clock.runFor(2820);
  /** The frames that show a finger on a button, which is then tapped. @type {Record<number, string>} */
  const taps = { 5: "Level 4" };
  const waits = [640, 640, 700, 1900, 500, 180, 110, 110, 250, 400, 700];
  return async (frame) => {
    if (taps[frame]) await tap(page, taps[frame]);
    await page.clock.runFor(waits[frame] ?? 0);
    if (taps[frame + 1]) await markTouchOn(page, page.getByRole("button", { name: taps[frame + 1] }));
  };
});

await strip("pairs", async (page) => {
  await SCREENS.pairs(page);
  await page.clock.runFor(400);
  const card = page.locator(".prospect").first();
  const waits = [700, 850, 700, 1550];
  return async (frame) => {
    if (frame === 4) await card.dispatchEvent("click");
    await page.clock.runFor(waits[frame] ?? 380);
    if (frame === 3) await markTouchOn(page, card);
  };
});

await strip("pokes", async (page) => {
  await stage(page, { riders: TWO.riders });
  // The pony, the duck, a tree and the grass, in shares of the picture.
  const places = [
    [0.47, 0.47],
    [0.15, 0.5],
    [0.17, 0.15],
    [0.45, 0.8],
  ].map(([across, down]) => ({ x: across * stripSize[0], y: down * stripSize[1] }));
  await markTouch(page, places[0]);
  return async (frame) => {
    const { x, y } = places[Math.floor(frame / 3)];
    if (frame % 3 === 0) await page.locator(".board").dispatchEvent("click", { clientX: x, clientY: y });
    await page.clock.runFor(frame % 3 === 2 ? 900 : 380);
    if (frame % 3 === 2) await markTouch(page, places[(frame + 1) / 3]);
  };
});
await studio.close();
