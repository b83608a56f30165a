// A party's protocol, against a relay that does everything wrong and a sender who means harm.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { source } from "../support/device.mjs";
import { assertLevel, gather, SHORT, TWO } from "../support/family.mjs";
import { seeded } from "../support/games.mjs";

const { COMPUTER, merge, modeFacts, modes, ON_OFFER, Seal, standingOf } = source;
/** More with `SEEDS=200 node --test tests/node/party-faults.test.mjs`. */
const SEEDS = Number(process.env.SEEDS ?? 2);

/** Does one thing that a relay, a network or a person might. */
function meddle(family, all, pick) {
  const { relay } = family;
  const at = pick(all.length);
  const device = all[at];
  const seat = pick(device.seats.length);
  const member = device.parties.party.isMember;
  [
    () => relay.restart(),
    () => relay.retained.clear(),
    () => relay.drop([...relay.connections][pick(4)]),
    () => all.splice(at, 1, family.reopen(device)),
    () => Object.assign(device.line, { cut: !device.line.cut }),
    () => member && device.parties.change((party) => party.handOver(seat, COMPUTER)),
    () => member && source.takeSeat(device.parties, seat, {}),
    () => relay.log.length && relay.publish(...Object.values(relay.log[pick(relay.log.length)])),
  ][pick(8)]();
}

for (const mode of modes()) {
  for (let seed = 0; seed < SEEDS; seed++) {
    test(`${mode}, seed ${seed}: all reach one game, whatever is lost, repeated, late or forgotten`, async (context) => {
      const family = gather(context, seed);
      const pick = seeded(seed * 31 + mode.length);
      family.relay.faults = { lost: 15, repeated: 15, late: 600 };
      const riders = [{}, {}, seed % 2 ? {} : { bot: "novice" }, {}].slice(0, modeFacts(mode).maxRiders);
      const offered = [...riders.keys()].filter((seat) => seat && !riders[seat].bot);
      const course = mode === "steeple" ? { finish: 24, hurdles: [8] } : SHORT;
      const rails = mode === "steeple" ? undefined : [1, 2];
      const { all } = await family.seat({ mode, riders, course, rails, first: 0, seed: `${seed}` }, offered);
      for (let turn = 0; turn < 60 && all.some(({ match }) => match.unfinished); turn++) {
        for (const device of all) {
          device.move((legal) => legal[pick(legal.length)]);
          if (!pick(3)) device.turns.takeBack();
        }
        if (!pick(3)) meddle(family, all, pick);
        await family.wait(800, 200);
      }
      for (const { line } of all) line.cut = false;
      const level = () => all.every(({ match }) => !match.unfinished && match.game.save === all[0].match.game.save);
      for (let turn = 0; !level(); turn++) {
        assert.ok(turn < 2000, "the game is stuck");
        for (const device of all) device.move();
        await family.wait(800, 200);
      }
      family.relay.faults = { lost: 0, repeated: 0, late: 0 };
      await family.wait(32_000, 500);
      assertLevel(all);
      for (const { parties, library, match, record } of all) {
        assert.equal(JSON.stringify(parties.party.ledger), JSON.stringify(all[0].parties.party.ledger));
        assert.deepEqual([library.games.all().length, library.games.copy(match.game.copy.id).record], [1, record]);
      }
      for (const seat of riders.keys()) assert.ok(all.filter(({ seats }) => seats[seat] === "here").length <= 1);
    });
  }
}

test("merging ledgers in any order, and again, comes to the same", async (context) => {
  const family = gather(context);
  const { host, guest, all, secret } = await family.seat();
  await family.ride(all);
  guest.parties.change((party) => party.handOver(1, COMPUTER));
  for (const { parties } of all) parties.rematch();
  await family.wait();
  host.parties.change((party) => party.close());
  await family.wait();
  const ledgers = family.relay.log.flatMap(({ payload }) => new Seal(secret).open(payload)?.ledger ?? []);
  const pick = seeded(5);
  for (let trial = 0; trial < 200; trial++) {
    const [one, two, three] = [0, 1, 2].map(() => ledgers[ledgers.length - 1 - pick(trial % 2 ? 8 : ledgers.length)]);
    const merged = merge(merge(one, two), three);
    assert.deepEqual(merge(three, merge(two, one)), merged);
    assert.deepEqual(merge(merge(one, three), two), merged);
    assert.equal(merge(merged, two), merged);
  }
});

test("noise, repeats, huge and malformed messages, a newer version and forbidden notes change nothing", async (context) => {
  const family = gather(context);
  const { host, guest, all, secret } = await family.seat();
  await family.ride(all, () => guest.record.actions.length >= 2 && guest.match.seat() === "elsewhere");
  const seal = new Seal(secret);
  const { ledger, standing } = host.parties.party;
  const { terms, lineUp, notes } = ledger;
  const [hostId, guestId] = all.map(({ parties }) => parties.party.place.device);
  const look = () =>
    all.map(({ record, seats, events, news, cheers }) => structuredClone([record, seats, events, news, cheers]));
  const before = look();
  const withNote = (note) => ({
    ...ledger,
    notes: [...notes, { at: notes.at(-1).at + 1, on: standing.moment, ...note }],
  });
  const seatNote = (by, to, more) =>
    withNote({ by, on: standing.seatMoments[0], did: { type: "seat", seat: 0, to, ...more } });
  const ledgers = [
    ...[1, "text", [], {}, { ...ledger, notes: 5 }, { ...ledger, notes: [null] }, { ...ledger, closed: "yes" }],
    withNote({ by: guestId }),
    withNote({ by: "stranger" }),
    withNote({ by: hostId, on: "earlier" }),
    withNote({ by: hostId, at: Number.MAX_SAFE_INTEGER }),
    ...[{ type: "roll", faces: [6] }, { type: "wait" }, { type: "win" }, { type: "take-back" }, null, 7].map((did) =>
      withNote({ by: hostId, did }),
    ),
    seatNote("stranger", "stranger"),
    seatNote("stranger", COMPUTER),
    seatNote("stranger", ON_OFFER),
    seatNote(guestId, "stranger"),
    seatNote(guestId, guestId, { seat: 9 }),
    seatNote(guestId, guestId, { guise: { style: { coat: {} } } }),
    seatNote(guestId, guestId, { guise: { style: { coat: "x".repeat(2000) } } }),
    { ...withNote({ by: hostId }), terms: { ...terms, host: guestId } },
    { ...ledger, terms: { ...terms, record: { ...terms.record, setup: { ...terms.record.setup, seed: "luckier" } } } },
    { ...ledger, round: 1, notes: [] },
    { ...ledger, round: 1, notes: [], lineUp: { ...lineUp, before: standing.record.actions } },
    { ...ledger, lineUp: { ...lineUp, holders: [guestId, guestId] } },
    { ...ledger, lineUp: { ...lineUp, holders: ["00000000", "00000000"] } },
    { ...ledger, lineUp: { ...lineUp, holders: [] } },
    { ...withNote({ by: hostId }), padding: "x".repeat(140_000) },
  ];
  const beats = [5, {}, { device: guestId, visit: "aaaaaaaa", count: 1, has: "", hears: [], cheer: "heart" }];
  const allowed = { version: 1, ledger: withNote({ by: hostId }) };
  const altered = seal.close(allowed);
  altered[40] ^= 1;
  const payloads = [
    ...[0, 1, 24, 40, 500, 300_000].map((size) => randomBytes(size)),
    new TextEncoder().encode(JSON.stringify(allowed)),
    new Seal("x".repeat(24)).close(allowed),
    altered,
    ...family.relay.log.map(({ payload }) => payload),
    ...[null, 1, [], {}, { ...allowed, version: 0 }, { version: 1, gone: {} }].map((message) => seal.close(message)),
    ...ledgers.map((ledger) => seal.close({ version: 1, ledger })),
    ...beats.map((beat) => seal.close({ version: 1, beat })),
  ];
  const send = (payload) => family.relay.publish(`${seal.topic}/stranger`, payload, true);
  for (const [index, payload] of payloads.entries()) {
    send(payload);
    await family.wait(20, 10);
    assert.deepEqual(look(), before, `message ${index} of ${payloads.length}`);
  }
  assert.equal(host.parties.channel.newer, false);
  send(seal.close({ ...allowed, version: 2 }));
  await family.wait();
  assert.deepEqual([look(), host.parties.channel.newer], [before, true]);
  // Each of those was a step from a note that does count.
  assert.equal(standingOf(allowed.ledger).record.actions.length, standing.record.actions.length + 1);
  await family.ride(all);
  assertLevel(all);
});

test("the relay is given no secret and no plain text, and each party has a topic of its own", async (context) => {
  const family = gather(context);
  const parties = [await family.seat(), await family.seat()];
  const { log } = family.relay;
  const seen = log.map(({ topic, payload }) => topic + Buffer.from(payload).toString("latin1")).join();
  for (const word of ["riders", "version", "party", ...parties.map(({ secret }) => secret)])
    assert.ok(!seen.includes(word));
  for (const { topic, retain } of log)
    assert.match(topic, retain ? /^derby-days\/[\da-f]{32}\/[a-z\d]{8}$/ : /^derby-days\/[\da-f]{32}\/live$/);
  assert.equal(new Set(log.map(({ topic }) => topic.split("/")[1])).size, 2);
});

test("any one device restores a relay that has forgotten, even if it was not told", async (context) => {
  const family = gather(context);
  const { host, guest, all, secret } = await family.seat();
  await family.ride(all, () => all.every(({ record }) => record.actions.length === 3));
  const { record } = host;
  family.shut(host);
  for (const forget of [() => family.relay.restart(), () => family.relay.retained.clear()]) {
    forget();
    await family.wait(21_000, 250);
    guest.line.cut = true;
    assert.deepEqual(standingOf(await family.during(family.open().look(secret))).record, record);
    guest.line.cut = false;
  }
});

test("a connection that has died in silence is noticed, and a refusal is told from no answer", async (context) => {
  const family = gather(context);
  const { host, guest, all } = await family.seat(TWO);
  const { channel } = guest.parties;
  assert.deepEqual([channel.status, channel.present.length], ["online", 1]);
  guest.line.cut = true;
  host.move();
  await family.wait(60_000, 500);
  assert.deepEqual([channel.status, channel.present, host.parties.channel.present], ["unreachable", [], []]);
  family.relay.mood = "refusing";
  await family.wait(11_000, 500);
  assert.equal(channel.status, "refused");
  [family.relay.mood, guest.line.cut] = ["up", false];
  channel.wake();
  await family.wait();
  assertLevel(all);
  assert.deepEqual([channel.status, channel.present.length], ["online", 1]);
});

test("a cheer is heard once, and neither it nor its sender's presence can be played back tomorrow", async (context) => {
  const family = gather(context);
  const { host, guest } = await family.seat();
  family.relay.faults.repeated = 100;
  host.parties.channel.cheer("star");
  await family.wait();
  assert.deepEqual([guest.cheers, host.cheers], [["star"], []]);
  family.shut(host);
  const tomorrow = family.reopen(guest);
  await family.wait();
  for (const { topic, payload } of family.relay.log.slice(0, -8)) family.relay.publish(topic, payload);
  await family.wait();
  assert.deepEqual([tomorrow.cheers, tomorrow.parties.channel.present], [[], []]);
});

test("at rest a device sends two messages each twenty seconds", async (context) => {
  const family = gather(context);
  await family.seat();
  await family.wait(1000);
  family.relay.log.length = 0;
  await family.wait(60_000, 100);
  assert.equal(family.relay.log.length, 2 * 2 * 3);
});
