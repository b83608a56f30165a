// The children of the Stable, and what they earn.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FakeDisk, openTab, source } from "../support/disk.mjs";
import { importSource } from "../support/source.mjs";

const { addChild, changeChild, claim, earningsOf, presentIn, putBackChild, removeChild, ridesOf, unclaimedOf } = source;
const { lookOf, LOOKS, OCCASION } = await importSource(
  "looks",
  "modes/looks",
  "modes/names",
  "board/art/look",
  "storage/occasion",
);

const read = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
const SHORT = { course: { finish: 12, hurdles: [2, 3] }, rails: [1, 1] };
const rideAs = (tab, seed, ...children) =>
  tab.ride(
    seed,
    Infinity,
    { ...SHORT, riders: [{}, {}] },
    { entrants: children.map((child) => ({ child: child.id })) },
  );
const rosettes = (tab, child) => ridesOf(tab.library, child.id).length;
const unclaimed = (tab) =>
  Object.fromEntries(unclaimedOf(tab.library).map(({ rider, rides }) => [rider, rides.length]));

test("every finished game earns each child in it a rosette, which outlasts its replay", async () => {
  const tab = await openTab();
  const [zoe, sam] = ["Zoë", "Sam"].map((name) => addChild(tab.library, { name }));
  const { id } = rideAs(tab, "one", zoe, sam).match.game.copy;
  tab.ride("unfinished", 3, SHORT, { entrants: [{ child: zoe.id }] });
  tab.ride("practice", Infinity, SHORT, { entrants: [{ child: zoe.id }], practice: true });
  source.removeGame(tab.library.games, id);
  const moved = await openTab();
  await moved.import(tab.exportText());
  for (const { library } of [tab, moved])
    assert.deepEqual(
      [zoe, sam].flatMap((child) => ridesOf(library, child.id).map(({ place }) => place)).sort(),
      [1, 2],
    );
  assert.deepEqual(unclaimed(moved), {});
});

test("a deed is the rider's own, and earns its gift in that game", async () => {
  const tab = await openTab();
  const [zoe, sam] = [addChild(tab.library, {}), addChild(tab.library, {})];
  const course = { finish: 12, hurdles: [2, 3, 8] };
  tab.match.start(
    { riders: [{}, {}], first: 0, course, rails: [1, 1, 4] },
    { entrants: [{ child: zoe.id }, { child: sam.id }] },
  );
  // Zoë clears the double and then the rail at 4. Sam leaps, and loses.
  for (const face of [6, "horseshoe", 4, 1, 6, 1, 4]) tab.match.act({ type: "roll", faces: [face] });
  const [hers, his] = [zoe, sam].map(({ id }) => ridesOf(tab.library, id));
  assert.deepEqual([hers[0].deeds, his[0].deeds], [["double", "high"], ["leap"]]);
  assert.deepEqual(source.giftsFrom(hers, hers[0].game), ["bow", "bells", "flowers"]);
  assert.deepEqual(source.giftsFrom(his, his[0].game), ["bow", "lucky-horseshoe", "flowers"]);
  assert.deepEqual(earningsOf(his).next, { gift: "ball", need: { deed: "ride", times: 2 }, done: 1 });
});

test("the first release's rosettes go to the child of that name and stay through a new name, and the rest can be claimed", async () => {
  const texts = Object.entries(JSON.parse(read("v1/used-storage.json"))).map(([key, text]) => [
    key.split(":")[2],
    text,
  ]);
  const tab = await openTab(new FakeDisk(Object.fromEntries(texts)));
  const [[name, count], [other, otherCount]] = unclaimedOf(tab.library)
    .filter(({ rider }) => typeof rider === "string")
    .map(({ rider, rides }) => [rider, new Set(rides.map(({ game }) => game)).size]);
  const child = addChild(tab.library, { name: ` ${name.toUpperCase()}` });
  assert.deepEqual([rosettes(tab, child), name in unclaimed(tab)], [count, false]);
  changeChild(tab.library, child.id, { name: "Someone else" });
  const [namesake, claimant] = [addChild(tab.library, { name }), addChild(tab.library, {})];
  claim(tab.library, claimant.id, other);
  assert.deepEqual(
    [child, namesake, claimant].map((each) => rosettes(tab, each)),
    [count, 0, otherCount],
  );
  // A claim is for the games so far.
  tab.ride("later", Infinity, { riders: [{ name: other }, { bot: "novice" }] });
  assert.deepEqual([rosettes(tab, claimant), unclaimed(tab)[other]], [otherCount, 1]);
});

test("two tabs lose no change to a child, and cannot both claim a rosette", async () => {
  const one = (await openTab()).ride("nobody's", Infinity, SHORT);
  const other = await openTab(one.disk);
  const [first, second] = [addChild(one.library, { style: { coat: "bay" } }), addChild(other.library, {})];
  changeChild(other.library, first.id, { style: { mane: "curly" } });
  changeChild(one.library, first.id, { ponyName: "Pip" });
  claim(one.library, first.id, "sam");
  claim(other.library, second.id, "sam");
  const { ponyName, style } = other.library.children.get(first.id);
  assert.deepEqual([ponyName, style], ["Pip", { coat: "bay", mane: "curly" }]);
  assert.deepEqual([rosettes(one, first), rosettes(one, second)], [1, 0]);
});

test("two devices that swap exports, twice over, end with the same children and count each game once", async () => {
  const [home, gran] = [await openTab(), await openTab()];
  const zoe = addChild(home.library, { name: "Zoë", style: { coat: "bay", hat: "none" } });
  rideAs(home, "both have it", zoe);
  await gran.import(home.exportText());
  changeChild(home.library, zoe.id, { style: { coat: "grey", hat: "crown" } });
  changeChild(gran.library, zoe.id, { ponyName: "Pip", style: { coat: "black" } });
  rideAs(home, "at home", zoe);
  rideAs(gran, "at Gran's", zoe);
  for (const round of [1, 2]) {
    const [mine, hers] = [home.exportText(), gran.exportText()];
    for (const [tab, text] of [
      [home, hers],
      [gran, mine],
    ]) {
      const report = await tab.import(text);
      const [{ ponyName, style }, ...others] = presentIn(tab.library.children);
      assert.deepEqual([ponyName, style, others, rosettes(tab, zoe)], ["Pip", { coat: "black", hat: "crown" }, [], 3]);
      assert.deepEqual(report.children, { added: 0, updated: round === 1 ? 1 : 0, waiting: 0 });
    }
  }
});

test("a game's bare save takes no rosette from its child, whichever comes first", async () => {
  const tab = await openTab();
  const zoe = addChild(tab.library, {});
  const { save } = rideAs(tab, "saved", zoe).match.game;
  const other = await openTab();
  await other.import(save, tab.exportText());
  await tab.import(save);
  tab.match.load(JSON.stringify({ ...JSON.parse(save), actions: JSON.parse(save).actions.slice(0, -1) }));
  tab.play();
  assert.deepEqual([rosettes(tab, zoe), rosettes(other, zoe), tab.results().length], [1, 1, 1]);
});

test("the stable holds twelve, and one who is removed or finds it full can be put back with all that they had", async () => {
  const [tab, other] = [await openTab(), await openTab()];
  const children = Array.from({ length: 13 }, () => addChild(tab.library, {}));
  assert.equal(children.pop(), undefined);
  const visitor = addChild(other.library, { name: "<b>مريم</b>" });
  rideAs(other, "visitor", visitor);
  rideAs(tab, "first", children[0]);
  assert.deepEqual((await tab.import(other.exportText())).children, { added: 0, updated: 0, waiting: 1 });
  assert.equal(putBackChild(tab.library, visitor.id), false);
  const lobby = new source.Lobby(tab.library);
  source.seatChild(lobby, children[0].id);
  removeChild(tab.library, children[0].id);
  assert.deepEqual([lobby.occasion, unclaimed(tab)], [undefined, { 1: 2 }]);
  assert.equal(putBackChild(tab.library, visitor.id), true);
  removeChild(tab.library, children[1].id);
  putBackChild(tab.library, children[0].id);
  assert.deepEqual([rosettes(tab, visitor), rosettes(tab, children[0])], [1, 1]);
  assert.equal(lobby.occasion.entrants[0].child, children[0].id);
});

test("a damaged child is told of, is kept as text, and costs no other child and no rosette", async () => {
  const damages = [(text) => text.slice(0, 40), () => "null", (text) => text.replace('"version":1', '"version":999')];
  for (const damage of [...damages, (text) => text.replace('"style":{}', '"style":{"coat":7}')]) {
    const tab = await openTab();
    const [zoe, sam] = [addChild(tab.library, {}), addChild(tab.library, {})];
    rideAs(tab, "together", zoe, sam);
    const name = `children/${zoe.id}`;
    tab.disk.write(name, damage(tab.disk.read(name)));
    const later = await openTab(tab.disk);
    assert.deepEqual([rosettes(later, sam), unclaimed(later), later.told], [1, { 0: 1 }, [`unreadable ${name}`]]);
    assert.deepEqual(JSON.parse(later.exportText()).kept, [tab.disk.read(name)]);
  }
});

test("an export with a bad child or occasion names it, and nothing is taken", async () => {
  const tab = await openTab();
  const spoil = (change) => JSON.stringify(JSON.parse(read("v3/export-stable.json"), change));
  const files = [
    [spoil((key, value) => (key === "ponyName" ? 5 : value)), /children\[0\] is not valid: it is not a child/],
    [spoil((key, value) => (key === "entrants" ? "all" : value)), /games\[1\] has the wrong shape/],
  ];
  for (const [text, message] of files) await assert.rejects(tab.import(text), { code: "bad-file", message });
  assert.deepEqual(tab.disk.contents, {});
});

test("the samples of a stable open whole", async () => {
  const [stored, imported] = [await openTab(new FakeDisk(JSON.parse(read("v3/storage-stable.json")))), await openTab()];
  await imported.import(read("v3/export-stable.json"));
  for (const { library, told } of [stored, imported]) {
    const found = library.children.all().map(({ id, name, ponyName, removed, style }) => {
      const rides = ridesOf(library, id);
      return [name, ponyName, removed, style.coat, rides.length, rides.filter(({ event }) => event).length];
    });
    assert.deepEqual(found.sort(), [
      ["", "Comet", true, "black", 0, 0],
      ["Sam", "Toffee", false, "bay", 2, 1],
      ["Zoë", "Pip", false, "white", 4, 3],
    ]);
    assert.deepEqual([source.openPlaces(library), told], [["showground", "countryside"], []]);
  }
});

test("riders who look alike differ in colour and emblem, and the first keeps the look that they chose", () => {
  const style = { coat: "white", tack: "blue", jacket: "blue", emblem: "star" };
  const lineUp = { riders: [{}, {}, {}, {}], [OCCASION]: { entrants: [{ style }, {}, { style }, { style }] } };
  const looks = [0, 1, 2, 3].map((seat) => lookOf(lineUp, seat));
  for (const sign of ["colour", "emblem"]) assert.equal(new Set(looks.map(({ tack }) => tack[sign])).size, 4);
  assert.deepEqual([looks[0].tack, looks[1].coat, looks[3].coat], [LOOKS[1].tack, LOOKS[1].coat, looks[0].coat]);
});

test("the second of two ponies in pink takes a colour far from it", () => {
  const style = { tack: "pink" };
  const lineUp = { riders: [{}, {}], [OCCASION]: { entrants: [{ style }, { style }] } };
  assert.equal(lookOf(lineUp, 1).tack.colour, "#23824a");
});

test("seating a child loses nobody: not a typed name, nor those for whom Pairs has no seat", async () => {
  const { library } = await openTab();
  const lobby = new source.Lobby(library);
  const riders = [{ bot: "novice" }, { name: "Mia" }, { name: "Mum" }, { name: "Dad" }];
  lobby.change({ mode: "pairs", riders: riders.map((rider, pony) => ({ ...rider, pony })) });
  const names = (list) => list.map(({ name }) => name);
  assert.deepEqual(source.firstPerson(lobby), { name: "Mia", pony: 1 });

  source.seatChild(lobby, addChild(library, { name: "Sam" }).id);
  assert.deepEqual(names(lobby.seating.riders), [undefined, "Sam", "Mum", "Dad"]);
  assert.deepEqual(names(library.settings.removedRiders), ["Mia"]);
  source.removeRider(lobby, 0);
  assert.deepEqual(names(lobby.seating.riders), ["Sam", "Mum", "Dad"]);
});

test("a claimed rosette stays claimed when its game is opened again", async () => {
  const tab = await openTab();
  const { save } = tab.ride("claimed", Infinity, { ...SHORT, riders: [{ name: "Gran" }, {}] }).match.game;
  const zoe = addChild(tab.library, { name: "Zoë" });
  claim(tab.library, zoe.id, "gran");
  tab.match.load(save);
  assert.equal(rosettes(tab, zoe), 1);
});
