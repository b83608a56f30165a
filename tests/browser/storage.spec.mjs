import { dist } from "../../scripts/lib/project.mjs";
import { playUntil } from "../support/games.mjs";
import {
  expect,
  fillStorage,
  PEOPLE,
  PREFIX,
  SHORT,
  sample,
  store,
  stored,
  storedJson,
  Table,
  test,
} from "./fixtures.mjs";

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
  await page.keyboard.press("Escape");
  await table.tap("Grown-ups");
  expect(JSON.parse(await table.exported()).kept).toHaveLength(4);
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
  await deafPage.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"revision":2')));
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
  await table.tap("Roll", "Menu", "New game", "Grown-ups");
  expect(await page.evaluate(() => window.asked)).toBe(true);
  const [unfinished, file] = [await table.call("save"), await table.exported()];
  await page.evaluate(() => localStorage.clear());
  await table.reload();
  await table.tap("Grown-ups");
  await table.importFile(file);
  await expect(page.getByText("Added 2 games and 1 course.")).toBeVisible();
  const { courses, draft, settings } = JSON.parse(file);
  expect(JSON.parse(await table.exported())).toMatchObject({ courses, draft, settings });
  await table.importFile(file);
  await expect(
    page.getByText("Added 0 games and 0 courses. Left out, as already here: 2 games and 1 course."),
  ).toBeVisible();
  await table.tap("Close", "Trophies");
  await expect(page.locator(".plank")).toHaveText("Zoë1 rosette");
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
  await table.tap("Grown-ups");
  for (const [index, form] of forms.entries()) {
    record.setup.riders[0].name = `Zoë ${index}`;
    await table.importFile(form(JSON.stringify(record)));
    await expect(page.locator(".medal")).toHaveCount(index + 1);
    expect(JSON.parse(await table.exported()).games.at(-1).record).toEqual(record);
  }
  expect(JSON.parse(await table.exported("Export")).setup.riders[0].name).toBe("Zoë 0");
});

test("a wrong, cut, oversized or newer file names its cause and changes nothing", async ({ table, page }) => {
  const everything = JSON.parse(sample("export.json"));
  const files = [
    ['{"name":"a package"}', "neither a saved game"],
    [Buffer.from("89504e470d0a1a0a", "hex"), /^game\.json is neither a saved game nor an export of Derby Days\.$/],
    ["", "empty or cut short"],
    [sample("export.json").slice(0, 500), "cut short"],
    [" ".repeat(21e6), "more than 20 MB"],
    [JSON.stringify({ ...everything, version: 999 }), "newer version"],
    [JSON.stringify({ ...everything, courses: [{ course: { finish: 5, hurdles: [1] } }] }), "finish must be from 12"],
  ];
  await table.tap("Grown-ups");
  for (const [content, cause] of files) {
    await table.importFile(content);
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

test("with 400 characters of room, a finished game and a paused one outlast a reload", async ({ table, page }) => {
  const { save, action } = playUntil({}, (_, events) => events.at(-1).type === "finish");
  await table.call("load", playUntil({ seed: "paused" }, ({ turns }) => turns[0] > 3).save);
  await table.call("load", save);
  await fillStorage(page, 400);
  await table.call("act", action);
  await table.tap("Menu", "Play", "Roll");
  await expect(table.alert).toContainText("not being saved");
  await table.reload();
  await table.tap("Menu", "New game", "Trophies");
  await expect(page.locator(".game-row b")).toHaveText([/wins!/, "Not finished"]);
});

test("an import that does not fit is refused, and changes nothing", async ({ table, page }) => {
  await table.call("load", playUntil({}).save);
  await table.tap("Menu", "Grown-ups");
  await fillStorage(page, 8000);
  const before = await stored(page);
  await table.importFile(sample("used-export.json"));
  await expect(table.alert).toContainText("Nothing was added");
  expect(await stored(page)).toEqual(before);
});

test("an import says what it left, and the file's settings can be had instead", async ({ table, page }) => {
  await table.tap("Steeple Chase", "Riders");
  await page.getByLabel("Name of rider 1").fill("Léo");
  await table.tap("Close", "Grown-ups");
  await table.importFile(sample("used-export.json"));
  await expect(page.locator(".news")).toContainText(/Added 9 games and 2 courses.*were added.*yours were kept/);
  await table.tap("Use the file’s instead", "Close", "Riders");
  await expect(page.getByLabel("Name of rider 1")).toHaveValue("Zoë");
});

test("two tabs that each shelve 20 games at once keep 40", async ({ table, context, site }) => {
  const other = await new Table(await context.newPage()).open(site);
  const shelve = ({ element }, tab) =>
    element.evaluate(
      async (element, saves) => {
        for (const save of saves) await element.load(save).then(() => new Promise((done) => setTimeout(done, 20)));
      },
      Array.from({ length: 20 }, (_, game) => playUntil({ seed: `${tab} ${game}`, course: SHORT }).save),
    );
  await Promise.all([table, other].map(shelve));
  await other.page.close();
  await table.reload();
  await table.tap("Menu", "Grown-ups");
  await expect.poll(async () => JSON.parse(await table.exported()).games.length).toBe(40);
});

test("home, Riders and Trophies follow another tab", async ({ table, page, context, site }) => {
  const other = await new Table(await context.newPage()).open(site);
  await other.tap("Show jumping", "Riders", "Add a rider");
  await expect(table.button("Show jumping")).toHaveAttribute("aria-pressed", "true");
  await table.tap("Riders");
  await expect(page.locator(".rider")).toHaveCount(3);
  await other.tap("Remove rider 3");
  await expect(page.locator(".rider")).toHaveCount(2);
  await table.tap("Close", "Trophies");
  const { save } = playUntil({}, ({ turns }) => turns[0] > 3);
  await other.call("load", save);
  await other.call("load", playUntil({ seed: "won" }).save);
  await expect(page.locator(".game-row b")).toHaveText([/wins!/, "Not finished"]);
  await table.tap("Carry on");
  await expect.poll(() => other.call("save")).toBe(save);
});

test("a game is deleted, and put back at once or on a later visit", async ({ table, page }) => {
  await table.call("load", playUntil({}).save);
  await table.tap("Menu", "Grown-ups", "Delete this game");
  await expect(table.button("Export")).toBeHidden();
  await table.tap("Undo", "Delete this game");
  await table.reload();
  await table.tap("Trophies");
  await expect(page.locator(".plank")).toContainText("1 rosette");
  await expect(table.button("Watch again")).toBeHidden();
  await table.tap("Close", "Grown-ups", "Put back", "Close", "Trophies", "Watch again");
  await expect(page.locator(".replay")).toBeVisible();
});
