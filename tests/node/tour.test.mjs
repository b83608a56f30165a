import assert from "node:assert/strict";
import { test } from "node:test";
import { openTab, source } from "../support/disk.mjs";

const { addChild, allRides, earningsOf, entrantsFor, EVENT_NAMES, gameOf, nextEvent, openPlaces, ridesOf } = source;
const PLACES = ["showground", "countryside", "seaside", "mountains", "castle", "stadium"];

function rideEvent(tab, name, party, seed = name) {
  const { setup, occasion } = gameOf(name, entrantsFor(allRides(tab.library), party, name), [], "ie");
  return tab.ride(seed, Infinity, setup, occasion).match.game;
}

test("the whole Tour is ridden in order, and two finishes open the next place, won or lost", async () => {
  const tab = await openTab();
  const zoe = addChild(tab.library, { name: "Zoë" });
  const games = EVENT_NAMES.map((name, index) => {
    assert.equal(nextEvent(allRides(tab.library), [zoe]), name);
    assert.deepEqual(openPlaces(tab.library, [zoe.id]), PLACES.slice(0, Math.floor(index / 2) + 1));
    return rideEvent(tab, name, [zoe]);
  });
  const rides = ridesOf(tab.library, zoe.id);
  assert.deepEqual(
    rides.map(({ venue }) => venue),
    PLACES.flatMap((place) => [place, place]),
  );
  assert.ok(rides.some(({ place }) => place > 1));
  assert.deepEqual([...new Set(rides.map(({ mode }) => mode))], ["race", "steeple", "show", "pairs", "team"]);
  assert.deepEqual([games.at(-1).setup.team.banner, nextEvent(rides, [zoe])], ["ie", undefined]);
  assert.deepEqual(
    earningsOf(rides).toCome.filter(({ need }) => need.venue),
    [],
  );
});

test("an event ridden again, or left unfinished, opens nothing", async () => {
  const tab = await openTab();
  const zoe = addChild(tab.library, {});
  for (const seed of ["once", "twice"]) rideEvent(tab, "first-jumps", [zoe], seed);
  const { setup, occasion } = gameOf("moving-rails", [zoe], []);
  tab.ride("left", 5, setup, occasion);
  assert.deepEqual(openPlaces(tab.library), ["showground"]);
  tab.library.changeSettings({ allOpen: true });
  assert.deepEqual(openPlaces(tab.library), PLACES);
});

test("an event counts for each who rides it, and where Pairs has too few seats the others go next", async () => {
  const tab = await openTab();
  const [zoe, sam, kim, baby] = ["Zoë", "Sam", "Kim", "Bo"].map((name) => addChild(tab.library, { name }));
  const party = [zoe, sam, kim];
  const names = (game) => game.setup.riders.map(({ name, bot }) => name ?? bot);
  for (const name of EVENT_NAMES.slice(0, 2))
    assert.deepEqual(names(rideEvent(tab, name, party)), ["Zoë", "Sam", "Kim"]);
  assert.deepEqual(
    [kim, baby].map(({ id }) => openPlaces(tab.library, [id]).length),
    [2, 1],
  );
  assert.deepEqual(names(rideEvent(tab, "two-ponies", party)), ["Zoë", "Sam"]);
  assert.deepEqual(names(rideEvent(tab, "two-ponies", party)), ["Zoë", "Kim"]);
  assert.deepEqual(
    source.groupOf(tab.library, [], allRides(tab.library)).map(({ name }) => name),
    ["Zoë", "Kim"],
  );
});

test("every gift can be earned, and none is ever lost", async () => {
  const tab = await openTab();
  const [zoe, sam] = [addChild(tab.library, {}), addChild(tab.library, {})];
  let earned = [];
  for (let game = 0; earned.length < source.GIFT_NAMES.length; game++) {
    assert.ok(game < 120, `still to come: ${source.GIFT_NAMES.filter((gift) => !earned.includes(gift))}`);
    rideEvent(tab, EVENT_NAMES[game % EVENT_NAMES.length], game % 5 ? [zoe] : [zoe, sam], `game ${game}`);
    const now = earningsOf(ridesOf(tab.library, zoe.id)).earned;
    assert.deepEqual(
      earned.filter((gift) => !now.includes(gift)),
      [],
    );
    earned = now;
  }
  assert.ok(earned.length >= 24);
});
