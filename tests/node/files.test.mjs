import assert from "node:assert/strict";
import { test } from "node:test";
import { FakeDisk, openTab, source } from "../support/disk.mjs";
import { exportOf, listedGames, seeded } from "../support/games.mjs";

const HILL = { course: { name: "Hill", finish: 20, hurdles: [1, 5] }, rails: [1, 2] };
const MANY = listedGames(100);
const withoutIds = (text) => exportOf(JSON.parse(text).games.map(({ date, record }) => ({ date, record })));

test("an import is kept whole with room to play on, or is refused and changes nothing", async () => {
  const outcomes = new Set();
  for (let room = 0; room < 90_000; room += 8000) {
    const tab = (await openTab()).ride("mine", 9);
    const before = tab.disk.leave(room).contents;
    const report = await tab.import(exportOf(MANY, { courses: [HILL] })).catch((error) => error);
    outcomes.add(report.code);
    if (report.code) {
      assert.deepEqual([report.code, tab.disk.contents, tab.saves().length], ["no-room", before, 1]);
      continue;
    }
    tab.ride("one").ride("two");
    assert.deepEqual([(await openTab(tab.disk)).saves().length, tab.told], [103, []]);
  }
  assert.equal(outcomes.size, 2);
});

test("an import that is cut off at any write is undone on the next visit", async () => {
  const first = (await openTab()).ride("mine", 9);
  const before = first.disk.contents;
  const file = first.play().ride("more").ride("and more").exportText();
  for (let writes = 0; ; writes++) {
    const tab = await openTab(new FakeDisk(before));
    tab.disk.writesLeft = writes;
    await tab.import(file).catch(() => {});
    const finished = tab.disk.writesLeft >= 0;
    tab.disk.writesLeft = Infinity;
    const later = await openTab(tab.disk);
    if (finished) return assert.deepEqual([later.results().length, writes > 3], [3, true]);
    assert.deepEqual(later.disk.contents, before, `after ${writes} writes`);
  }
});

for (const [kind, spell] of Object.entries({ "with ids": (text) => text, "without ids": withoutIds })) {
  test(`a file ${kind}, exported in mid-race and imported again after a roll, adds nothing`, async () => {
    const file = spell((await openTab()).ride("mid", 12).exportText());
    const tab = await openTab();
    await tab.import(file);
    tab.match.resume(tab.library.games.all()[0].id);
    for (const actions of [1, Infinity]) {
      tab.play(actions);
      assert.deepEqual((await tab.import(file)).games, { added: 0, updated: 0, known: 1 });
    }
    assert.deepEqual([tab.saves(), tab.results().length], [[tab.match.game.save], 1]);
  });

  test(`a later copy ${kind} brings a game up to date, and one that has diverged is kept beside it`, async () => {
    const [home, away] = [(await openTab()).ride("two ways", 12, { first: 0, mode: "steeple" }), await openTab()];
    await away.import(spell(home.exportText()));
    assert.equal((await away.import(spell(home.play(2).exportText()))).games.updated, 1);
    away.match.resume(away.library.games.all()[0].id);
    away.match.act({ type: "roll", faces: [1] });
    const outcomes = [];
    for (const actions of [2, 0, 2]) outcomes.push((await away.import(spell(home.play(actions).exportText()))).games);
    assert.deepEqual(outcomes.map(Object.values), [
      [1, 0, 0],
      [0, 0, 1],
      [0, 1, 0],
    ]);
    assert.deepEqual(away.saves(), [home.match.game.save, away.match.game.save].sort());
  });
}

test("a copy from before a take-back is not brought back, and one from after it is followed", async () => {
  const [home, away] = [(await openTab()).ride("slip", 3, { first: 0 }), await openTab()];
  home.match.act({ type: "roll", faces: [6] });
  const before = home.exportText();
  home.match.undoTo(3);
  home.match.act({ type: "roll", faces: [1] });
  await away.import(before, home.exportText(), before);
  await home.import(before);
  assert.deepEqual([away.saves(), home.saves()], [[home.match.game.save], [home.match.game.save]]);
});

test("devices that swap files at random end with the same games, each counted once", async () => {
  const pick = seeded(11);
  const tabs = [await openTab(), await openTab(), await openTab()];
  let started = 0;
  for (let turn = 0; turn < 120; turn++) {
    const tab = tabs[pick(3)];
    const paused = tab.library.games.all().filter(({ result }) => !result);
    const choice = pick(4);
    if (choice === 0) tab.ride(`game ${started++}`, 1 + pick(60));
    else if (choice === 1 && paused.length && tab.match.resume(paused[pick(paused.length)].id)) tab.play(pick(60));
    else await tab.import(pick(2) ? tabs[pick(3)].exportText() : withoutIds(tabs[pick(3)].exportText()));
  }
  for (const tab of [...tabs, ...tabs]) await tab.import(...tabs.map((other) => other.exportText()));
  for (const tab of tabs) assert.deepEqual([tab.saves().length, tab.saves()], [started, tabs[0].saves()]);
});

test("the result of a game whose replay has gone travels as version 2, and is never counted twice", async () => {
  const home = (await openTab()).ride("gone", 12);
  const [early, late] = [withoutIds(home.exportText()), withoutIds(home.play().exportText())];
  assert.equal(JSON.parse(home.exportText()).version, 1);
  const { id } = home.match.game.copy;
  home.match.putAway();
  source.removeGame(home.library.games, id);
  const file = home.exportText();
  const away = await openTab();
  assert.deepEqual([JSON.parse(file).version, (await away.import(file, file)).results], [2, 1]);
  const inOrder = await openTab();
  for (const tab of [away, inOrder]) {
    await tab.import(early, file);
    assert.deepEqual([tab.saves().length, tab.results().length], [0, 1]);
  }
  for (const tab of [home, away]) {
    await tab.import(late);
    assert.deepEqual([tab.saves().length, tab.results().length], [1, 1]);
  }
});

test("the last game is the one that was left, not one that was imported since", async () => {
  const tab = (await openTab()).ride("left", 9);
  const left = tab.match.game.copy.id;
  await tab.ride("now", 1).import((await openTab()).ride("imported", 9).match.game.save);
  assert.equal(tab.library.games.lastLeft(), left);
});

test("names, settings and a design are merged with what a new device has had tapped", async () => {
  const [home, away] = [await openTab(), await openTab()];
  const riders = [{ name: "Zoë", pony: 2 }, { pony: 0 }];
  home.library.changeSettings({ realDie: true, seating: { ...source.FIRST_SEATING, mode: "show", riders } });
  source.coursesOf(home.library).setDraft({ design: HILL, edited: true });
  away.library.changeSettings({ muted: true, seating: { ...source.FIRST_SEATING, mode: "team" } });
  source.coursesOf(away.library).setDraft({ design: source.classicDesign("derby"), edited: true });
  const { settingsTaken, settingsLeft, draft } = await away.import(home.exportText());
  const { muted, realDie, seating } = away.library.settings;
  assert.deepEqual([muted, realDie, seating.mode, seating.riders], [true, true, "team", riders]);
  assert.deepEqual([settingsTaken, settingsLeft.seating.mode, draft], [true, "show", "courses"]);
  assert.deepEqual(source.coursesOf(away.library).shelved()[0].design, HILL);
});

test("a file with one bad part names it, and none of it is taken", async () => {
  const tab = await openTab();
  const files = [
    [exportOf([...MANY.slice(0, 60), { record: {} }]), "bad-file", /games\[60\]/],
    [exportOf([null]), "bad-file", /games\[0\]/],
    [exportOf([], { courses: [null] }), "bad-file", /courses\[0\] has the wrong shape/],
    [exportOf([], { settings: { seating: { riders: 7 } } }), "bad-file", /settings/],
    [exportOf([], { results: [{ id: "x" }] }), "bad-file", /results\[0\]/],
    [exportOf([], { version: 4 }), "newer-save", /version 4/],
    [exportOf(MANY).slice(0, 500), "cut-file", /./],
    ["\x89PNG\r\n", "other-file", /./],
    ['{"name":"a package","version":3}', "other-file", /./],
  ];
  for (const [text, code, message] of files) await assert.rejects(tab.import(exportOf(MANY), text), { code, message });
  assert.deepEqual(tab.disk.contents, {});
});

test("an id that is a list of one is no id: its game is still taken, and a bare result is refused by name", async () => {
  const id = ["aaaaaaaaaaa-saaaaaaaaaaa"];
  const tab = await openTab();
  await tab.import(exportOf([{ ...MANY[0], id }]));
  const [game] = tab.library.games.all();
  assert.match(game.id, /-f/);
  await assert.rejects(tab.import(exportOf([], { results: [{ ...game, id }] })), {
    code: "bad-file",
    message: /results\[0\]/,
  });
});

test("a replay that the rules refuse spoils no export: its rosettes and its text go along", async () => {
  const { disk } = (await openTab()).ride("spoilt").ride("sound");
  const [name, text] = Object.entries(disk.contents).find(([key, text]) => /^games/.test(key) && /spoilt/.test(text));
  const damaged = text.replace('"actions":[', '"actions":[{"type":"wait"},');
  disk.write(name, damaged);
  const [here, there] = [await openTab(disk), await openTab()];
  await there.import(here.exportText());
  assert.deepEqual([there.results().length, there.saves().length, there.library.unreadable.texts], [2, 1, [damaged]]);
  assert.deepEqual(here.told, [`unreadable ${name}`]);
});
