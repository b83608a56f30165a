import { gzipSync } from "node:zlib";
import { launch } from "../../tests/support/chromium.mjs";
import { startHost } from "../../tests/support/host.mjs";
import { dist } from "../lib/project.mjs";
import { percentile, report } from "./report.mjs";

const PLAY_MS = 16_000;
const RUNS = 5;
/** The canvas memory of version 0.1.0 at this size. */
const FIRST_RELEASE_MB = 38;
const [host, browser] = await Promise.all([startHost(), launch()]);
const site = host.publish("/", dist);
host.files.set("/blank.html", "<!doctype html>");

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
async function open(address = site, prepare = instrument) {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 820 },
    deviceScaleFactor: 2,
    locale: "en-GB",
    serviceWorkers: "block",
  });
  await page.addInitScript(prepare);
  await page.goto(address);
  if (address === site) await page.getByRole("button", { name: "Play", exact: true }).click();
  return page;
}

async function framesOver(page, ms) {
  await page.evaluate(() => probe.frames.splice(0));
  await page.waitForTimeout(ms);
  return page.evaluate(() => probe.frames);
}

async function computersPlaying(mode, run = 0) {
  const page = await open();
  const setup = { mode, riders: Array(4).fill({ bot: "novice" }), first: 0, seed: `bench ${run}` };
  await page.evaluate((setup) => document.querySelector("derby-days").start(setup), setup);
  await page.waitForTimeout(1000);
  return page;
}

async function size() {
  const page = await open();
  await page.getByRole("button", { name: "Roll" }).click();
  // A headless browser asks for no icon, but a real one does.
  const paths = new Set([...host.requests, "/icon.svg", "/manifest.json"]);
  const kilobytes = [...paths].reduce((sum, path) => sum + gzipSync(host.files.get(path) ?? "").length, 0) / 1000;
  report(
    `fetched up to the first roll, gzipped, in ${paths.size} files`,
    `${kilobytes.toFixed(1)} KB`,
    "120 KB, aiming for 66",
    kilobytes <= 120,
  );
  await page.evaluate(() => document.querySelector("derby-days").start({ riders: [{}, {}], first: 0 }));
  await page.evaluate(() => document.querySelector("derby-days").act({ type: "roll" }));
  await page.mouse.click(590, 300);
  await page.waitForTimeout(10_000);
  const timers = await page.evaluate(() => probe.timers);
  const busy = (await framesOver(page, 3000)).length + (await page.evaluate(() => probe.timers)) - timers;
  report("frames and timers at rest, from 10 s after a move and a poke", busy, "0", busy === 0);
  await page.close();
}

async function slowedFrames(mode, run) {
  const page = await computersPlaying(mode, run);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const frames = await framesOver(page, PLAY_MS);
  await page.close();
  return frames;
}

/** The most that all canvases hold at once, through a race and its prize-giving. */
async function canvasMemory() {
  const page = await open(site, () => {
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
  const megabytes = (most * 4) / 1e6;
  report(
    "canvas memory",
    `${megabytes.toFixed(0)} MB; the largest has ${(largest / 1e6).toFixed(1)} million pixels`,
    `${2 * FIRST_RELEASE_MB} MB; 16.7 million`,
    megabytes <= 2 * FIRST_RELEASE_MB && largest <= 16_777_216,
  );
  await page.close();
}

async function smoothness() {
  const blank = await open(`${site}blank.html`);
  await blank.evaluate(() => {
    const loop = () => requestAnimationFrame(loop);
    loop();
  });
  const blankRate = (await framesOver(blank, 4000)).length / 4000;
  await blank.close();
  for (const mode of ["race", "steeple"]) {
    const page = await computersPlaying(mode);
    const share = (await framesOver(page, PLAY_MS)).length / PLAY_MS / blankRate;
    report(`frames in a ${mode} of four`, `${share.toFixed(2)} of a blank loop`, "0.9", share >= 0.9);
    await page.close();
    const runs = [];
    for (let run = 0; run < RUNS; run++) runs.push(await slowedFrames(mode, run));
    const slow = runs.map((frames) => percentile(frames, 0.95));
    report(
      `script time a frame, slowed 4×, 95th percentile in ${RUNS} runs`,
      `${slow.map((ms) => ms.toFixed(1)).join(", ")} ms (median ${percentile(runs.flat(), 0.5).toFixed(1)})`,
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
await smoothness();
await canvasMemory();
await memory();
await browser.close();
host.close();
