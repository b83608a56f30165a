// What version 1 stored opens whole, whatever happens to the migration.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FakeDisk, openTab, savesIn, source } from "../support/disk.mjs";
import { Game, listedGames } from "../support/games.mjs";

const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/v1/${name}`, import.meta.url)));
const USED = Object.fromEntries(
  Object.entries(sample("used-storage.json")).map(([key, text]) => [key.split(":")[2], text]),
);
const EXPORTED = sample("used-export.json");
const shelfOf = (games) => JSON.stringify({ games, version: 1 });
const oldNames = (disk) => ["game", "games", "courses"].filter((name) => disk.read(name) !== null);

/** A setting that a sample does not know takes its first value. */
const withNewSettings = (settings) => ({
  ...settings,
  countAlong: [],
  allOpen: false,
  seating: { ...settings.seating, venue: null },
});

function assertWhole(tab, why) {
  const found = JSON.parse(tab.exportText());
  const { courses, draft, kept, settings } = EXPORTED;
  assert.deepEqual(savesIn(found), savesIn(EXPORTED), why);
  assert.deepEqual(
    found.games.slice(0, -1).map(({ date }) => date),
    EXPORTED.games.slice(0, -1).map(({ date }) => date),
  );
  assert.deepEqual([new Set(found.courses), found.draft, found.kept], [new Set(courses), draft, kept], why);
  assert.deepEqual(found.settings, withNewSettings({ ...settings, removedRiders: [] }), why);
  assert.equal(tab.match.game.save, USED.game, why);
}

test("storage after real use opens whole, and takes less room than before", async () => {
  const disk = new FakeDisk(USED);
  const before = disk.used;
  assertWhole(await openTab(disk));
  const later = await openTab(disk);
  assertWhole(later);
  assert.deepEqual([oldNames(disk), later.told, disk.used < before], [[], [], true]);
  assert.equal(
    JSON.stringify(later.library.games.copy(later.library.games.lastLeft()).record),
    JSON.stringify(EXPORTED.games.findLast(({ over }, index, all) => !over && index < all.length - 1).record),
  );
});

test("its export imports whole, and adds nothing to the storage that it came from", async () => {
  const [fresh, used] = [await openTab(), await openTab(new FakeDisk(USED))];
  await fresh.import(JSON.stringify(EXPORTED));
  assert.deepEqual(fresh.saves(), savesIn(EXPORTED));
  const { games, courses } = await used.import(JSON.stringify(EXPORTED));
  assert.deepEqual([games.added, games.updated, courses.added], [0, 0, 0]);
});

test("cut off after any write, it is finished on the next visit", async () => {
  for (let writes = 0; ; writes++) {
    const disk = Object.assign(new FakeDisk(USED), { writesLeft: writes });
    await openTab(disk);
    const finished = disk.writesLeft >= 0;
    disk.writesLeft = Infinity;
    assertWhole(await openTab(disk), `after ${writes} writes`);
    assert.deepEqual(oldNames(disk), []);
    if (finished) return assert.ok(writes > 12);
  }
});

test("on a disk of any fullness all is there on each visit, and it is finished once there is room", async () => {
  for (let room = 0; room < 1500; room += 100) {
    const disk = new FakeDisk(USED).leave(room);
    for (let visit = 0; visit < 2; visit++) assertWhole(await openTab(disk), `with ${room} to spare`);
    assertWhole(await openTab(disk.leave(1e5)), `with ${room} to spare`);
    assert.deepEqual(oldNames(disk), []);
  }
});

test("a shelf that all but fills the disk makes its own room", async () => {
  const disk = new FakeDisk({ games: shelfOf(listedGames(500)) }).leave(1000);
  const tab = await openTab(disk);
  assert.deepEqual([tab.results().length, oldNames(disk)], [500, []]);
  assert.deepEqual(tab.ride("later").told, []);
});

test("two tabs that migrate at once double nothing", async () => {
  const disk = new FakeDisk({ ...USED, games: shelfOf(listedGames(400)) });
  await Promise.all([openTab(disk), openTab(disk)]);
  const tab = await openTab(disk);
  assert.deepEqual([tab.saves().length, source.coursesOf(tab.library).shelved().length, oldNames(disk)], [401, 2, []]);
});

test("what a tab of the old release writes afterwards is taken up", async () => {
  const tab = await openTab(new FakeDisk(USED));
  const { disk, library, match } = tab;
  const count = tab.saves().length;
  const old = Game.load(USED.game);
  const oldTabWrites = async (texts) => {
    for (const [name, text] of Object.entries(texts)) disk.write(name, text);
    await library.migrate();
    return match.catchUp().map(({ kind }) => kind);
  };
  old.act(old.advice("novice"));
  assert.deepEqual([await oldTabWrites({ game: old.save() }), match.game.save], [["action"], old.save()]);

  const outdated = old.save();
  tab.play().match.putAway();
  assert.deepEqual([await oldTabWrites({ game: outdated }), match.current, tab.saves().length], [[], null, count]);

  const [listed] = listedGames(1);
  const design = { course: { finish: 30, hurdles: [9] } };
  const courses = JSON.stringify({ courses: [design], draft: { ...design, rails: [4] }, version: 1 });
  await oldTabWrites({ game: JSON.stringify(listed.record), games: shelfOf([listed]), courses });
  assert.deepEqual([match.game.copy.record, tab.saves().length, oldNames(disk)], [listed.record, count + 1, []]);
  assert.deepEqual(
    [source.coursesOf(library).shelved().length, source.coursesOf(library).draft.design.course],
    [4, EXPORTED.draft.course],
  );
});

test("a damaged game on the old shelf is set aside, and costs no other", async () => {
  const [good] = listedGames(1);
  const tab = await openTab(new FakeDisk({ games: shelfOf([null, good, { record: {} }]), courses: "[" }));
  assert.deepEqual(tab.saves(), [JSON.stringify(good.record)]);
  assert.deepEqual(tab.library.unreadable.texts, ["null", '{"record":{}}', "["]);
});

test("an old tab's take-backs are followed, and its edits never replace a course that was kept here", async () => {
  const { disk, library, match, saves } = await openTab();
  const oldTabWrites = (name, text) => disk.write(name, text) && library.migrate();
  const old = new Game({ riders: [{}, {}], first: 0 });
  for (const face of [1, 6, "back", 3, "back", 4]) {
    if (face === "back") old.undo();
    else old.act({ type: "roll", faces: [face] });
    await oldTabWrites("game", old.save());
    match.catchUp();
  }
  assert.deepEqual([saves(), match.game.save], [[old.save()], old.save()]);

  const designs = [20, 21, 22, 23].map((finish) => ({ course: { finish, hurdles: [9] }, rails: [1] }));
  for (const [index, draft] of designs.entries()) {
    await oldTabWrites("courses", JSON.stringify({ courses: [], draft, version: 1 }));
    if (index === 1) source.coursesOf(library).keep(draft);
  }
  assert.deepEqual(
    source
      .coursesOf(library)
      .shelved()
      .map(({ design }) => design),
    [designs[1], designs[3]],
  );
});

test("the samples of entries, and of an export with results, open whole", async () => {
  const read = (name) => readFileSync(new URL(`../samples/v2/${name}`, import.meta.url), "utf8");
  const expected = JSON.parse(read("export.json"));
  expected.settings = withNewSettings(expected.settings);
  const [stored, imported] = [await openTab(new FakeDisk(JSON.parse(read("storage.json")))), await openTab()];
  await imported.import(read("export.json"));
  assert.deepEqual([JSON.parse(stored.exportText()), stored.told], [expected, []]);
  const { games, results, courses, draft } = JSON.parse(imported.exportText());
  assert.deepEqual(
    [new Set(games), results, courses, draft],
    [new Set(expected.games), expected.results, expected.courses, expected.draft],
  );
  assert.deepEqual([expected.version, source.coursesOf(stored.library).removed().length], [2, 1]);
});
