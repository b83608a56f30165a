import { inPhase, MODES, playUntil } from "../support/games.mjs";
import { expect, PEOPLE, SHORT, setHidden, test } from "./fixtures.mjs";

for (const speed of ["normal", "instant"]) {
  test(`a flurry of taps, or a held key, is one action at ${speed} speed`, async ({ table, page }) => {
    await table.ready(speed);
    await table.call("start", PEOPLE);
    await table.button("Roll").evaluate((roll) => {
      for (let tap = 0; tap < 5; tap++) roll.click();
    });
    await expect(table.button("Roll")).toBeEnabled();
    expect((await table.state()).turns).toEqual([1, 0]);
    await table.button("Roll").focus();
    await page.keyboard.down("Enter");
    await expect(table.button("Roll")).toBeEnabled();
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect((await table.state()).turns).toEqual([1, 1]);
  });
}

test("a reload while the die tumbles keeps the roll", async ({ table }) => {
  await table.ready("normal");
  await table.call("start", PEOPLE);
  await table.tap("Roll");
  const rolled = await table.state();
  await table.reload();
  expect(await table.state()).toEqual(rolled);
  expect(rolled.turns).toEqual([1, 0]);
  await expect(table.button("Take back")).toBeHidden();
});

test("a reload resumes every phase of every mode", async ({ table }) => {
  const phases = {
    race: ["opening", "roll", "rail"],
    team: ["opening", "rail"],
    show: ["risk"],
    steeple: ["roll"],
    pairs: ["pony"],
  };
  for (const mode of MODES) {
    for (const phase of [...phases[mode], "over"]) {
      const { save } = phase === "over" ? playUntil({ mode }) : inPhase({ mode }, phase);
      await table.call("load", save);
      await table.reload();
      expect(await table.call("save")).toBe(save);
      await expect(
        table.button({ rail: "Level 1", pony: /^Pony 2/, risk: "Wait", over: "Play again" }[phase] ?? "Roll"),
      ).toBeEnabled();
    }
  }
});

test("a race left for a new game can be had back", async ({ table }) => {
  const { save } = playUntil({}, ({ turns }) => turns[0] > 3);
  await table.call("load", save);
  await table.tap("Menu", "New game", "Back to the game", "Menu", "New game", "Play");
  await table.reload();
  await table.tap("Menu", "Back to the last game");
  expect(await table.call("save")).toBe(save);
});

test("a choice can be taken back until the next throw, which stays the same", async ({ table }) => {
  const { save } = inPhase({ mode: "show" }, "risk");
  await table.call("load", save);
  await table.tap("Wait", "Roll");
  const once = await table.state();
  await expect(table.button("Take back")).toBeHidden();
  await table.call("load", save);
  await table.tap("Wait", "Take back");
  expect(await table.call("save")).toBe(save);
  await table.tap("Wait", "Roll");
  expect(await table.state()).toEqual(once);
  await table.call("start", PEOPLE);
  await table.call("act", { type: "roll", faces: [6] });
  await table.tap("Take back");
  expect((await table.state()).positions).toEqual([0, 0]);
});

test("a tab hidden in a computer's turn comes back matching the state, and plays on", async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await table.ready("normal");
  await table.call("start", { riders: [{ bot: "novice" }, {}], first: 0, seed: "hidden" });
  await expect.poll(async () => (await table.state()).turns[0], { intervals: [20] }).toBe(1);
  await setHidden(page, true);
  await setHidden(page, false);
  await expect(table.button("Roll")).toBeEnabled();
  const shown = await table.pixels();
  await table.reload();
  expect(await table.difference(shown)).toBeLessThan(0.0005);
  await setHidden(page, true);
  await table.call("act", { type: "roll" });
  await setHidden(page, false);
  await expect.poll(async () => (await table.state()).turns[0]).toBe(2);
});

test("four computers finish a course with a hurdle at every space and rails at 4", async ({ table }) => {
  const riders = ["novice", "champion", "novice", "champion"].map((bot) => ({ bot }));
  await table.call("start", {
    riders,
    course: { finish: 12, hurdles: [...Array(12).keys()] },
    rails: Array(12).fill(4),
    seed: "four",
  });
  await table.playOut();
  expect((await table.state()).winners).toHaveLength(1);
});

test("the tally counts the engine's throws beside chance, and not a real die's", async ({ table, page }) => {
  await table.call("start", { mode: "steeple", riders: [{}, {}], seed: "derby" });
  for (let roll = 0; roll < 6; roll++) await table.call("act", { type: "roll" });
  await table.call("act", { type: "roll", faces: [6] });
  await table.tap("Menu", "Grown-ups");
  await expect(page.getByRole("row", { name: "This game" }).getByRole("cell")).toHaveText([
    "1",
    "0",
    "3",
    "1",
    "1",
    "0",
    "1",
  ]);
});

test("names are shown as typed, and the layout holds", async ({ table, page }) => {
  const names = ["<img src=x onerror=a(1)>", "Zoë", "مريم", "W".repeat(24)];
  for (const [width, height] of [
    [1180, 820],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await table.call("start", { riders: names.map((name) => ({ name })), first: 3, course: SHORT, seed: "names" });
    await expect(page.locator(".chip bdi")).toHaveText(names);
    await table.expectAllInView();
    await table.call("load", playUntil({ riders: names.map((name) => ({ name })) }).save);
    await table.expectAllInView();
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("a tap on the board finishes the animation, and a fast turn is brief", async ({ table, page }) => {
  await page.clock.install({ time: 0 });
  await table.reload("normal");
  await page.clock.pauseAt(600_000);
  await table.call("start", PEOPLE);
  await table.begin({ type: "roll", faces: [6] });
  await page.clock.runFor(1000);
  await expect(table.button("Roll")).toBeDisabled();
  await page.mouse.click(600, 400);
  await expect(table.button("Roll")).toBeEnabled();
  await table.ready("fast");
  await table.begin({ type: "roll", faces: [6] });
  await page.clock.runFor(200);
  await expect(table.button("Roll")).toBeDisabled();
  await page.clock.runFor(280);
  await expect(table.button("Roll")).toBeEnabled();
});
