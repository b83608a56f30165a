import { gzipSync } from "node:zlib";
import { launch } from "../../tests/support/chromium.mjs";
import { startHost } from "../../tests/support/host.mjs";
import { dist } from "../lib/project.mjs";
import { percentile, report } from "./report.mjs";

const VENUES = ["showground", "countryside", "seaside", "mountains", "castle", "stadium"];
const SMOOTH_MS = 4000;
const SLOWED_MS = 14_000;
/** The canvas memory of version 0.1.0 at this size. */
const FIRST_RELEASE_MB = 38;
const [host, browser] = await Promise.all([startHost(), launch()]);
const site = host.publish("/", dist);
host.files.set("/blank.html", "<!doctype html>");
for (const venue of VENUES)
  host.files.set(`/${venue}.html`, `${host.files.get("/index.html")}`.replace("<derby-days", `$& venue="${venue}"`));

/** A figure for each venue, in the order of `VENUES`. */
async function inEachVenue(measure) {
  const figures = [];
  for (const venue of VENUES) figures.push(await measure(venue));
  return figures;
}

const listed = (figures, digits) => figures.map((figure, at) => `${VENUES[at]} ${figure.toFixed(digits)}`).join(", ");

function instrument() {
  const probe = {
    frames: [],
    timers: 0,
    speed: (speed) => document.querySelector("derby-days").setAttribute("speed", speed),
  };
  const [frame, timeout] = [requestAnimationFrame, setTimeout];
  window.requestAnimationFrame = (callback) =>
    frame((time) => {
      const began = performance.now();
      callback(time);
      probe.frames.push(performance.now() - began);
    });
  window.setTimeout = (callback, ...rest) =>
    timeout(
      () => {
        probe.timers++;
        callback();
      },
      ...rest,
    );
  window.probe = probe;
}

/** The service worker is kept out: it fetches in the background, and nothing waits for it. */
async function open(name = "showground", prepare = instrument) {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    deviceScaleFactor: 2,
    locale: "en-GB",
    serviceWorkers: "block",
  });
  await page.addInitScript(prepare);
  await page.goto(`${site}${name}.html`);
  if (name !== "blank") await page.getByRole("button", { name: "Play", exact: true }).click();
  return page;
}

async function framesOver(page, ms) {
  await page.evaluate(() => probe.frames.splice(0));
  await page.waitForTimeout(ms);
  return page.evaluate(() => probe.frames);
}

async function computersPlaying(mode, venue) {
  const page = await open(venue);
  const setup = { mode, riders: Array(4).fill({ bot: "novice" }), first: 0, seed: `bench ${VENUES.indexOf(venue)}` };
  await page.evaluate((setup) => document.querySelector("derby-days").start(setup), setup);
  await page.waitForTimeout(1000);
  return page;
}

async function kilobytesToFirstRoll(venue) {
  host.requests.length = 0;
  const page = await open(venue);
  // Roll is not pressed, since what is fetched while its die lies on the grass would be counted on a slow run.
  await page.getByRole("button", { name: "Roll" }).waitFor();
  await page.waitForTimeout(500);
  // A headless browser asks for no icon, but a real one does.
  const paths = new Set([...host.requests, "/icon.svg", "/manifest.json"]);
  await page.close();
  return [...paths].reduce((sum, path) => sum + gzipSync(host.files.get(path) ?? "").length, 0) / 1000;
}

async function size() {
  const sizes = await inEachVenue(kilobytesToFirstRoll);
  report("KB fetched up to the first roll, gzipped", listed(sizes, 1), "120, aiming for 66", Math.max(...sizes) <= 120);
}

async function rest() {
  const page = await open();
  await page.evaluate(() => document.querySelector("derby-days").start({ riders: [{}, {}], first: 0 }));
  await page.evaluate(() => document.querySelector("derby-days").act({ type: "roll" }));
  await page.mouse.click(590, 300);
  await page.waitForTimeout(10_000);
  const timers = await page.evaluate(() => probe.timers);
  const busy = (await framesOver(page, 3000)).length + (await page.evaluate(() => probe.timers)) - timers;
  report("frames and timers at rest, from 10 s after a move and a poke", busy, "0", busy === 0);
  await page.close();
}

/** How many frames a millisecond are drawn, and then how long each takes with the processor slowed. */
async function framesIn(mode, venue) {
  const page = await computersPlaying(mode, venue);
  const rate = (await framesOver(page, SMOOTH_MS)).length / SMOOTH_MS;
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const slowed = await framesOver(page, SLOWED_MS);
  await page.close();
  return { rate, slowed };
}

/** The most that all canvases hold at once, through a race and its prize-giving. */
async function canvasPixels(venue) {
  const page = await open(venue, () => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = [];
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.canvases.push(new WeakRef(this));
      return getContext.apply(this, args);
    };
  });
  const devtools = await page.context().newCDPSession(page);
  const setup = {
    riders: Array(4).fill({ bot: "novice" }),
    course: { finish: 18, hurdles: [2, 10, 14] },
    first: 0,
    seed: "bench",
  };
  await page.evaluate((setup) => document.querySelector("derby-days").start(setup), setup);
  let [most, largest] = [0, 0];
  for (let over = false; !over; ) {
    await page.waitForTimeout(1000);
    over = await page.locator(".podium").isVisible();
    await devtools.send("HeapProfiler.collectGarbage");
    const areas = await page.evaluate(() =>
      [...new Set(window.canvases.map((canvas) => canvas.deref()))].map((canvas) =>
        canvas ? canvas.width * canvas.height : 0,
      ),
    );
    most = Math.max(
      most,
      areas.reduce((sum, area) => sum + area, 0),
    );
    largest = Math.max(largest, ...areas);
  }
  await page.close();
  return { most, largest };
}

async function canvasMemory() {
  // Side by side, since what is held does not depend on the frame rate.
  const races = await Promise.all(VENUES.map(canvasPixels));
  const megabytes = races.map(({ most }) => (most * 4) / 1e6);
  const largest = Math.max(...races.map((race) => race.largest));
  report(
    "MB of canvas",
    `${listed(megabytes, 0)}; the largest has ${(largest / 1e6).toFixed(1)} million pixels`,
    `${2 * FIRST_RELEASE_MB} MB; 16.7 million`,
    Math.max(...megabytes) <= 2 * FIRST_RELEASE_MB && largest <= 16_777_216,
  );
}

async function smoothness() {
  const blank = await open("blank");
  await blank.evaluate(() => {
    const loop = () => requestAnimationFrame(loop);
    loop();
  });
  const blankRate = (await framesOver(blank, 4000)).length / 4000;
  await blank.close();
  for (const mode of ["race", "steeple"]) {
    const runs = await inEachVenue((venue) => framesIn(mode, venue));
    const shares = runs.map(({ rate }) => rate / blankRate);
    report(
      `frames in a ${mode} of four, as a share of a blank loop`,
      listed(shares, 2),
      "0.9",
      Math.min(...shares) >= 0.9,
    );
    const slow = runs.map(({ slowed }) => percentile(slowed, 0.95));
    report(
      "ms of script a frame, slowed 4×, 95th percentile",
      listed(slow, 1),
      "8 ms in each, aiming for 4",
      Math.max(...slow) < 8,
    );
  }
}

/** The bytes of live objects, less compiled code, which grows for a while as the engine warms up. */
async function liveData(devtools) {
  const chunks = [];
  devtools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const size = fields.indexOf("self_size");
  return nodes.reduce(
    (sum, type, at) => (at % fields.length || types[type] === "code" ? sum : sum + nodes[at + size]),
    0,
  );
}

async function memory() {
  const page = await open();
  const devtools = await page.context().newCDPSession(page);
  async function after(games) {
    await page.evaluate(async (games) => {
      const element = document.querySelector("derby-days");
      probe.speed("instant");
      for (let game = 0; game < games; game++) {
        await element.start({ riders: [{}, {}] });
        while (element.state.phase !== "over")
          await element.act(
            element.state.phase === "rail" ? { type: "set-rail", hurdle: 0, level: 1 } : { type: "roll" },
          );
      }
    }, games);
    await page.waitForTimeout(500);
    return { data: await liveData(devtools), ...(await devtools.send("Memory.getDOMCounters")) };
  }
  const [five, fifty] = [await after(5), await after(45)];
  const growth = fifty.data / five.data;
  const figure = `${growth.toFixed(2)}× the data after 5 (${(five.data / 1e6).toFixed(2)} MB); nodes ${five.nodes}, ${fifty.nodes}; listeners ${five.jsEventListeners}, ${fifty.jsEventListeners}`;
  report("memory after 50 games", figure, "the same, within a tenth", growth < 1.1 && fifty.nodes < five.nodes * 1.1);
}

await size();
await rest();
await smoothness();
await canvasMemory();
await memory();
await browser.close();
host.close();
