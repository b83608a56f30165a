// The board on its own, with no screens: its camera, its caches and its still pictures.

import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../../scripts/lib/run.mjs";
import { Game } from "../support/games.mjs";
import { expect, test } from "./fixtures.mjs";

const MODULES =
  "board scout still venues/all art/look layout/track art/pen motion/script motion/opening sprites/index sprites/ride sprites/sprite".split(
    " ",
  );
const { outputFiles } = await build({
  stdin: {
    contents: MODULES.map((module) => `export * from "./${module}.ts";`).join(""),
    resolveDir: join(root, "www", "board"),
  },
  bundle: true,
  globalName: "kit",
  write: false,
});

/** Runs in the page. */
function setUp({ course, state, obstacleSpaces }) {
  const rig = { speed: "instant", taps: [], canvases: new Set(), largest: 0, frames: 0, paths: 0, state };
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...args) {
    rig.canvases.add(this);
    rig.largest = Math.max(rig.largest, this.width * this.height);
    return getContext.apply(this, args);
  };
  const { stroke } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.stroke = function (...args) {
    rig.paths++;
    stroke.apply(this, args);
  };
  const { LOOKS, VENUES, Board } = window.kit;
  rig.table = {
    course,
    venue: VENUES.showground,
    looks: LOOKS,
    die: obstacleSpaces ? [1, 2, 3, 4, 5, 6] : [1, 2, 3, 4, "horseshoe", 6],
    dice: 1,
    obstacleSpaces,
  };
  rig.board = new Board({ speed: () => rig.speed, ride: () => window.kit });
  const { canvas } = rig.board;
  canvas.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
  document.body.append(canvas);
  rig.board.stage = rig.stage = {
    field: canvas,
    onTap: (place) => rig.taps.push(place),
    onFrame: () => rig.frames++,
  };
  rig.board.show(rig.table, state);
  rig.pixels = (from = canvas) =>
    new Uint32Array(from.getContext("2d").getImageData(0, 0, from.width, from.height).data.buffer);
  /** The count of pixels whose green plainly differs. */
  rig.differing = (these, those) =>
    these.filter((colour, at) => Math.abs(((colour >> 8) & 255) - ((those[at] >> 8) & 255)) > 40).length;
  rig.frame = () => new Promise(requestAnimationFrame);
  rig.settled = async () => {
    for (let seen = -1; seen !== rig.frames; ) {
      seen = rig.frames;
      await rig.frame();
      await rig.frame();
    }
  };
  /** The camera rests close for a choice. */
  rig.comeIn = (close) => {
    rig.speed = close ? "normal" : "instant";
    rig.board.stage = rig.stage;
    rig.board.show(rig.table, { ...state, phase: "risk", positions: [2, 0, 0, 0] });
  };
  window.rig = rig;
}

async function open(page, host, mode = "race") {
  const game = new Game({ mode, riders: [{}, {}, {}, {}], first: 0, seed: "board" });
  host.files.set("/board.js", outputFiles[0].text);
  host.files.set("/index.html", '<!doctype html><body><script src="board.js"></script>');
  await page.goto(host.origin);
  const { course, rails } = JSON.parse(game.save()).setup;
  await page.evaluate(setUp, { course, state: game.state(), obstacleSpaces: rails ? 0 : 2 });
  await page.evaluate(() => rig.settled());
  return game;
}

test("wide or close, a tap lands on what is drawn under it", async ({ page, host }) => {
  await open(page, host);
  const scales = new Set();
  for (const close of [false, true]) {
    // The first standard's pot is lilac, and its left edge is found from the pixels.
    const { foot, edge, scale } = await page.evaluate((close) => {
      rig.comeIn(close);
      const { x, y } = kit.hurdleFoot(rig.board.view.track, 0);
      const foot = { x: x + 50, y: y - 3 };
      const [seen, left] = [foot, { ...foot, x: foot.x - 30 }].map((place) => rig.board.toCanvas(place));
      const row = rig.pixels().subarray(Math.round(seen.y) * rig.board.canvas.width);
      return { foot, edge: { x: row.indexOf(0xfff099b9, Math.round(left.x)), y: seen.y }, scale: seen.x - left.x };
    }, close);
    await page.mouse.click(edge.x, edge.y);
    const tap = await page.evaluate(() => rig.taps.pop());
    expect(Math.hypot(tap.x - (foot.x - 13), tap.y - foot.y)).toBeLessThan(4);
    scales.add(Math.round(scale));
  }
  expect(scales.size).toBe(2);
});

test("the ground is painted before a close-up begins, never in its frames, and in bounded memory", async ({
  page,
  host,
}) => {
  const game = await open(page, host);
  const step = { events: game.act({ type: "roll", faces: [6] }), after: game.state() };
  const seen = await page.evaluate(async ({ events, after }) => {
    const { board, stage } = rig;
    const [strokes, scales] = [[], []];
    rig.speed = "normal";
    stage.onFrame = () => {
      strokes.push(rig.paths);
      scales.push(board.toCanvas({ x: 1, y: 0 }).x - board.toCanvas({ x: 0, y: 0 }).x);
    };
    const frame = requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      frame(() => {
        rig.paths = 0;
        callback();
      });
    await board.play(events, after, "normal");
    const pixels = [...rig.canvases].reduce((sum, { width, height }) => sum + width * height, 0);
    const usual = strokes.sort((a, b) => a - b)[Math.floor(strokes.length * 0.75)];
    return { usual, zoom: Math.max(...scales) / board.view.scale, screens: pixels / rig.pixels().length };
  }, step);
  // A live pony and four tails take some 70 strokes. The ground alone takes many hundreds.
  expect(seen.usual).toBeLessThan(160);
  expect(seen.zoom).toBeGreaterThan(2);
  expect(seen.screens).toBeLessThan(4.7);
});

test("a bitmap that is made for an action is seldom dropped before it has been used", async ({ page, host }) => {
  await page.setViewportSize({ width: 700, height: 490 });
  await page.clock.install();
  const game = await open(page, host);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    rig.canvases.clear();
    rig.copied = new Set();
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
      if (this.canvas === rig.board.canvas) rig.copied.add(source);
      drawImage.call(this, source, ...rest);
    };
    rig.speed = "normal";
  });
  for (const face of [6, "horseshoe", 6]) {
    const step = { events: game.act({ type: "roll", faces: [face] }), after: game.state() };
    await page.evaluate(({ events, after }) => void rig.board.play(events, after, "normal"), step);
    await page.clock.runFor(6000);
  }
  const { dropped, unused } = await page.evaluate(() => {
    const dropped = [...rig.canvases].filter(({ width }) => !width);
    return { dropped: dropped.length, unused: dropped.filter((bitmap) => !rig.copied.has(bitmap)).length };
  });
  expect(dropped).toBeGreaterThan(10);
  expect(unused).toBeLessThan(dropped / 5);
});

test("when the camera holds on a refusal, the ground is copied and not stretched", async ({ page, host }) => {
  await page.clock.install();
  const game = await open(page, host);
  await page.clock.pauseAt(Date.now() + 600_000);
  const step = { events: game.act({ type: "roll", faces: [3] }), after: game.state() };
  await page.evaluate(({ events, after }) => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (source, ...rest) {
      if (this.canvas === rig.board.canvas && source.width > this.canvas.width) rig.stretch = rest[2] / source.width;
      drawImage.call(this, source, ...rest);
    };
    rig.speed = "normal";
    rig.board.play(events, after, "normal");
  }, step);
  await page.clock.runFor(2700);
  const seen = await page.evaluate(() => {
    const { view, scene } = rig.board;
    return { nearer: view.viewport(scene.camera).scale > view.closeScale, stretch: rig.stretch };
  });
  expect(seen).toEqual({ nearer: true, stretch: 1 });
});

test.describe("in a huge box", () => {
  test.use({ viewport: { width: 3000, height: 3000 }, deviceScaleFactor: 3 });

  test("zooming makes no canvas larger than an iPad allows", async ({ page, host }) => {
    await open(page, host);
    await page.evaluate(() => rig.comeIn(true));
    expect(await page.evaluate(() => rig.largest)).toBeLessThanOrEqual(16_777_216);
  });
});

for (const mode of ["race", "show", "steeple"]) {
  test(`in ${mode}, repainting only what changed leaves no trace`, async ({ page, host }) => {
    const game = await open(page, host, mode);
    const steps = Array.from({ length: 10 }, () => ({ events: game.act(game.advice("novice")), after: game.state() }));
    const traces = await page.evaluate(async (steps) => {
      for (const { events, after } of steps) await rig.board.play(events, after, "fast");
      await rig.settled();
      const played = rig.pixels();
      rig.board.canvas.dispatchEvent(new Event("contextrestored"));
      // Some of it was copied from bitmaps, whose edges lie a part of a pixel from those of lines.
      const width = rig.board.canvas.width;
      const afresh = rig.pixels();
      const near = (at) =>
        [0, 1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width].map(
          (step) => (afresh[at + step] >> 8) & 255,
        );
      const isStray = (green, others) => green < Math.min(...others) - 40 || green > Math.max(...others) + 40;
      return played.filter((colour, at) => colour !== afresh[at] && isStray((colour >> 8) & 255, near(at))).length;
    }, steps);
    expect(traces).toBe(0);
  });
}

for (const mode of ["race", "show", "steeple"]) {
  test(`in ${mode}, no picture paints outside its box`, async ({ page, host }) => {
    await open(page, host, mode);
    const game = new Game({ mode, riders: [{}, {}, {}, {}], seed: "board" });
    const steps = new Map();
    while (game.state().phase !== "over") {
      const step = { before: game.state(), events: game.act(game.advice("novice")), after: game.state() };
      for (const { type } of step.events) steps.set(type, step);
    }
    const spilt = await page.evaluate(
      (steps) => {
        const { board, table } = rig;
        const spritesOf = kit.spriteMaker(board.view);
        const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 480 });
        const context = canvas.getContext("2d", { willReadFrequently: true });
        const [checked, spilt] = [new Set(), []];
        const check = ({ key, box, draw }) => {
          // Confetti and the rainbow are drawn in the world, not about a place of their own.
          if ((key && checked.has(key)) || box.x < -240 || box.x + box.width > 240 || box.y + box.height > 120) return;
          checked.add(key);
          context.reset();
          context.translate(240, 360);
          draw(new kit.Pen(context));
          context.setTransform(1, 0, 0, 1, 240, 360);
          context.clearRect(Math.floor(box.x), Math.floor(box.y), Math.ceil(box.width) + 1, Math.ceil(box.height) + 1);
          if (rig.pixels(canvas).some(Boolean)) spilt.push(key || JSON.stringify(box));
        };
        for (const step of steps) {
          const timelineOf = step.before.phase === "opening" ? kit.openingTimeline : kit.rideTimeline;
          const timeline = timelineOf({ ...step, table, closeUps: true, refusals: 3 });
          for (let time = 0; time < timeline.length; time += 170) {
            const scene = timeline.sceneAt(time);
            const viewport = board.view.viewport(scene.camera);
            const around = { ...kit.STILL, viewport, hand: viewport, sway: () => Math.sin(time) };
            for (const { picture } of spritesOf(scene, around, kit.rideSprites)) check(picture);
          }
        }
        return [...new Set(spilt)];
      },
      [...new Set(steps.values())],
    );
    expect(spilt).toEqual([]);
  });
}

test("ponies whose looks share their colours are each drawn as themselves", async ({ page, host }) => {
  await open(page, host);
  const [swapped, restored] = await page.evaluate(() => {
    const [one, other] = JSON.parse(JSON.stringify(kit.LOOKS));
    other.tack = one.tack;
    const shown = (looks) => {
      rig.board.show({ ...rig.table, looks }, { ...rig.state, positions: [1, 2] });
      return rig.pixels();
    };
    const first = shown([one, other]);
    return [rig.differing(first, shown([one, one])), rig.differing(first, shown([one, other]))];
  });
  expect(swapped).toBeGreaterThan(500);
  expect(restored).toBe(0);
});

test("a still picture uses one canvas, and is painted again if the browser drops it", async ({ page, host }) => {
  await open(page, host);
  const seen = await page.evaluate(() => {
    rig.canvases.clear();
    const { canvas } = kit.stillPicture(rig.table, rig.state.rails, 600, 400, 2);
    const before = rig.pixels(canvas);
    canvas.getContext("2d").reset();
    const lost = rig.differing(before, rig.pixels(canvas)) > 0;
    canvas.dispatchEvent(new Event("contextrestored"));
    return { canvases: rig.canvases.size, lost, differing: rig.differing(before, rig.pixels(canvas)) };
  });
  expect(seen).toEqual({ canvases: 1, lost: true, differing: 0 });
});
