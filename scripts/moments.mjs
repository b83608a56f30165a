// Pictures to judge the look by, in target/moments: the screens at each size, and twelve frames of each moment with the words
// hidden. Arguments pick sheets by name, and --size=390x844 sets the strips' size.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Game } from "../tests/support/games.mjs";
import { dist } from "./lib/project.mjs";
import { root } from "./lib/run.mjs";
import { addStyle, begin, openStudio, runOut, stage } from "./lib/studio.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ setup: object, before?: unknown[], faces?: unknown[], action?: import("./lib/studio.mjs").Action }} Moment */

const SIZES = "1180x820 820x1180 1024x768 390x844 360x640 844x390 1920x1080 480x360 320x240".split(" ");
const FRAMES = 12;
const NAMES = ["Zoë", "Sam", "Mum", "Grandpa"].map((name) => ({ name }));
const TWO = { riders: NAMES.slice(0, 2), first: 0 };
const SHOW = { ...TWO, mode: "show" };
const STEEPLE = { riders: TWO.riders, mode: "steeple" };
const SHORT = { course: { finish: 12, hurdles: [2, 7] } };
const ROLL = { type: "roll" };
const H = "horseshoe";

/** The game's own dice are made to show `faces`, by the choice of a seed. @type {Record<string, Moment>} */
const MOMENTS = {
  start: { setup: { riders: NAMES }, before: [3], faces: [H] },
  move: { setup: TWO, before: [6, 1], faces: [3] },
  jump: { setup: TWO, before: [6, H, 3, 1], faces: [6] },
  refusal: { setup: TWO, before: [1, H], faces: [3] },
  comfort: { setup: TWO, before: [3, H, 1, 1, 2, 1], faces: [2] },
  horseshoe: { setup: TWO, before: [6, 1], faces: [H] },
  knockdown: { setup: SHOW, before: [4], action: { type: "go" }, faces: [1] },
  team: { setup: { ...TWO, mode: "team" }, before: [2, 1], faces: [4] },
  "steeple-jump": { setup: STEEPLE, before: [6, 6, 6, 6, 6, 3, 5, 3], faces: [5] },
  "steeple-refusal": { setup: STEEPLE, before: [6, 6, 6, 6, 6, 3, 4, 3], faces: [4] },
  finish: { setup: { ...TWO, ...SHORT }, before: [H, H, H, 2, 1, 1], faces: [4] },
};

/** @param {Page} page @param {string} name */
const tap = (page, name) => page.getByRole("button", { name, exact: true }).last().dispatchEvent("click");

/** Loads the game just before a moment. @param {Page} page @param {Moment} moment */
function setUp(page, { setup, before = [], action = ROLL, faces }) {
  for (let seed = 0; ; seed++) {
    const game = new Game({ ...setup, seed: `${seed}` });
    for (const face of before) game.act({ type: "roll", faces: [face] });
    if (`${game.act(action)[0].faces}` === `${faces}`) return stage(page, { ...setup, seed: `${seed}` }, before);
  }
}

/** @param {Page} page @param {Moment} moment */
const perform = (page, moment) => setUp(page, moment).then(() => begin(page, moment.action ?? ROLL));

/** @type {Record<string, (page: Page) => Promise<unknown>>} */
const SCREENS = {
  home: async () => {},
  riders: (page) => tap(page, "Riders").then(() => page.locator(".sheet").waitFor()),
  start: (page) => stage(page, { riders: NAMES }),
  race: (page) => stage(page, { riders: NAMES, first: 0 }, [H, H, H, 1, H, 3, 4, 1, H, 1, 4, H]),
  jump: (page) => perform(page, MOMENTS.jump).then(() => page.clock.runFor(2450)),
  rail: (page) => stage(page, { ...TWO, rails: [1, 2, 3, 4, 2, 3, 1, 4] }, [2, 1, 2]),
  risk: (page) => stage(page, SHOW, [H, 1, 6]),
  steeple: (page) => stage(page, { ...STEEPLE, riders: NAMES }, [6, 5, 4, 6, 6, 6, 6, 3, 6, 6, 2, 1, 4, 2, 1, 1]),
  prizes: async (page) => {
    await stage(page, { riders: NAMES, first: 0, ...SHORT }, [H, H, H, 1, H, 3, 1, 1, 4]);
    await page.locator(".podium").waitFor();
    await page.clock.runFor(3500);
  },
};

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
    await advance(frame);
  }
  await sheet(`moment-${name}`, frames, stripSize[0] > stripSize[1] ? 4 : 6);
  await page.close();
}

for (const size of SIZES.filter(isWanted)) {
  const page = await studio.open(sizeOf(size));
  const pictures = [];
  for (const [name, show] of Object.entries(SCREENS)) {
    await show(page);
    await page.clock.runFor(500);
    pictures.push(await shoot(page));
    if (size === SIZES[0]) await page.screenshot({ path: join(folder, `screen-${name}.png`), animations: "disabled" });
  }
  await sheet(`size-${size}`, pictures, sizeOf(size)[0] > sizeOf(size)[1] ? 3 : 5);
  await page.close();
}

for (const [name, moment] of Object.entries(MOMENTS))
  await strip(name, async (page) => {
    await perform(page, moment);
    const ms = await runOut(page);
    await perform(page, moment);
    await page.clock.runFor(ms / 18);
    return () => page.clock.runFor(Math.round(ms / FRAMES));
  });

await strip("count-along", async (page) => {
  await tap(page, "Little ones");
  await setUp(page, { setup: { ...TWO, rails: Array(8).fill(2) }, before: [1, 1], faces: [4] });
  return async (frame) => {
    const hoofprint = page.locator(".hoofprint");
    if (!frame) await tap(page, "Roll");
    else if (await hoofprint.isVisible()) await hoofprint.dispatchEvent("click");
    await page.clock.runFor(frame < 2 ? 800 : 420);
  };
});

await strip("pokes", async (page) => {
  await stage(page, { riders: TWO.riders });
  return async (frame) => {
    if (frame % 3 === 0)
      for (const [across, down] of [
        [0.42, 0.5],
        [0.15, 0.5],
        [0.3, 0.22],
        [0.8, 0.75],
      ])
        await page
          .locator(".board")
          .dispatchEvent("click", { clientX: across * stripSize[0], clientY: down * stripSize[1] });
    await page.clock.runFor(450);
  };
});
await studio.close();
