import assert from "node:assert/strict";
import { test } from "node:test";
import { FakeDisk, openTab, source } from "../support/disk.mjs";
import { listedGames, seeded } from "../support/games.mjs";

const HILL = { course: { name: "Hill", finish: 20, hurdles: [1, 5] }, rails: [1, 2] };
const designsOf = (courses) => courses.map(({ design }) => design);

test("with 400 characters to spare, a game that is finished and put away is still there", async () => {
  const tab = (await openTab()).ride("tight", 20);
  tab.disk.leave(400);
  const { save } = tab.play().match.game;
  tab.match.putAway();
  assert.deepEqual([(await openTab(tab.disk)).saves(), tab.told], [[save], []]);
});

test("on a disk of any fullness, starting another game never costs the one that was stored", async () => {
  for (let room = 0; room < 900; room += 25) {
    const tab = (await openTab()).ride("first", 20);
    const { save } = tab.match.game;
    tab.disk.leave(room);
    const second = tab.ride("a second game").match.game.save;
    const saves = (await openTab(tab.disk)).saves();
    assert.ok(saves.includes(save), `with ${room} to spare`);
    assert.deepEqual(tab.told, saves.includes(second) ? [] : ["not saved"], `with ${room} to spare`);
  }
});

test("a write that failed is made once there is room, and undoes no other tab's", async () => {
  const one = await openTab();
  one.disk.leave(0);
  one.ride("failed");
  one.disk.leave(1e6);
  const other = await openTab(one.disk);
  for (const seed of "abc") other.ride(seed);
  one.ride("later");
  assert.equal((await openTab(one.disk)).results().length, 5);
  assert.deepEqual(one.told, ["not saved", "saved"]);
});

test("a write says whether it will outlast the visit", async () => {
  const [full, passing] = [new FakeDisk().leave(0), Object.assign(new FakeDisk(), { lasting: false })];
  for (const [disk, held] of [
    [new FakeDisk(), true],
    [full, false],
    [passing, false],
  ]) {
    const courses = source.coursesOf((await openTab(disk)).library);
    assert.equal(courses.keep(HILL).held, held);
    assert.deepEqual(designsOf(courses.shelved()), [HILL]);
  }
});

test("two tabs that take turns at random keep every game", async () => {
  const [pick, disk] = [seeded(5), new FakeDisk()];
  const tabs = [await openTab(disk), await openTab(disk)];
  const started = [0, 0];
  while (tabs.some(({ match }, index) => match.unfinished || started[index] < 20)) {
    const index = pick(2);
    if (tabs[index].match.unfinished) tabs[index].play(1 + pick(30));
    else if (started[index] < 20) tabs[index].ride(`${index} ${started[index]++}`, 1);
  }
  assert.equal((await openTab(disk)).results().length, 40);
});

test("a full disk costs only old replays: never a rosette, a best, a paused game or the last 500", async () => {
  const tab = (await openTab()).ride("paused", 9);
  const paused = tab.match.game.save;
  const best = tab.ride("best", Infinity, { mode: "team" }).match.game.state.score;
  const oldest = tab.match.game.save;
  for (const { record } of listedGames(540)) tab.match.load(JSON.stringify(record));
  assert.equal(tab.saves().length, 542);
  tab.disk.leave(0);
  const latest = tab.ride("one more").match.game.save;
  const later = await openTab(tab.disk);
  const saves = later.saves();
  assert.deepEqual(
    [paused, latest, oldest].map((save) => saves.includes(save)),
    [true, true, false],
  );
  assert.deepEqual([later.results().length, source.bestsOf(later.results())[0].score, tab.told], [542, best, []]);
  for (let more = 0; more < 40; more++) tab.ride(`more ${more}`);
  assert.ok((await openTab(tab.disk)).saves().length > source.SAFE_REPLAYS);
  assert.deepEqual(tab.told, ["not saved"]);
});

test("a deleted game keeps its rosette, and can be put back on a later visit", async () => {
  const tab = (await openTab()).ride("deleted");
  const { copy, save } = tab.match.game;
  tab.match.putAway();
  assert.equal(source.removeGame(tab.library.games, copy.id), true);
  const later = await openTab(tab.disk);
  assert.deepEqual([later.saves(), later.results().length], [[], 1]);
  assert.equal(source.putBackGame(later.library.games, copy.id), true);
  assert.deepEqual([later.saves(), later.results().length], [[save], 1]);
});

test("on a full disk deleting frees space, and can be undone in that visit", async () => {
  const tab = (await openTab()).ride("paused", 30);
  const { copy, save } = tab.match.game;
  tab.ride("next", 0).disk.leave(0);
  assert.equal(source.removeGame(tab.library.games, copy.id), true);
  assert.ok(tab.disk.used < tab.disk.quota - 300);
  assert.equal(source.putBackGame(tab.library.games, copy.id), true);
  assert.ok((await openTab(tab.disk)).saves().includes(save));
});

test("taking back a finish takes back its rosette, and finishing again earns one", async () => {
  const tab = (await openTab()).ride("again");
  tab.match.undoTo(tab.match.game.steps.length - 1);
  assert.equal(tab.results().length, 0);
  assert.equal(tab.play().results().length, 1);
});

test("games with one seed are each a game, and one that was only watched earns nothing", async () => {
  const tab = (await openTab()).ride("same").ride("same");
  const [{ record }] = listedGames(1);
  for (const shared of [record, record, tab.match.game.copy.record]) source.receiveGame(tab.library.games, shared);
  assert.deepEqual([tab.saves().length, tab.results().length], [3, 2]);
});

test("any damage to one entry is told once, is kept, and costs nothing else", async () => {
  const tab = (await openTab()).ride("damaged", Infinity, { mode: "team", team: { name: "Us" } });
  const name = `games/${tab.match.game.copy.id}`;
  const whole = tab.ride("whole").match.game.save;
  const entry = JSON.parse(tab.disk.read(name));
  const spoiled = (changes) => JSON.stringify({ ...entry, ...changes });
  const texts = [
    ...["", "null", "[]", "7", '{"version":999}', tab.disk.read(name).slice(0, 99)],
    ...Object.keys(entry).map((key) => spoiled({ [key]: "?" })),
    ...Object.keys(entry.result).map((key) =>
      spoiled({ result: { ...entry.result, [key]: key === "team" ? { name: 1 } : -1 } }),
    ),
    spoiled({ replay: { ...entry.replay, actions: [1e9] } }),
  ];
  for (const text of texts) {
    const disk = new FakeDisk({ ...tab.disk.contents, [name]: text });
    const [first, second] = [await openTab(disk), await openTab(disk)];
    assert.deepEqual([first.saves(), first.told], [[whole], [`unreadable ${name}`]], text);
    assert.deepEqual([JSON.parse(second.exportText()).kept, second.told, disk.read(name)], [[text], [], text]);
  }
});

test("a game in play that does not replay is set aside", async () => {
  const tab = (await openTab()).ride("bad", 5);
  const name = `games/${tab.match.game.copy.id}`;
  tab.disk.write(name, tab.disk.read(name).replace('"actions":[', '"actions":[{"type":"wait"},'));
  const later = await openTab(tab.disk);
  assert.deepEqual([later.match.current, later.told], [null, [`unreadable ${name}`]]);
});

test("unreadable settings are not written over while there is no room for their copy", async () => {
  const text = `{"version":999,"more":"${"x".repeat(900)}"}`;
  const tab = await openTab(new FakeDisk({ settings: text }).leave(0));
  assert.equal(tab.library.changeSettings({ muted: true }), false);
  assert.deepEqual([tab.disk.read("settings"), tab.library.settings.muted], [text, true]);
  tab.disk.leave(5000);
  assert.equal(tab.library.changeSettings({ odds: true }), true);
  assert.deepEqual(JSON.parse(tab.disk.read("kept")).texts, [text]);
});

test("a course that is removed or updated can be had back on a later visit", async () => {
  const { library, disk } = await openTab();
  const { id } = source.coursesOf(library).keep(HILL);
  const higher = { ...HILL, rails: [4, 4] };
  assert.equal(source.coursesOf(library).keep(higher, id).id, id);
  assert.deepEqual(designsOf(source.coursesOf(library).shelved()), [higher]);
  source.coursesOf(library).remove(id);
  const courses = source.coursesOf((await openTab(disk)).library);
  for (const removed of courses.removed()) courses.putBack(removed.id);
  assert.deepEqual(new Set(designsOf(courses.shelved())), new Set([HILL, higher]));
});

test("removed riders can be had back on a later visit, each on a pony of their own", async () => {
  const { library, disk } = await openTab();
  const lobby = new source.Lobby(library);
  for (const name of ["Zoë", "Sam"]) source.addRider(lobby, { name });
  source.removeRider(lobby, 2);
  source.removeRider(lobby, 0);
  source.addRider(lobby, { name: "Léo" });
  const later = new source.Lobby((await openTab(disk)).library);
  source.putBackRider(later, 0);
  assert.deepEqual(
    later.seating.riders.map(({ pony }) => pony),
    [1, 3, 0, 2],
  );
  assert.deepEqual(later.library.settings.removedRiders, [{ name: "Zoë", pony: 2 }]);
});

test("a site's own game never costs the player their riders", async () => {
  const { library } = await openTab();
  source.addRider(new source.Lobby(library), { name: "Zoë" });
  const own = library.settings.seating.riders;
  const onSite = () => {
    const lobby = new source.Lobby(library);
    lobby.offer({ mode: "show", riders: [{ name: "Club" }, {}], ...HILL });
    return lobby;
  };
  onSite().pickMode("team");
  assert.deepEqual([library.settings.seating.riders, library.settings.seating.derby], [own, HILL]);
  onSite().change({ tiebreak: "time" });
  assert.deepEqual([library.settings.seating.riders[0].name, library.settings.removedRiders], ["Club", [own[2]]]);
});

test("each version that Keep replaces can be had back, and on a full disk none is replaced", async () => {
  const { library, disk } = await openTab();
  const versions = [1, 2, 3, 4].map((level) => ({ ...HILL, rails: [level, 1] }));
  const { id } = source.coursesOf(library).keep(versions[0]);
  for (const design of versions.slice(1, 3)) source.coursesOf(library).keep(design, id);
  disk.leave(60);
  assert.equal(source.coursesOf(library).keep(versions[3], id).held, false);
  const courses = source.coursesOf((await openTab(disk)).library);
  assert.deepEqual(designsOf([...courses.shelved(), ...courses.removed()]), versions.slice(0, 3).reverse());
});

test("a draft is not written over until the design that it held is safe", async () => {
  const { library, disk } = await openTab();
  const next = { design: { ...HILL, rails: [4, 4] }, edited: false };
  source.coursesOf(library).setDraft({ design: HILL, edited: true });
  disk.leave(60);
  assert.deepEqual([source.coursesOf(library).putBy(HILL), source.coursesOf(library).setDraft(next)], [false, false]);
  assert.deepEqual(source.coursesOf((await openTab(disk)).library).draft.design, HILL);
  disk.leave(1000);
  assert.equal(source.coursesOf(library).setDraft(next), true);
  assert.deepEqual(designsOf(source.coursesOf((await openTab(disk)).library).shelved()), [HILL]);
});

test("an earlier save that is loaded and ridden to the same ending wins once", async () => {
  const tab = (await openTab()).ride("loaded", 12);
  const { save } = tab.match.game;
  for (let again = 0; again < 3; again++) tab.play().match.load(save);
  assert.deepEqual([tab.play().saves(), tab.results().length], [[tab.match.game.save], 1]);
});
