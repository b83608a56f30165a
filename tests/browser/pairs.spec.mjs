import AxeBuilder from "@axe-core/playwright";
import { Game, inPhase, playUntil } from "../support/games.mjs";
import { expect, SHORT, test } from "./fixtures.mjs";

const PAIRS = { mode: "pairs", riders: [{ name: "Zoë" }, { name: "Sam" }], first: 0 };
const roll = (face) => ({ type: "roll", faces: [face] });
const axeFinds = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);
const lastAction = async (table) => (await table.record()).actions.at(-1);

test("Pairs is started from home, and ridden to the end against the champion", async ({ table, page }) => {
  await table.tap("Pairs", "Play");
  expect((await table.record()).setup).toMatchObject({ mode: "pairs", riders: [{}, { bot: "novice" }] });
  await table.call("start", { ...PAIRS, riders: [{}, { bot: "champion" }], course: SHORT, seed: "pairs" });
  await table.playOut((control) => control.press("Enter"));
  const { setup, actions } = await table.record();
  const game = new Game(setup);
  const chosen = actions.filter((action) => {
    const { phase, rider } = game.state();
    if (rider === 1 && phase !== "roll") expect(action).toEqual(game.advice());
    game.act(action);
    return rider === 1 && phase === "pony";
  });
  expect(chosen.length).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);
  await expect(page.locator(".podium .live-pony")).toHaveCount(4);
});

test("a table of three plays Pairs with its first two, on a course from the designer", async ({ table }) => {
  await table.tap("Riders", "Add a rider", "Close", "Pairs", "Design a course", "Surprise me", "Ride it");
  await expect(table.button("Roll")).toBeVisible();
  const { mode, riders, course } = (await table.record()).setup;
  expect([mode, riders.length]).toEqual(["pairs", 2]);
  expect(course.hurdles).not.toEqual([2, 7, 10, 16, 21, 24, 30, 31]);
});

test("a pony is chosen by its card, by a key or on the board, and can be taken back", async ({ table, page }) => {
  await table.tap("Grown-ups");
  await table.press(page.getByLabel("We throw a real die"));
  await table.call("start", PAIRS);
  for (const face of ["horseshoe", 1]) await table.call("act", roll(face));
  await table.tap("6");
  await expect(page.locator(".prompt")).toHaveText("Zoë, which pony rides a 6?");
  // The cards are in the order of the ponies on the board.
  await expect(page.locator(".prospect").first()).toHaveAccessibleName(/^Pony 2/);
  await table.tap("Pony 2, from space 0 to 4. It jumps hurdle 1. Rail 1 goes from 2 to 1.");
  expect((await table.state()).positions).toEqual([3, 4, 1, 0]);
  await table.tap("Take back");
  await expect(page.locator(".prospect").first()).toBeEnabled();
  await page.keyboard.press("1");
  expect(await lastAction(table)).toEqual({ type: "move", pony: 0 });
  await table.tap("Take back");
  await expect(page.locator(".prospect").first()).toBeEnabled();
  await page.locator(".frame > .board").click({ position: await landingOf(table, 4) });
  expect(await lastAction(table)).toEqual({ type: "move", pony: 1 });
});

/** Where a space lies on the canvas, during a choice of pony. */
async function landingOf(table, space) {
  const { board, tableOf } = await import("../support/timelines.mjs");
  const { View, spotAt, stillScene, outlooksOf, shotOfWays } = board;
  const record = await table.record();
  const game = Game.load(JSON.stringify(record));
  const [{ setup }, state] = [record, game.state()];
  const outlooks = outlooksOf({ setup, state, legal: game.legal(), preview: (action) => game.preview(action) });
  const [size, field] = await Promise.all([".frame", ".field"].map((part) => table.page.locator(part).boundingBox()));
  const view = new View(tableOf(setup), size, field, "auto");
  const { x, y, scale } = view.frame(shotOfWays(stillScene(state).camera.to, outlooks));
  const spot = spotAt(view.track, space);
  return { x: (spot.x - x) * scale, y: (spot.y - y) * scale };
}

test("a hint marks the champion's pony and says why, and the choice fits every box", async ({ table, page }) => {
  const { save } = inPhase(PAIRS, "pony");
  const advice = Game.load(save).advice();
  await table.call("load", save);
  await table.tap("Hint");
  await expect(page.locator(".tip")).toHaveText(new RegExp(`^Pony ${advice.pony + 1}\\b.{15}`));
  expect(await axeFinds(page)).toEqual([]);
  for (const [width, height] of [
    [1180, 820],
    [820, 1180],
    [360, 640],
    [844, 390],
    [480, 360],
    [320, 240],
  ]) {
    await page.setViewportSize({ width, height });
    await table.expectAllInView();
    const [field, cards] = await Promise.all([".field", ".prospects"].map((part) => page.locator(part).boundingBox()));
    if (height > 500) expect(cards.y).toBeGreaterThanOrEqual(field.y + field.height);
  }
  await table.press(page.locator(".advised"));
  expect(await lastAction(table)).toEqual(advice);
});

test("a hint about a rail counts both of the rider's own ponies", async ({ table, page }) => {
  const HURDLES = [2, 7, 10, 16, 21, 24, 30, 31];
  /** The second rider is advised to lower a rail that only its own ponies, and not the first rider's second, have to come. */
  const isWanted = (game) => {
    const { phase, rider, positions, rails } = game.state();
    if (phase !== "rail" || rider !== 1) return false;
    const { hurdle, level } = game.advice();
    const coming = positions.map((at) => at <= HURDLES[hurdle]);
    return level < rails[hurdle] && !coming[1] && (coming[2] || coming[3]);
  };
  let game = new Game({ ...PAIRS, seed: "0" });
  for (let seed = 1; !isWanted(game); )
    if (game.state().phase === "over") game = new Game({ ...PAIRS, seed: `${seed++}` });
    else game.act(game.advice("novice"));
  await table.call("load", game.save());
  await table.tap("Hint");
  await expect(page.locator(".tip")).toContainText("That makes your own ride easier.");
});

test("a shared game's costliest choice is tried again, as practice", async ({ table, page }) => {
  const { save } = playUntil(PAIRS);
  const { actions } = JSON.parse(save);
  await table.call("load", save);
  await table.tap("Watch again", "Share");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(link).toContain("#d2");
  await table.call("openLink", link);
  await table.tap("The story of the game");
  await expect(page.locator(".costly")).toHaveText(Array(3).fill(/adds [\d.]+% to the chance to win/));
  expect(await axeFinds(page)).toEqual([]);
  await table.tap("Try it again");
  await expect(page.getByText("it earns no rosette")).toBeVisible();
  await table.reload();
  const begun = await table.record();
  expect(begun.actions).toEqual(actions.slice(0, begun.actions.length));
  expect(Game.load(JSON.stringify(begun)).advice()).not.toEqual(actions[begun.actions.length]);
  await table.tap("Menu", "Grown-ups");
  const { games } = JSON.parse(await table.exported());
  expect(games.map(({ record }) => JSON.stringify(record))).toContain(save);
  expect(games.at(-1).occasion).toEqual({ practice: true });
});
