import { readFileSync } from "node:fs";
import { dist } from "../../scripts/lib/project.mjs";
import { playUntil } from "../support/games.mjs";
import { expect, PREFIX, sample, Table, test } from "./fixtures.mjs";

const PEOPLE = { riders: [{}, {}], first: 0, seed: "people" };
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const store = (page, name, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(key, text), [PREFIX + name, text]);
const storedJson = async (page, name) => JSON.parse((await stored(page))[PREFIX + name]);

async function importFile(table, content, name = "game.json") {
  const chooser = table.page.waitForEvent("filechooser");
  await table.tap("Import a file");
  await (await chooser).setFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
}

async function exported(table, button) {
  const download = table.page.waitForEvent("download");
  await table.tap(button);
  return readFileSync(await (await download).path(), "utf8");
}

const DAMAGED = {
  "cut short": [sample("game-race.json").slice(0, 90), "cut short"],
  null: ["null", "not null"],
  newer: ['{"version":999}', "newer version"],
};
for (const [kind, [text, message]] of Object.entries(DAMAGED)) {
  test(`a stored game that is ${kind} gets a message, and is kept`, async ({ table, page }) => {
    await store(page, "game", text);
    await table.reload();
    await expect(table.alert).toContainText(message);
    expect((await stored(page))[`${PREFIX}game`]).toBe(text);
    await table.tap("Play", "Roll");
    expect((await storedJson(page, "kept")).texts).toEqual([text]);
  });
}

test("damaged settings, shelves and courses cost nothing else", async ({ table, page }) => {
  const good = { date: 1, record: JSON.parse(sample("game-race.json")) };
  await store(page, "settings", '{"version":1,"seating":{"riders":7}}');
  await store(page, "courses", "[");
  await store(page, "games", JSON.stringify({ version: 1, games: [null, good, { record: {} }] }));
  await table.reload();
  await expect(table.alert).toContainText("has been kept");
  await table.tap("Trophies");
  await expect(table.button("Watch again")).toBeVisible();
  expect(JSON.parse(await exported(table, "Export everything")).kept).toHaveLength(4);
});

for (const [kind, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => document.querySelector("!") }),
  full: () => Object.assign(Storage.prototype, { setItem: () => document.querySelector("!") }),
})) {
  test(`when storage is ${kind}, play goes on and the player is told once`, async ({ page, site }) => {
    await page.addInitScript(sabotage);
    const table = await new Table(page).open(site);
    await table.call("start", PEOPLE);
    await expect(table.alert).toContainText("not being saved");
    await table.tap("Close", "Roll", "Roll");
    expect((await table.state()).turns).toEqual([1, 1]);
    await expect(table.alert).toHaveCount(0);
  });
}

test("two tabs lose no move, even if one hears nothing of the other", async ({ table, context, site }) => {
  await table.call("start", PEOPLE);
  const deafPage = await context.newPage();
  await deafPage.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const deaf = await new Table(deafPage).open(site);
  await table.tap("Roll", "Roll");
  await deaf.tap("Roll");
  expect((await deaf.state()).turns).toEqual([1, 1]);
  await deaf.tap("Roll");
  await expect.poll(async () => (await table.state()).turns).toEqual([2, 1]);
});

test("two copies on one origin keep their own games and leave other keys alone", async ({ table, page, host }) => {
  await page.evaluate(() => localStorage.setItem("game", "theirs"));
  await table.call("start", PEOPLE);
  await table.open(host.publish("/games/other/", dist));
  expect([await table.state(), (await stored(page)).game]).toEqual([null, "theirs"]);
});

test("persistence is asked for, and everything comes back from an export", async ({ table, page }) => {
  await page.evaluate(() =>
    Object.assign(navigator.storage, { persist: async () => Object.assign(window, { asked: true }) }),
  );
  await table.tap("Design a course", "Surprise me", "Keep", "Menu", "Sound");
  await table.call("load", playUntil({ riders: [{ name: "Zoë" }, { name: "Zoë" }] }).save);
  await table.call("start", PEOPLE);
  await table.tap("Roll", "Menu", "New game", "Trophies");
  expect(await page.evaluate(() => window.asked)).toBe(true);
  const [unfinished, courses, file] = [
    await table.call("save"),
    await storedJson(page, "courses"),
    await exported(table, "Export everything"),
  ];
  await page.evaluate(() => localStorage.clear());
  await table.reload();
  await table.tap("Trophies");
  await importFile(table, file);
  await expect(page.getByText("Added 2 games and 1 course.")).toBeVisible();
  await expect(page.locator(".plank")).toHaveText("Zoë1 rosette");
  expect([await storedJson(page, "courses"), (await storedJson(page, "settings")).muted]).toEqual([courses, true]);
  await importFile(table, file);
  await expect(page.getByText("Added 0 games and 0 courses.")).toBeVisible();
  await table.tap("Carry on");
  expect(await table.call("save")).toBe(unfinished);
});

test("a file opens however an editor saved it", async ({ table, page }) => {
  const record = JSON.parse(sample("game-race.json"));
  const forms = [
    (text) => `\ufeff${text}`,
    (text) => JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    (text) => Buffer.from(text, "utf16le"),
    (text) => Buffer.from(text, "latin1"),
  ];
  await table.tap("Trophies");
  for (const [index, form] of forms.entries()) {
    record.setup.riders[0].name = `Zoë ${index}`;
    await importFile(table, form(JSON.stringify(record)));
    await expect(page.locator(".medal")).toHaveCount(index + 1);
    expect((await storedJson(page, "games")).games.at(-1).record).toEqual(record);
  }
  expect(JSON.parse(await exported(table, "Export")).setup.riders[0].name).toBe("Zoë 0");
});

test("a wrong, cut, oversized or newer file names its cause and changes nothing", async ({ table, page }) => {
  const everything = JSON.parse(sample("export.json"));
  const files = [
    ['{"name":"a package"}', "neither a saved game"],
    ["", "empty or cut short"],
    [sample("export.json").slice(0, 500), "cut short"],
    [" ".repeat(21e6), "more than 20 MB"],
    [JSON.stringify({ ...everything, version: 2 }), "newer version"],
    [JSON.stringify({ ...everything, courses: [{ course: { finish: 5, hurdles: [1] } }] }), "finish must be from 12"],
  ];
  await table.tap("Trophies");
  for (const [content, cause] of files) {
    await importFile(table, content);
    await expect(table.alert).toContainText(cause);
    expect(await stored(page)).toEqual({});
  }
});

test("the sample export can be dropped on the board, and the game in play stays", async ({ table, page }) => {
  await table.call("start", PEOPLE);
  const save = await table.call("save");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "export.json"));
    return dropped;
  }, sample("export.json"));
  await page.locator(".frame > .board").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("dialog")).toContainText(/4 parties et 2 parcours/);
  expect(await table.call("save")).toBe(save);
});

test("what version 1 stored opens whole", async ({ table, page }) => {
  const texts = JSON.parse(sample("storage.json"));
  for (const [name, value] of Object.entries(texts)) await store(page, name, JSON.stringify(value));
  await table.reload();
  expect(await table.record()).toEqual(texts.game);
  await table.tap("Menu", "Nouvelle partie", "Trophées");
  const { games, courses, draft, settings, kept } = JSON.parse(sample("export.json"));
  const found = JSON.parse(await exported(table, "Tout exporter"));
  expect({ ...found, games: found.games.slice(0, -1) }).toMatchObject({ games, courses, draft, settings, kept });
  await expect(table.alert).toHaveCount(0);
});
