import { Game, inPhase, playUntil } from "../support/games.mjs";
import { expect, test } from "./fixtures.mjs";

test("live odds are the engine's, and come from a worker", async ({ table, page }) => {
  await table.tap("Grown-ups");
  await table.press(page.getByLabel("Show the chances"));
  expect(page.workers()).toHaveLength(0);
  await table.call("start", { riders: [{}, {}], first: 0 });
  await expect(page.locator(".odds")).toHaveText(["51%", "49%"]);
  expect(page.workers()).toHaveLength(1);
  await table.call("start", { riders: [{}, {}, {}], first: 0 });
  await expect(page.locator(".odds")).toHaveText([/≈3\d%/, /≈3\d%/, /≈3\d%/]);
});

test("a hint is the champion's choice, with a reason", async ({ table, page }) => {
  const { save } = inPhase({}, "rail");
  const { hurdle, level } = Game.load(save).advice();
  await table.call("load", save);
  await table.tap("Hint");
  await expect(page.locator(".tip")).toHaveText(new RegExp(`this rail .* ${level}\\. \\w+`));
  await table.press(page.locator(".advised"));
  expect((await table.record()).actions.at(-1)).toEqual({ type: "set-rail", hurdle, level });
});

test("a replay plays, pauses, steps and slides, and its story marks the turning point and the choices", async ({
  table,
  page,
}) => {
  const { save, state } = playUntil({ mode: "show" });
  const { actions } = JSON.parse(save);
  const slider = page.getByRole("slider");
  await table.call("load", save);
  await table.tap("Watch again", "Step on", "Step on", "Step back");
  await expect(slider).toHaveValue("1");
  await table.tap("Play");
  await expect(slider).not.toHaveValue(/^[12]$/);
  await table.tap("Pause");
  const paused = await slider.inputValue();
  await page.waitForTimeout(600);
  await expect(slider).toHaveValue(paused);
  await slider.fill(String(actions.length));
  await expect(page.locator(".odds").nth(state.winners[0])).toHaveText("100%");

  await table.tap("The story of the game");
  const story = page.getByRole("dialog");
  await expect(story).toContainText(/went from [\d.]+% to [\d.]+%.*The dice caused \d+%/);
  await expect(story.locator("li:not(.costly)")).toHaveCount(1 + actions.filter(({ type }) => type !== "roll").length);
  await table.tap("Show me");
  await expect(slider).toHaveValue(String(actions.findLastIndex(({ type }) => type !== "roll") + 1));
  expect(await table.call("save")).toBe(save);
});
