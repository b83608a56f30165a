import { inPhase, playUntil } from "../support/games.mjs";
import { expect, PEOPLE, setHidden, Table, test, watchActivity } from "./fixtures.mjs";

const FOUR = { riders: [{}, {}, {}, {}] };
const RAIL = inPhase({ ...FOUR, rails: Array(8).fill(1) }, "rail").save;
const boardOf = (page) => page.locator(".frame > .board");

/** The share of the board's pixels under a box, given in CSS pixels, that are as red as a rail. */
function rednessUnder(page, box) {
  return boardOf(page).evaluate((canvas, { x, y, width, height }) => {
    const area = [x, y, width, height].map((length) => (length * canvas.width) / canvas.clientWidth);
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(...area).data.buffer);
    return pixels.filter((colour) => (colour & 255) > 190 && ((colour >> 8) & 255) < 110).length / pixels.length;
  }, box);
}

for (const [width, height] of [
  [1180, 820],
  [820, 1180],
  [390, 844],
  [844, 390],
  [1920, 1080],
  [480, 360],
  [320, 240],
]) {
  test(`at ${width}×${height} every control is in view, Roll holds still and nothing scrolls`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.expectAllInView();
    const places = [];
    for (const save of [
      inPhase(FOUR, "roll").save,
      RAIL,
      inPhase({ ...FOUR, mode: "show" }, "risk").save,
      inPhase({ ...FOUR, mode: "team" }, "roll").save,
    ]) {
      await table.call("load", save);
      await table.expectAllInView();
      places.push(JSON.stringify(await page.locator(".roll").evaluate((roll) => roll.getBoundingClientRect())));
    }
    expect(new Set(places).size).toBe(1);
    await table.call("load", playUntil(FOUR).save);
    await table.expectAllInView();
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
  });
}

test("when the pixel ratio changes in play, the board stays sharp and taps land true", async ({
  table,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  for (const [step, ratio] of [1.5, 2, 3, 1].entries()) {
    await table.call("load", RAIL);
    // Emulation fires no media query for the ratio alone; zooming changes the size too.
    const width = 1182 + step * 2;
    await devtools.send("Emulation.setDeviceMetricsOverride", {
      width,
      height: 820,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    await expect(boardOf(page)).toHaveAttribute("width", String(width * ratio));
    await expect(table.button("Next hurdle")).toBeEnabled();
    const picked = await page.locator(".which").textContent();
    const slots = [table.button("Level 1"), page.locator('.slot[aria-current="true"]'), table.button("Level 4")];
    const [lowest, current, highest] = await Promise.all(slots.map((slot) => slot.boundingBox()));
    await expect.poll(() => rednessUnder(page, current)).toBeGreaterThan(0.2);
    expect(await rednessUnder(page, highest)).toBeLessThan(0.05);
    // From just under the buttons, so that it is the board that must find the hurdle.
    const [x, y] = [lowest.x + lowest.width / 2, lowest.y + lowest.height + 8];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y - 3 * lowest.height, { steps: 3 });
    await page.mouse.up();
    expect((await table.state()).rails[Number(/\d/.exec(picked)) - 1]).toBe(4);
  }
});

test.describe("in a huge box", () => {
  test.use({ viewport: { width: 3000, height: 3000 }, deviceScaleFactor: 3 });

  test("no canvas is larger than an iPad allows", async ({ page, site }) => {
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...args) {
        window.largest = Math.max(window.largest ?? 0, this.width * this.height);
        return getContext.apply(this, args);
      };
    });
    await new Table(page).open(site);
    expect(await page.evaluate(() => window.largest)).toBeLessThanOrEqual(16_777_216);
    expect(
      await boardOf(page).evaluate((canvas) => canvas.getContext("2d").getImageData(50, 3000, 1, 1).data[1]),
    ).toBeGreaterThan(100);
  });
});

test("turning the tablet in mid-jump ends on the right picture", async ({ table, page }) => {
  await table.ready("normal");
  await table.call("start", PEOPLE);
  const shown = table.call("act", { type: "roll", faces: [6] });
  await page.waitForTimeout(2500);
  await page.setViewportSize({ width: 820, height: 1180 });
  await shown;
  await expect(boardOf(page)).toHaveAttribute("height", "1180");
  // At this pace the ponies do not fidget.
  await table.ready("instant");
  const turned = await table.pixels();
  await table.reload();
  expect(await table.difference(turned)).toBeLessThan(0.0005);
});

test("the board takes no zoom, selection or menu, and text can still be pinched", async ({ table, page }) => {
  await table.tap("Play");
  await page.mouse.dblclick(500, 300);
  await page.mouse.down();
  await page.mouse.move(100, 780);
  await page.mouse.up();
  expect(await page.evaluate(() => String(getSelection()))).toBe("");
  await expect(boardOf(page)).toHaveCSS("touch-action", "none");
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
  await expect(page.locator(".words")).toHaveCSS("touch-action", "auto");
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /user-scalable|maximum/);
  expect(
    await boardOf(page).evaluate((canvas) => canvas.dispatchEvent(new Event("contextmenu", { cancelable: true }))),
  ).toBe(false);
});

test("sound starts with a tap, returns after the background, and mute is remembered", async ({ page, site }) => {
  await watchActivity(page);
  const table = await new Table(page).open(site, "fast");
  const notes = () => page.evaluate(() => window.activity.notes);
  await table.call("start", { ...PEOPLE, mode: "steeple" });
  await table.call("act", { type: "roll" });
  expect(await page.evaluate(() => window.activity.audio.length)).toBe(0);
  await table.ready("normal");
  await table.tap("Roll");
  await expect.poll(notes).toBeGreaterThan(0);
  await setHidden(page, true);
  await page.evaluate(() => window.activity.audio[0].suspend());
  await setHidden(page, false);
  const before = await notes();
  await table.tap("Roll");
  await expect.poll(notes).toBeGreaterThan(before);
  await table.tap("Sound");
  await table.reload("fast");
  await table.tap("Roll", "Roll");
  expect(await notes()).toBe(0);
});

test("left on the table, it runs no frame, timer or audio", async ({ page, site }) => {
  await watchActivity(page);
  const table = await new Table(page).open(site, "fast");
  await table.call("start", PEOPLE);
  await table.tap("Roll");
  await expect(table.button("Roll")).toBeEnabled();
  await page.waitForTimeout(9000);
  const look = () => page.evaluate(() => [window.activity.calls, window.activity.audio.map(({ state }) => state)]);
  const [calls] = await look();
  await page.waitForTimeout(1500);
  expect(calls).toBeGreaterThan(0);
  expect(await look()).toEqual([calls, ["suspended"]]);
});

test("after the browser drops its canvases, all is drawn again", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...args) {
      window.canvases.add(this);
      return getContext.apply(this, args);
    };
  });
  const table = await new Table(page).open(site);
  await table.call("start", PEOPLE);
  const before = await table.pixels();
  await page.evaluate(() => {
    for (const canvas of window.canvases) canvas.getContext("2d").reset();
  });
  expect(await table.difference(before)).toBeGreaterThan(0.3);
  await page.evaluate(() => {
    for (const canvas of [...window.canvases]) canvas.dispatchEvent(new Event("contextrestored"));
  });
  expect(await table.difference(before)).toBeLessThan(0.0005);
});

test("read aloud speaks the prompt and the turn", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    speechSynthesis.speak = (utterance) => {
      window.spoken.push(`${utterance.lang.slice(0, 2)}: ${utterance.text}`);
      utterance.onend();
    };
  });
  const table = await new Table(page).open(site);
  await table.tap("Read aloud");
  await table.call("start", PEOPLE);
  await table.call("act", { type: "roll", faces: [1] });
  expect((await page.evaluate(() => window.spoken)).slice(1)).toEqual([
    "en: Your turn, Conker.",
    "en: Conker rolls a 1. On to space 1.",
    "en: Your turn, Pebble.",
  ]);
});

test("the screen stays awake until five minutes after the last tap", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      window.awake = true;
      return { release: async () => Object.assign(window, { awake: false }) };
    };
  });
  await page.clock.install();
  const table = await new Table(page).open(site);
  for (const name of ["Team ride", "Derby Days"]) {
    await table.tap(name);
    await page.clock.fastForward("04:00");
    expect(await page.evaluate(() => window.awake)).toBe(true);
  }
  await page.clock.fastForward("01:01");
  expect(await page.evaluate(() => window.awake)).toBe(false);
});

test("the full-screen button works", async ({ table, page }) => {
  await table.tap("Grown-ups", "Full screen");
  await expect(page.locator("derby-days:fullscreen")).toBeVisible();
});

test("without WebAssembly, a sentence says so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a sentence says so", async ({ page, site }) => {
    await page.goto(site);
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.locator(".late")).toHaveCSS("display", "none");
  });
});
