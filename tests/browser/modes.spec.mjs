import { findMoment, inPhase } from "../support/games.mjs";
import { expect, SHORT, Table, test } from "./fixtures.mjs";

test("one tap starts a race against the computer, which clicks finish", async ({ table }) => {
  await table.tap("Play");
  expect((await table.record()).setup.riders).toEqual([{ pony: 0 }, { pony: 1, bot: "novice" }]);
  await table.playOut();
  const [winner] = (await table.state()).winners;
  await expect(table.element.getByRole("heading")).toHaveText(`${["Conker", "Pebble"][winner]} wins!`);
  const { seed } = (await table.record()).setup;
  await table.tap("Play again");
  expect((await table.state()).positions).toEqual([0, 0]);
  expect((await table.record()).setup.seed).not.toBe(seed);
});

test("the menu sets the table, and remembers it", async ({ table, page }) => {
  await table.tap("Riders", "Add a rider", "Rider 1");
  await table.press(page.getByRole("group", { name: "Pony of rider 1" }).getByLabel("Dapple grey"));
  await page.getByLabel("Name of rider 1").fill("Zoë");
  await table.tap("Rider 3");
  await table.press(page.getByRole("group", { name: "Who is rider 3?" }).getByLabel("Champion"));
  await table.tap("Rules");
  await table.press(page.getByRole("radio", { name: "2" }));
  await table.press(page.getByLabel("Rails move after a jump"));
  await table.reload();
  await table.tap("Play");
  expect((await table.record()).setup).toMatchObject({
    riders: [
      { name: "Zoë", pony: 1 },
      { bot: "novice", pony: 0 },
      { bot: "champion", pony: 2 },
    ],
    rails: Array(8).fill(2),
    resetRails: false,
  });
});

test("people share one pony for a country, and are set no false challenge", async ({ table, page }) => {
  await table.tap("Team ride", "Riders", "Team");
  await table.press(page.getByLabel("We take turns on one pony"));
  await expect(page.getByText("always scores 24")).toBeVisible();
  await table.tap("More flags");
  await table.press(page.getByRole("radio", { name: "Ireland" }));
  await table.tap("Who");
  await page.getByLabel("Name of rider 2").fill("Léo");
  await table.tap("Play", "Roll", "Roll");
  await expect(page.locator(".prompt")).toHaveText("Your turn, Léo.");
  await table.playOut();
  await expect(page.locator(".podium h2")).toHaveText("Ireland: 24 points!");
  await expect(page.locator(".podium")).toContainText("always scores the same");
  await expect(page.locator(".podium")).not.toContainText("That is the score to beat");
});

test("Steeple Chase with two dice", async ({ table, page }) => {
  await table.tap("Steeple Chase", "Riders", "Rules");
  await table.press(page.getByLabel("Two dice"));
  await table.tap("Play");
  await table.playOut();
  expect(Math.max(...(await table.state()).positions)).toBe(100);
  expect((await table.record()).setup.dice).toBe(2);
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("show jumping is played to its end", async ({ table, page }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await table.tap("Saut d’obstacles", "Jouer", "Lancer");
    await table.playOut();
    await expect(page.locator(".podium")).toContainText(/points? de pénalité/);
    await table.tap("Menu", "Adultes");
    await table.press(page.getByLabel("English"));
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await table.reload();
    await expect(table.button("Play")).toBeVisible();
  });
});

test("English does not fetch French", async ({ site, page, host }) => {
  await (await new Table(page).open(site)).tap("Play", "Roll");
  expect(host.requests.filter((path) => /\/(fr|full|worker|designer)-/.test(path))).toEqual([]);
});

test("a real die: tap what came up, for a move and for a jump", async ({ table, page }) => {
  await table.tap("Grown-ups");
  await table.press(page.getByLabel("We throw a real die"));
  await table.call("start", { mode: "show", riders: [{}, {}], first: 0 });
  await table.tap("4");
  expect((await table.state()).clears).toHaveLength(4);
  await table.tap("Go for it", "2");
  expect(await table.state()).toMatchObject({ positions: [3, 0], faults: [4, 0] });
  await table.call("start", { mode: "steeple", riders: [{}, {}], dice: 2 });
  await table.tap("5", "6");
  expect((await table.state()).positions).toEqual([11, 0]);
});

test("a hint says why, the first time only", async ({ table, page }) => {
  for (const [type, hint] of [
    ["blocked", "plus one"],
    ["reset", "under the die"],
    ["leap", "horseshoe flies"],
  ]) {
    const { save, action } = findMoment(
      {},
      (_, events) => events.find((event) => ["blocked", "reset", "leap"].includes(event.type))?.type === type,
    );
    await table.call("load", save);
    await table.call("act", action);
    await expect(page.locator(".tip")).toContainText(hint);
    await table.call("load", save);
    await table.call("act", action);
    await expect(page.locator(".tip")).not.toContainText(hint);
  }
});

test("every lesson plays, from the middle of a game, and the rules mark our rulings", async ({ table, page }) => {
  for (const [mode, lessons] of Object.entries({ race: 5, team: 6, show: 6, steeple: 3, pairs: 6 })) {
    await table.call("start", { mode, riders: [{}, {}], course: SHORT });
    await table.tap("Menu", "How to play", ...Array(lessons - 1).fill("Next"));
    await expect(table.button("Next")).toBeDisabled();
    await table.tap("The full rules");
    await expect(page.locator(".ruling").first()).toHaveText("Our ruling");
    await table.tap("Close");
    expect((await table.record()).actions).toEqual([]);
  }
});

test("the free choice is made by keyboard", async ({ table, page }) => {
  const { save, state } = inPhase({ rails: Array(8).fill(1) }, "rail");
  await table.call("load", save);
  await table.button("Next hurdle").focus();
  const shown = Number(/\d+/.exec(await page.locator(".which").textContent()));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("4");
  expect((await table.state()).rails).toEqual(state.rails.with(shown % 8, 4));
});
