// Playing from several devices: what a family does at a party.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { source } from "../support/device.mjs";
import { FakeDisk } from "../support/disk.mjs";
import { assertLevel, gather, SHORT, TWO } from "../support/family.mjs";
import { Game, inPhase } from "../support/games.mjs";

const { COMPUTER, ON_OFFER } = source;
const ROLL = { type: "roll" };
const lengthOf = ({ record }) => record.actions.length;
const setupOf = ({ save }) => JSON.parse(save).setup;

test("each device rides its own seat with the game's die, and both hear of every action", async (context) => {
  const family = gather(context);
  const { host, guest, all } = await family.seat();
  assert.deepEqual([host.seats, guest.seats.toReversed()], [["here", "elsewhere"], host.seats]);
  assert.throws(() => guest.match.act(ROLL), { code: "not-your-turn" });
  assert.throws(() => host.match.act({ type: "roll", faces: [6] }), { code: "bad-action" });
  await family.ride(all);
  assertLevel(all);
  assert.deepEqual(guest.events, host.events);
  assert.deepEqual([guest.events.length, guest.events.at(-1)], [lengthOf(guest) + 1, "finish"]);
});

test("only seats of an unfinished game can be offered, and nothing is contacted before", async (context) => {
  const family = gather(context);
  const { match, parties } = family.open();
  assert.throws(() => source.invite(parties, [1]), { code: "no-game" });
  match.start(TWO);
  for (const seats of [undefined, 1, "1", [], [2], [-1], [0.5], ["1"], [null], Array(1)])
    assert.throws(() => source.invite(parties, seats), { code: "bad-argument", field: "seats" });
  while (match.unfinished) match.act(match.advice("novice"));
  assert.throws(() => source.invite(parties, [1]), { code: "game-over" });
  await family.wait();
  assert.deepEqual([family.relay.connections.size, family.relay.log], [0, []]);
});

test("two who are never there together finish a game, whose computer riders either of them plays", async (context) => {
  const family = gather(context);
  const riders = [{}, { bot: "champion" }, {}, { bot: "novice" }];
  const { all } = await family.seat({ ...TWO, mode: "show", riders }, [2]);
  const disks = all.map(({ disk }) => disk);
  for (const device of all) family.shut(device);
  const records = [];
  for (let [visit, over] = [0, 0]; over < 2; visit++) {
    assert.ok(visit < 100);
    const device = family.open({ disk: disks[visit % 2] });
    do await family.wait(200);
    while (device.move() || (device.match.unfinished && device.match.seat() === "computer"));
    over += Number(!device.match.unfinished);
    records[visit % 2] = device.record;
    family.shut(device);
  }
  assert.deepEqual(records[0], records[1]);
});

test("a slow champion at a party is waited for, and chooses as a quick one does", async (context) => {
  const family = gather(context);
  const choice = { type: "set-rail", hurdle: 5, level: 2 };
  const moment = inPhase({ riders: [{ bot: "champion" }, { bot: "champion" }], rails: Array(8).fill(1) }, "rail");
  const device = family.open({ advice: () => new Promise((resolve) => setTimeout(resolve, 60_000, choice)) });
  device.match.load(moment.save);
  source.invite(device.parties, [1 - moment.state.rider]);
  device.turns.carryOn();
  const before = lengthOf(device);
  await family.wait(59_000, 500);
  assert.equal(lengthOf(device), before);
  await family.wait(2000);
  assert.deepEqual(device.record.actions[before], choice);
});

test("of two who take a seat at once, one gets it and the other is told", async (context) => {
  const family = gather(context);
  const host = family.open();
  const secret = host.host(TWO, [1]);
  const guests = [family.open(), family.open()];
  const ledger = await family.during(guests[0].look(secret));
  for (const guest of guests) assert.ok(await guest.join(secret, { ledger }));
  await family.wait();
  const outcomes = guests.map(({ seats, news }) => [seats[1], ...news]).sort();
  assert.deepEqual(outcomes, [["elsewhere", "taken-first"], ["here"]]);
  await family.ride([host, ...guests]);
  assertLevel([host, ...guests]);
});

test("an earlier claim that comes late does not undo what has been ridden since", async (context) => {
  const family = gather(context);
  const [host, early, late] = [family.open(), family.open(), family.open()];
  const secret = host.host(TWO, [1]);
  const ledger = await family.during(early.look(secret));
  early.line.cut = true;
  await early.join(secret, { ledger });
  host.move();
  await family.wait();
  await family.during(late.join(secret));
  await family.ride([host, late], () => lengthOf(host) > 5 && lengthOf(late) === lengthOf(host));
  const ridden = host.record;
  early.line.cut = false;
  await family.wait(12_000, 200);
  assertLevel([{ record: ridden }, host, late, early]);
  assert.deepEqual([late.seats[1], early.news], ["here", ["taken-first"]]);
});

test("a choice is taken back on every device, unless another has thrown meanwhile", async (context) => {
  const family = gather(context);
  const moment = inPhase({ rails: Array(8).fill(1), first: 0 }, "rail");
  const { all } = await family.seat(setupOf(moment));
  await family.ride(all, () => all.every(({ match }) => match.game.save === moment.save));
  const [chooser, other] = moment.state.rider ? all.toReversed() : all;
  const before = lengthOf(other);
  const chooseAndWait = () => chooser.move() && family.wait(500);
  await chooseAndWait();
  assert.deepEqual([other.turns.takeBack(), chooser.turns.takeBack()], [false, true]);
  await family.wait();
  assert.deepEqual([lengthOf(other), other.events.at(-1)], [before, "take-back"]);
  await chooseAndWait();
  assert.deepEqual([chooser.turns.takeBack(), other.move()], [true, true]);
  await family.wait();
  assertLevel(all);
  assert.equal(lengthOf(chooser), before + 2);
});

test("a seat is handed to the computer, to another device and back", async (context) => {
  const family = gather(context);
  const { host, guest, secret } = await family.seat({ ...TWO, course: undefined });
  host.parties.change((party) => party.handOver(1, COMPUTER));
  await family.ride([host], () => host.match.game.state.turns[1] >= 2);
  assert.deepEqual([guest.seats, guest.news], [["elsewhere", "computer"], ["handed-over"]]);
  source.invite(host.parties, [1]);
  await family.wait();
  const third = family.open();
  await family.during(third.join(secret));
  assert.deepEqual([third.seats[1], guest.seats[1]], ["here", "elsewhere"]);
  third.parties.change((party) => party.handOver(1, ON_OFFER));
  await family.wait();
  source.takeSeat(guest.parties, 1, {});
  await family.ride([host, guest, third]);
  assertLevel([host, guest, third]);
  assert.deepEqual([third.news, guest.seats[1]], [[], "here"]);
});

test("a rematch needs no link, two who ask at once agree, and one who slept still gets the end", async (context) => {
  const family = gather(context);
  const { host, guest, all } = await family.seat({ ...TWO, riders: [{}, {}, {}] }, [1, 2], { prizeGivingMs: 5000 });
  const [, , sleeper] = all;
  family.shut(sleeper);
  host.parties.change((party) => party.handOver(2, COMPUTER));
  await family.ride([host, guest]);
  const first = host.record;
  for (const device of [host, guest]) device.parties.rematch();
  await family.wait();
  assert.notEqual(host.record.setup.seed, first.setup.seed);
  const woken = family.open({ disk: sleeper.disk, prizeGivingMs: 5000 });
  await family.wait(1000);
  assert.deepEqual([woken.record, woken.events.at(-1)], [first, "finish"]);
  await family.wait(5000);
  await family.ride([host, guest, woken]);
  assertLevel([host, guest, woken]);
  assert.notDeepEqual(host.record, first);
  for (const { library, parties } of [host, guest, woken])
    assert.deepEqual([library.games.all().filter(({ result }) => result).length, parties.entries.ids().length], [2, 1]);
});

test("a closed party leaves each device its game, even one that was away, and one message on the relay", async (context) => {
  const family = gather(context);
  const { host, guest, all } = await family.seat();
  await family.ride(all, () => lengthOf(guest) === 2);
  family.shut(guest);
  host.line.cut = true;
  host.parties.change((party) => party.close());
  assert.deepEqual(host.seats, ["here", "here"]);
  const again = family.reopen(host);
  await family.wait();
  const back = family.open({ disk: guest.disk });
  await family.wait();
  assertLevel([again, back]);
  assert.deepEqual(
    [back.news, back.seats, back.match.atParty, again.match.atParty],
    [["closed"], ["here", "here"], false, false],
  );
  assert.deepEqual([family.relay.retained.size, family.relay.connections.size], [1, 0]);
});

test("two tabs of one device are one rider, with or without the relay", async (context) => {
  const family = gather(context);
  const { host, guest } = await family.seat();
  const tab = family.open({ disk: host.disk });
  await family.wait();
  for (const { match } of [host, tab]) match.act(ROLL);
  await family.wait();
  assert.deepEqual([host, tab, guest].map(lengthOf), [1, 1, 1]);
  await family.ride([guest], () => host.match.seat() === "here");
  tab.line.cut = true;
  host.move();
  tab.turns.catchUp();
  assertLevel([host, tab]);
  tab.line.cut = false;
  await family.ride([tab, guest, host]);
  guest.parties.rematch();
  await family.wait();
  await family.ride([host, guest, tab]);
  assertLevel([host, tab, guest]);
  assert.deepEqual([host.library.games.all().length, host.parties.entries.ids().length], [2, 1]);
});

test("actions that come during an animation wait for it, and are then shown one by one", async (context) => {
  const family = gather(context);
  const { host, guest } = await family.seat(
    { ...TWO, mode: "steeple", course: undefined, riders: [{}, {}, {}, {}] },
    [3],
  );
  const shown = [];
  guest.audience.showStep = ({ index }) => new Promise((resolve) => shown.push(index) && setTimeout(resolve, 1000));
  await family.ride([host], () => lengthOf(host) === 3);
  await family.wait();
  const stored = guest.library.games.copy(guest.match.game.copy.id).record;
  assert.deepEqual([shown, stored], [[0], host.record]);
  await family.wait(3000, 100);
  assert.deepEqual([shown, guest.turns.personsTurn], [[0, 1, 2], true]);
});

test("looks travel, children and names stay at home, and each child earns at home", async (context) => {
  const family = gather(context);
  const [host, guest] = [family.open(), family.open()];
  const zoe = source.addChild(host.library, { name: "Zoë", ponyName: "Comet", style: { coat: "bay" } });
  const sam = source.addChild(guest.library, { name: "Sam", ponyName: "Pip", style: { coat: "grey" } });
  guest.match.start({ riders: [{}, {}], seed: "mine" });
  guest.match.act(ROLL);
  const setup = { ...TWO, riders: [{ name: "Zoë" }, { bot: "novice" }] };
  const secret = host.host(setup, [1], { occasion: { venue: "castle", entrants: [{ child: zoe.id }, {}] } });
  await family.during(guest.join(secret, { entrant: { child: sam.id } }));
  await family.ride([host, guest]);
  assert.deepEqual(JSON.parse(JSON.stringify([host, guest].map(({ match }) => match.game.copy.occasion))), [
    { venue: "castle", entrants: [{ child: zoe.id }, { style: { coat: "grey" } }] },
    { venue: "castle", entrants: [{ style: { coat: "bay" } }, { child: sam.id }] },
  ]);
  const seal = new source.Seal(secret);
  const said = JSON.stringify(family.relay.log.map(({ payload }) => seal.open(payload)));
  for (const word of ["Zoë", "Comet", "Sam", "Pip", zoe.id, sam.id]) assert.ok(!said.includes(word), word);
  const earners = ({ library }) => source.allRides(library).map(({ child }) => child);
  assert.deepEqual([earners(host), earners(guest)], [[zoe.id], [sam.id]]);
  assert.deepEqual([guest.record.actions, guest.library.games.all().length], [host.record.actions, 2]);
  assert.deepEqual(host.record.setup.riders, [{ name: "Zoë", pony: 0 }, { pony: 1 }]);
  assert.ok(!source.exportText(host.library).includes(secret));

  const named = host.host(setup, [1], { occasion: { entrants: [{ child: zoe.id }] }, named: true });
  await family.during(guest.join(named));
  assertLevel([host, guest]);
  assert.equal(guest.match.game.copy.occasion.entrants[0].ponyName, "Comet");
});

test("a game that is left hangs up, and catches up when it is resumed", async (context) => {
  const family = gather(context);
  const { host, guest, all } = await family.seat();
  const { id } = guest.match.game.copy;
  guest.match.start({ riders: [{}, {}], course: SHORT });
  host.move();
  await family.wait();
  assert.deepEqual([family.relay.connections.size, host.parties.party.channel.present], [1, []]);
  guest.match.resume(id);
  await family.wait();
  assertLevel(all);
  assert.deepEqual(host.parties.party.channel.present, [guest.parties.party.place.device]);
});

test("a loaded file cannot move for another device", async (context) => {
  const family = gather(context);
  const { host, guest, all } = await family.seat({ ...TWO, first: 1 });
  for (const count of [1, 3]) {
    const game = Game.load(host.match.game.save);
    for (let made = 0; made < count; made++) game.act(game.advice("novice"));
    host.match.load(game.save());
    await family.wait();
    assertLevel(all);
    assert.equal(lengthOf(guest), 0);
  }
});

test("the sample of a stored party goes on where it was left, and its link still names it", async (context) => {
  const family = gather(context);
  const { link, texts } = JSON.parse(readFileSync(new URL("../samples/v3/party.json", import.meta.url), "utf8"));
  const device = family.open({ disk: new FakeDisk(texts) });
  const { place, standing } = device.parties.party;
  assert.deepEqual([source.secretIn(link), device.seats], [place.secret, ["elsewhere", "here", "computer"]]);
  assert.deepEqual([standing.record, lengthOf(device)], [device.record, 9]);
  assert.throws(() => source.secretIn(link.slice(0, -3)), { code: "cut-link" });
  assert.throws(() => source.secretIn(link.replace(place.secret, `0${place.secret.slice(0, -1)}`)), {
    code: "bad-link",
  });
});
