import AxeBuilder from "@axe-core/playwright";
import { inPhase, playUntil } from "../support/games.mjs";
import { expect, SHORT, test } from "./fixtures.mjs";

for (const [width, height] of [
  [1180, 820],
  [390, 844],
]) {
  test(`axe finds nothing on any screen at ${width}×${height}`, async ({ table, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    const check = async (landmark) => {
      await page.locator(landmark).first().waitFor();
      const { violations } = await new AxeBuilder({ page })
        // There are no frames, so it need not open a second page to gather its results.
        .setLegacyMode()
        .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
        .analyze();
      expect
        .soft(violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${landmark}: ${id} at ${target}`)))
        .toEqual([]);
    };
    const sheet = async (landmark, ...taps) => {
      await table.tap(...taps);
      await check(landmark);
      await page.keyboard.press("Escape");
    };
    await check(".menu");
    await sheet(".rider", "Team ride", "Riders");
    for (const tab of ["Course", "Rules", "Team"]) await sheet(".pill", "Riders", tab);
    await sheet(".window", "How to play");
    await sheet(".ruling", "How to play", "The full rules");
    await table.tap("Grown-ups");
    await table.press(page.getByLabel("Show the chances"));
    await sheet(".toggle");
    await table.tap("Design a course", "For grown-ups");
    await check(".summary:not(:empty)");
    await sheet(".courses", "Keep", "Courses");
    await sheet(".qr", "Share");
    await sheet(".preview", "Print");
    await table.call("load", inPhase({ mode: "show" }, "risk").save);
    await check(".odds:not(:empty)");
    await table.call("load", inPhase({ mode: "team", rails: Array(8).fill(1) }, "rail").save);
    await check(".level");
    await sheet(".ways", "Menu");
    await sheet(".sheet li", "Menu", "The board in words");
    await table.call("load", playUntil({ mode: "show" }).save);
    await check(".podium");
    await table.tap("Watch again");
    await check(".graph");
    await sheet(".tally", "The story of the game");
    await sheet(".shelf", "Back", "Menu", "Trophies");
    await sheet(".grown-ups .game-row", "Grown-ups");
    await table.element.evaluate((element) => element.setAttribute("setup", "{"));
    await check(".alert");
  });
}

test("a whole game by keyboard, with the focus always on a control and each turn told once", async ({
  table,
  page,
}) => {
  const focused = table.element.locator(":focus-visible");
  while (!(await table.button("Play").and(focused).count())) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(table.button("Roll")).toBeFocused();
  await table.call("start", {
    mode: "show",
    riders: [{ name: "Zoë" }, { bot: "novice" }],
    course: SHORT,
    first: 0,
    seed: "keys",
  });
  await page.locator("[aria-live]").evaluate((live) => {
    window.told = [];
    const note = ({ target, addedNodes }) =>
      target.className === "story" && window.told.push(...[...addedNodes].map((node) => node.data));
    new MutationObserver((changes) => changes.forEach(note)).observe(live, { childList: true, subtree: true });
  });
  await table.playOut(async () => {
    await expect(focused).toHaveCSS("outline-style", "solid");
    await page.keyboard.press("Space");
  });
  const { actions } = await table.record();
  expect(actions.map(({ type }) => type)).toContain("wait");
  expect(await page.evaluate(() => window.told)).toHaveLength(actions.length);
  await expect(page.locator(".podium h2")).toBeFocused();
});

test("the board can be had as text", async ({ table, page }) => {
  await table.call("start", { riders: [{ name: "Zoë" }, {}], course: SHORT, first: 0 });
  await table.call("act", { type: "roll", faces: [6] });
  await table.tap("Menu", "The board in words");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "Zoë is on space 3 of 14.",
    "Pebble is on space 0 of 14.",
    "Hurdle 1 stands after space 2, at level 1. It costs 2.",
    "Hurdle 2 stands after space 7, at level 3. It costs 4.",
  ]);
});
