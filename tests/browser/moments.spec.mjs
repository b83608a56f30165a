// What a child does on the board: counting along, dragging a rail, flicking the die and poking things.

import { MOMENTS } from "../../scripts/lib/scenes.mjs";
import { findMoment, Game, inPhase } from "../support/games.mjs";
import { expect, PEOPLE, SHORT, Table, test, watchActivity } from "./fixtures.mjs";

const JUMP = findMoment({ first: 0 }, ({ rider }, events) => !rider && events.some(({ type }) => type === "jump"));

/** From here on, time passes only by `page.clock.runFor`. */
async function stopTime(table, speed = "normal") {
  await table.page.clock.install({ time: 0 });
  await table.reload(speed);
  await table.page.clock.pauseAt(600_000);
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag({ mouse }, { x, y }, right, down) {
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + right, y + down, { steps: 3 });
  await mouse.up();
}

test.describe("in a small box", () => {
  test.use({ viewport: { width: 640, height: 520 } });

  test("counting along waits for each tap, key or swipe, says each number, and changes no result", async ({
    table,
    page,
  }) => {
    await page.addInitScript(() => {
      window.spoken = [];
      speechSynthesis.speak = ({ text }) => window.spoken.push(text);
    });
    await stopTime(table);
    await table.tap("Little ones");
    await table.call("load", JUMP.save);
    await table.button("Roll").press("Enter");
    const rolled = await table.state();
    const hoofprint = page.locator(".hoofprint");
    await page.clock.runFor(3000);
    await expect(table.button("Count 1")).toBeFocused();
    // A tap that misses skips nothing.
    await page.locator(".frame > .board").dispatchEvent("click", { clientX: 5, clientY: 300 });
    await page.clock.fastForward(60_000);
    await expect(table.button("Count 1")).toBeVisible();
    let counted = 0;
    for (; await hoofprint.isVisible(); counted++) {
      if (await table.button("Jump").isVisible()) await drag(page, await middleOf(hoofprint), 60, -40);
      else await page.keyboard.press("Space");
      await page.clock.runFor(400);
    }
    await page.clock.runFor(4000);
    await expect(table.button("Roll")).toBeFocused();
    expect(counted).toBeGreaterThan(1);
    expect(await page.evaluate(() => window.spoken)).toEqual(
      Array.from({ length: counted }, (_, index) => `${index + 1}`),
    );
    expect(await table.state()).toEqual(rolled);

    // A host's action never waits for a gesture.
    await table.call("load", JUMP.save);
    await table.begin({ type: "roll" });
    await page.clock.runFor(7000);
    await expect(table.button("Roll")).toBeEnabled();
    expect(await table.state()).toEqual(rolled);
  });

  test("nothing is told before it is seen", async ({ table, page }) => {
    await stopTime(table);
    const { save, action } = findMoment({ course: SHORT }, (_, events) => events.at(-1).type === "finish");
    await table.call("load", save);
    await table.begin(action);
    await page.clock.runFor(1000);
    await expect(table.element.locator(".frame")).not.toContainText(/wins|is home/);
    await page.clock.runFor(7000);
    await expect(table.element.getByRole("heading")).toContainText("wins");
  });

  test("the refusal that is photographed as a comfort gets one", async ({ table, page }) => {
    await stopTime(table);
    const { setup, before, faces } = MOMENTS.comfort;
    const game = new Game(setup);
    for (const face of before) game.act({ type: "roll", faces: [face] });
    await table.call("load", game.save());
    await table.begin({ type: "roll", faces });
    await expect
      .poll(() => page.clock.runFor(600).then(() => page.locator(".line").textContent()), { intervals: [0] })
      .toContain("Never mind. Good pony!");
  });

  test("a first game points at Roll and offers to read, and a flick of the die rolls once", async ({ table, page }) => {
    await table.call("start", PEOPLE);
    await expect(page.locator(".roll .hand")).toBeVisible();
    await table.tap("Read to me");
    await expect(table.button("Read to me")).toBeHidden();
    await drag(page, await middleOf(page.locator(".roll .dice")), -14, -6);
    await expect(table.button("Roll")).toBeEnabled();
    await drag(page, await middleOf(page.locator(".roll .dice")), -200, -120);
    expect((await table.state()).turns).toEqual([1, 1]);
    await table.reload();
    await expect(page.locator(".roll .hand")).toBeHidden();
  });

  test("the ride can be played to its end if the rest of the game cannot be fetched", async ({
    page,
    site,
    host,
    excused,
  }) => {
    excused.push(/404/);
    for (const path of host.files.keys()) if (/\/(later|countryside)-/.test(path)) host.files.delete(path);
    const table = await new Table(page).open(site, "normal");
    await table.call("start", { ...PEOPLE, mode: "steeple", course: { finish: 12, hurdles: [2] } });
    for (const face of [6, 1, 6]) await table.call("act", { type: "roll", faces: [face] });
    await expect(table.element.getByRole("heading")).toHaveText("Conker wins!");
    await expect(table.button("Menu")).toBeEnabled();
  });

  test("a choice that cannot be fetched is named and tried again, and Menu still leads out", async ({
    page,
    site,
    host,
    excused,
  }) => {
    excused.push(/503/);
    host.meddle = (path, response) => path.includes("/later-") && response.writeHead(503).end();
    const table = await new Table(page).open(site);
    await table.call("load", inPhase({}, "rail").save);
    await expect(table.alert).toContainText(/failed to load: \S+later-\w+\.js/);
    await table.tap("Menu", "Back to the game");
    await expect(table.alert).toBeVisible();
    host.meddle = null;
    await table.tap("Carry on");
    await expect(table.button("Level 1")).toBeEnabled();
    await expect(table.alert).toHaveCount(0);
  });
});

test("a horseshoe on a visit's very first roll has confetti, which is fetched meanwhile", async ({ table, page }) => {
  await stopTime(table);
  // A script's call would fetch all of the game first, so it is Play that is given a lucky seed.
  await page.evaluate(() => {
    crypto.getRandomValues = (words) => words.fill(7);
  });
  await table.tap("Play");
  await page.clock.runFor(1500);
  await page.evaluate(() => {
    const { stroke } = CanvasRenderingContext2D.prototype;
    window.pieces = 0;
    CanvasRenderingContext2D.prototype.stroke = function (...args) {
      // Each piece is a short line of this width, drawn afresh in every frame.
      if (this.lineWidth === 8) window.pieces++;
      stroke.apply(this, args);
    };
  });
  const asked = [];
  page.on("request", (request) => request.url().includes("/later-") && asked.push(request.url()));
  await table.button("Roll").dispatchEvent("click");
  await expect.poll(() => page.clock.runFor(100).then(() => asked.length), { intervals: [30] }).toBeGreaterThan(0);
  await page.evaluate((address) => import(address).then(() => {}), asked[0]);
  expect((await table.state()).phase).toBe("roll");
  await page.clock.runFor(2000);
  expect(await page.evaluate(() => window.pieces)).toBeGreaterThan(300);
});

test("a rail is set by dragging it, and one that is put back is not chosen", async ({ table, page }) => {
  const { save, state } = inPhase({ rails: Array(8).fill(1) }, "rail");
  await table.call("load", save);
  await expect(table.button("Roll")).toBeHidden();
  const hurdle = Number(/\d+/.exec(await page.locator(".which").textContent())) - 1;
  const rail = await page.locator(".dragging").evaluate((hand) => hand.getBoundingClientRect().toJSON());
  await drag(page, rail, 70, 0);
  expect((await table.state()).phase).toBe("rail");
  const { height } = await table.button("Level 1").boundingBox();
  await drag(page, rail, 0, -height * (4 - state.rails[hurdle]));
  expect((await table.state()).rails).toEqual(state.rails.with(hurdle, 4));
});

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [320, 240],
])
  test(`at ${width}×${height} the levels are a row of pictures below the hurdle, whose rail can still be dragged`, async ({
    table,
    page,
  }) => {
    const { save, state } = inPhase({ rails: Array(8).fill(1) }, "rail");
    await page.setViewportSize({ width, height });
    await table.call("load", save);
    const hurdle = Number(/\d+/.exec(await page.locator(".which").textContent())) - 1;
    await expect(table.button("Level 4").locator("canvas")).toBeVisible();
    const rail = await page.locator(".dragging").evaluate((hand) => hand.getBoundingClientRect().toJSON());
    const [first, last] = await Promise.all([1, 4].map((level) => table.button(`Level ${level}`).boundingBox()));
    expect(last.y).toBe(first.y);
    expect(first.y).toBeGreaterThan(rail.y + 30);
    await drag(page, rail, 0, 5 - rail.y);
    expect((await table.state()).rails).toEqual(state.rails.with(hurdle, 4));
    await table.call("load", save);
    await table.tap("Level 3");
    expect((await table.state()).rails).toEqual(state.rails.with(hurdle, 3));
  });

test("a tap on another hurdle that is in sight picks it", async ({ table, page }) => {
  const { save, state } = inPhase(
    { course: { finish: 20, hurdles: [2, 3, 4, 5, 6] }, rails: Array(5).fill(1) },
    "rail",
  );
  await page.setViewportSize({ width: 1180, height: 820 });
  await table.call("load", save);
  const picked = async () => Number(/\d+/.exec(await page.locator(".which").textContent()));
  while ((await picked()) !== 4) await table.tap("Next hurdle");
  const lowest = await table.button("Level 1").boundingBox();
  // The last hurdle stands to the left of it, about ten levels' height away.
  await page.mouse.click(lowest.x + lowest.width / 2 - lowest.height * 10, lowest.y);
  expect(await picked()).toBe(5);
  expect(await table.state()).toEqual(state);
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1180, height: 820 } });

  for (const [what, control, setup, rolls, face, ms] of [
    ["Roll fades from over the finish", ".roll", { first: 0 }, [6, "horseshoe", 3, 1], 6, 2200],
    ["the scoreboard fades from over a rival", ".chip", { mode: "steeple" }, [6, 6, 6, 6, 6, 3, 5, 3], 5, 2200],
  ])
    test(`in a close-up ${what}, and comes back`, async ({ table, page }) => {
      const game = new Game({ riders: [{}, {}], ...setup });
      for (const rolled of rolls) game.act({ type: "roll", faces: [rolled] });
      await stopTime(table);
      await Promise.all([page.waitForResponse(/later-/), table.call("load", game.save())]);
      await expect(table.button("Take back")).toBeEnabled();
      const faded = page.locator(`${control}.gone`);
      await expect(faded).toHaveCount(0);
      await table.begin({ type: "roll", faces: [face] });
      await page.clock.fastForward(ms - 50);
      await page.clock.runFor(50);
      await expect(faded).not.toHaveCount(0);
      await page.clock.fastForward(6000);
      await expect(faded).toHaveCount(0);
    });
});

test.describe("under a finger, in a page that scrolls", () => {
  test.use({ hasTouch: true });

  test("a drag on a rail is the game's, and any other is the page's", async ({ club, page, context }) => {
    const [table] = await club('<derby-days speed="instant"></derby-days><p style="height: 2000px">');
    await table.call("load", inPhase({ rails: Array(8).fill(1) }, "rail").save);
    const devtools = await context.newCDPSession(page);
    const swipeUp = async ({ x, y }) => {
      for (const step of [0, 1, 2, 3, 4, 5])
        await devtools.send("Input.dispatchTouchEvent", {
          type: step ? "touchMove" : "touchStart",
          touchPoints: [{ x, y: y - step * 18 }],
        });
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipeUp(await page.locator(".dragging").evaluate((hand) => hand.getBoundingClientRect().toJSON()));
    expect([(await table.state()).phase, await page.evaluate(() => scrollY)]).toEqual(["roll", 0]);
    await swipeUp({ x: 30, y: 400 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(40);
  });
});

test("a poke is answered and skips nothing, and all is still ten seconds later", async ({ table, page }) => {
  await stopTime(table);
  await watchActivity(page);
  await table.reload("normal");
  await table.call("start", { ...PEOPLE, mode: "show" });
  await table.call("load", inPhase({ mode: "show" }, "risk").save);
  await page.clock.fastForward(10_000);
  await page.clock.runFor(100);
  const resting = await table.pixels();
  // The camera has the pony and its hurdle in the middle of the field's width, near its top.
  const { x, y, width, height } = await page.locator(".field").boundingBox();
  const pony = [x + width / 2 - 90, y + height * 0.36];
  await page.mouse.click(...pony);
  await page.clock.runFor(450);
  expect(await table.difference(resting)).toBeGreaterThan(0.001);
  await table.begin({ type: "wait" });
  await page.clock.runFor(100);
  await page.mouse.click(pony[0] + 180, pony[1] + 60);
  await expect(table.button("Roll")).toBeDisabled();
  await page.clock.runFor(1500);
  await page.clock.fastForward(8400);
  await page.clock.runFor(100);
  const calls = await page.evaluate(() => window.activity.calls);
  await page.clock.runFor(3000);
  expect(await page.evaluate(() => window.activity.calls)).toBe(calls);
});
