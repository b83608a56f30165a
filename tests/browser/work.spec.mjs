// Work can be had back, and the page claims only what happened.

import { exportOf, playUntil } from "../support/games.mjs";
import { expect, fillStorage, SHORT, sample, storedJson, test } from "./fixtures.mjs";

const LINKS = JSON.parse(sample("used-links.json"));
const designOf = async (page) => (await storedJson(page, "draft")).design;
const cards = (page, heading) => page.locator("section", { hasText: heading }).locator(".course bdi");

test("a design that is left for another course, or for a surprise, can be had back", async ({ table, page }) => {
  await table.tap("Design a course", "Level 1");
  await page.getByLabel("Name of the course").fill("First");
  const first = await designOf(page);
  await table.tap("Courses");
  await table.press(page.getByRole("button", { name: "Little paddock" }));
  await table.tap("Longer", "Surprise me", "Surprise me", "Menu");
  await table.reload();
  await table.tap("Design a course", "Courses");
  await expect(cards(page, "Not kept yet")).toHaveText(["Little paddock", "First"]);
  await table.press(page.getByRole("button", { name: /^First/ }));
  expect(await designOf(page)).toEqual(first);
});

test("Keep updates and renames a kept course, and says so only while it is true", async ({ table, page }) => {
  const news = page.locator(".kept");
  await table.tap("Design a course", "Keep");
  await expect(news).toHaveText("It is on your shelf.");
  await page.getByLabel("Name of the course").fill("Hill");
  await expect(news).toBeEmpty();
  await table.tap("Level 1", "Keep");
  await expect(news).toHaveText("It has been updated on your shelf.");
  await table.tap("Surprise me", "Keep", "Courses");
  await expect(cards(page, "Your courses")).toHaveText(["Hill", "Hill 2"]);
  await table.tap("Remove Hill 2", "Close");
  await expect(news).toBeEmpty();
  await table.reload();
  await table.tap("Design a course", "Courses", "Put back Hill 2", "Keep this design as a new course");
  await expect(cards(page, "Your courses")).toHaveText(["Hill", "Hill 2", "Hill 2 2"]);
});

test("with full storage, or no storage-key, Keep says that the course will not last", async ({ table, page, club }) => {
  await fillStorage(page, 0);
  await table.tap("Design a course", "Keep");
  await expect(page.locator(".kept")).toContainText("only until you leave");
  const [embed] = await club("<derby-days></derby-days>");
  await embed.tap("Design a course", "Keep");
  await expect(page.locator(".kept")).toContainText("only until you leave");
});

test("a course that is switched to Steeple Chase and back is as it was", async ({ table, page }) => {
  await table.tap("Design a course", "Level 4");
  const before = await designOf(page);
  await table.tap("Make it a course for Steeple Chase");
  await table.reload();
  await table.tap("Design a course", "Make it a course for Derby Days");
  expect(await designOf(page)).toEqual(before);
});

test("a removed rider can be put back after the sheet has closed", async ({ table, page }) => {
  await table.tap("Riders", "Add a rider");
  await page.getByLabel("Name of rider 3").fill("Zoë");
  await table.tap("Remove rider 3", "Close", "Riders", "Put back Zoë");
  await expect(page.getByLabel("Name of rider 3")).toHaveValue("Zoë");
});

test("a shared game and a shared course are found again after a reload, and earn nothing", async ({
  table,
  page,
  site,
}) => {
  for (const [kind, shows] of Object.entries({ race: ".replay", "Derby course": ".preview" })) {
    await page.goto(`${site}#${LINKS[kind].link.split("#")[1]}`);
    await expect(page.locator(shows)).toBeVisible();
    await expect(page).toHaveURL(site);
    await table.reload();
  }
  await table.tap("Design a course", "Courses");
  await expect(cards(page, "Not kept yet")).toHaveText(["Zoë’s <b>hill"]);
  await table.tap("Close", "Menu", "Trophies");
  await expect(page.locator("section", { hasText: "Shared with you" }).locator(".game-row")).toHaveCount(1);
  await expect(page.locator(".plank")).toHaveCount(0);
  await table.tap("Close", "Grown-ups");
  await expect(page.locator(".game-row")).toHaveCount(1);
  await expect(page.locator(".tally")).toHaveCount(0);
});

test("the story says only what is true", async ({ table, page }) => {
  const stories = [
    [{ mode: "team", riders: [{}] }, /No roll and no choice changed/],
    [{ mode: "team" }, /the expected score went from .*good to about 0\.[1-9] points/],
    [{ mode: "show", course: { finish: 12, hurdles: [2] }, rails: [1], seed: "test 1" }, /chance to win went from/],
  ];
  for (const [setup, sentence] of stories) {
    await table.call("load", playUntil(setup).save);
    await table.tap("Watch again", "The story of the game");
    await expect(page.getByRole("dialog")).toContainText(sentence);
    await expect(page.getByRole("dialog")).not.toContainText(/caused (100|0)%|about 0 points/);
  }
});

test("team bests on different terms are told apart, and a score stands beside its own best", async ({
  table,
  page,
}) => {
  const team = { mode: "team", course: SHORT };
  const others = [
    { rails: [1, 1] },
    { rails: [1, 2] },
    { resetRails: false },
    { course: { ...SHORT, hurdles: [3, 7] } },
  ];
  for (const terms of [...others, {}]) await table.call("load", playUntil({ ...team, ...terms }).save);
  await expect(page.getByText("That is the score to beat.")).toBeVisible();
  const { score } = await table.state();
  await table.call("load", playUntil({ ...team, seed: "again" }).save);
  await expect(page.locator(".podium")).toContainText(new RegExp(`(Best so far:|It was) ${score}`));
  await table.tap("Menu", "Trophies");
  const rows = page.locator("section", { hasText: "Best team scores" }).locator("small");
  await expect(rows).toHaveCount(5);
  expect(new Set(await rows.allTextContents()).size).toBe(5);
});

test("a link stays in the address while what it holds cannot be stored", async ({ table, page, site }) => {
  await fillStorage(page, 100);
  await page.goto(`${site}#${LINKS.race.link.split("#")[1]}`);
  await expect(table.alert).toContainText("not being saved");
  await table.reload();
  await expect(page.locator(".replay")).toBeVisible();
});

test("an import clears an earlier refusal, and courses of one name are told apart", async ({ table, page }) => {
  const courses = [1, 2].map((level) => ({ course: { name: "Mine", ...SHORT }, rails: [level, 1] }));
  await table.tap("Grown-ups");
  await table.importFile("a picture");
  await expect(table.alert).toBeVisible();
  await table.importFile(exportOf([], { courses }));
  await expect(page.getByText("Added 0 games and 2 courses.")).toBeVisible();
  await expect(table.alert).toHaveCount(0);
  await table.tap("Close", "Design a course", "Courses");
  await expect(cards(page, "Your courses")).toHaveText(["Mine", "Mine (2)"]);
});
