// What people stored with the first release, and the programs that they wrote against it.

import { Game } from "../support/games.mjs";
import { expect, sample, store, test } from "./fixtures.mjs";

test("what version 1 stored opens whole", async ({ table, page }) => {
  const texts = JSON.parse(sample("storage.json"));
  for (const [name, value] of Object.entries(texts)) await store(page, name, JSON.stringify(value));
  await table.reload();
  expect(await table.record()).toEqual(texts.game);
  await table.tap("Menu", "Nouvelle partie", "Adultes");
  const { games, courses, draft, settings, kept } = JSON.parse(sample("export.json"));
  const found = JSON.parse(await table.exported("Tout exporter"));
  expect({ ...found, games: found.games.slice(0, -1) }).toMatchObject({ games, courses, draft, settings, kept });
  await expect(table.alert).toHaveCount(0);
});

test("after real use of version 1, the shelf shows all that it showed", async ({ table, page }) => {
  await page.evaluate((texts) => Object.assign(localStorage, texts), JSON.parse(sample("used-storage.json")));
  const [shown, { games, courses }] = ["used-shelf.json", "used-export.json"].map((name) => JSON.parse(sample(name)));
  for (const _visit of [1, 2]) {
    await table.reload();
    expect(await table.record()).toEqual(games.at(-1).record);
    await table.tap("Menu", "New game", "Trophies");
    await expect(page.locator(".plank")).toHaveText(shown.rosettes);
    await expect(page.locator(".entry > b")).toHaveText(shown.bests.map((best) => /\d+ points$/.exec(best)[0]));
    await expect(page.locator(".game-row")).toHaveCount(games.length - 1);
    await table.tap("Close", "Grown-ups");
    await expect(page.locator(".tally td")).toHaveText(shown.tally);
  }
  await table.tap("Close", "Design a course", "Courses");
  await expect(page.getByLabel("Name of the course")).toHaveValue("Not done yet");
  for (const { course } of courses) await expect(table.button(`Remove ${course.name}`)).toBeVisible();
  await expect(table.alert).toHaveCount(0);
});

test("each kind of link that version 1 made opens, and is made the same today", async ({ table, page }) => {
  for (const [kind, { link, record, design }] of Object.entries(JSON.parse(sample("used-links.json")))) {
    await table.call("openLink", link);
    if (design) {
      await expect(table.element.getByRole("heading"), kind).toHaveText(design.course.name);
      continue;
    }
    await table.tap("Share");
    if (record) await table.press(page.getByLabel("Include the riders’ names"));
    await expect(page.getByRole("textbox", { name: "Link" }), kind).toHaveValue(new RegExp(`#${link.split("#")[1]}$`));
    await page.keyboard.press("Escape");
    if (record) expect(await table.exported("Export")).toBe(Game.load(JSON.stringify(record)).save());
  }
});

test("a page written against the first element does what it did", async ({ club, page, host }) => {
  host.files.set("/club/program.js", sample("element-program.mjs"));
  await club("");
  const lines = await page.evaluate(async () => (await import("/club/program.js")).run());
  expect(lines).toEqual(sample("element-program.txt").trimEnd().split("\n"));
});
