// Pairs in the page's own code: the choice on the board, hints, the story, practice games and the formats.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FakeDisk, openTab } from "../support/disk.mjs";
import { Game, playUntil, randomDesign, seeded } from "../support/games.mjs";
import { importSource } from "../support/source.mjs";
import { BOXES, viewIn } from "../support/timelines.mjs";

const source = await importSource(
  "pairs",
  ...["modes/choices/prospects", "modes/lessons", "play/practice", "screens/replay/story", "play/story"],
  ...["board/layout/prospects", "board/layout/stance", "board/scene", "storage/links", "platform/venue-names"],
  ...["board/motion/rehearsal", "board/layout/track", "board/camera", "modes/table"],
);
const { outlooksOf, reasonFor, spotAt, prospectAt, stancesOf, stillScene, encode, decode } = source;
const PAIRS = { mode: "pairs", riders: [{}, {}] };
const HURDLES = [2, 7, 10, 16, 21, 24, 30, 31];
const plain = (value) => JSON.parse(JSON.stringify(value));
const sample = (name) => readFileSync(new URL(`../samples/v3/${name}`, import.meta.url), "utf8");

/** Each choice of pony in a game between novices. */
function* choicesIn(setup) {
  const game = new Game({ ...PAIRS, ...setup });
  const full = JSON.parse(game.save()).setup;
  for (let state = game.state(); state.phase !== "over"; state = game.state()) {
    const question = { setup: full, state, legal: game.legal(), preview: (action) => game.preview(action) };
    if (state.phase === "pony") yield { game, state, outlooks: outlooksOf(question) };
    game.act(game.advice("novice"));
  }
}

function storyOf(save) {
  const record = JSON.parse(save);
  const story = new source.Story(record);
  story.moments = [...source.momentsOf(new Game(record.setup), record.actions, source.modeFacts("pairs").die)];
  story.summary = source.summaryOf(story.moments, []);
  return story;
}

test("what is shown of each pony's move is what the move does, on any course", () => {
  const pick = seeded(14);
  for (let trial = 0; trial < 20; trial++)
    for (const { game, state, outlooks } of choicesIn({
      seed: `${trial}`,
      ...randomDesign(pick),
      resetRails: !!pick(4),
    }))
      for (const { action, pony, to, rails, free } of outlooks) {
        game.act(action);
        const after = game.state();
        game.undo();
        assert.deepEqual(after.positions, state.positions.with(pony, to));
        assert.deepEqual(
          after.rails,
          rails.reduce((levels, { hurdle, level }) => levels.with(hurdle, level), state.rails),
        );
        assert.equal(after.phase === "rail", free);
      }
});

test("in every box both landing places are in sight, and a tap on one picks its pony", () => {
  const { setup } = JSON.parse(new Game(PAIRS).save());
  for (const view of BOXES.map((box) => viewIn(box, setup)))
    for (const { state, outlooks } of ["a", "b", "c"].flatMap((seed) => [...choicesIn({ seed })])) {
      const still = stillScene(state, true);
      const scene = { ...still, camera: source.held(source.shotOfWays(still.camera.to, outlooks)) };
      const about = `${view.size.width}×${view.size.height}: ${JSON.stringify(state)}`;
      const { x, y, scale } = view.viewport(scene.camera);
      const { field } = view;
      for (const outlook of outlooks) {
        const spot = spotAt(view.track, outlook.to);
        const [across, down] = [(spot.x - x) * scale - field.x, (spot.y - y) * scale - field.y];
        assert.ok(Math.min(across, down, field.width - across, field.height - down) > 8, about);
        if (outlooks[0].to !== outlooks[1].to) assert.equal(prospectAt(view, scene, outlooks, spot), outlook, about);
      }
    }
});

test("a tap on a pony or on its landing place picks it, and one far from both picks neither", () => {
  const view = viewIn(BOXES[0], JSON.parse(new Game(PAIRS).save()).setup);
  const apart = [..."abcdef"]
    .flatMap((seed) => [...choicesIn({ seed })])
    .filter(({ outlooks: [one, two] }) => Math.abs(one.from - two.from) > 9);
  assert.ok(apart.length > 3);
  for (const { state, outlooks } of apart) {
    const scene = stillScene(state, true);
    const picked = (place) => prospectAt(view, scene, outlooks, place);
    outlooks.forEach(({ to }, index) => {
      const spot = spotAt(view.track, to);
      const { x, y, size } = stancesOf(scene, view)[outlooks[index].pony];
      const [belly, tail] = [
        { x, y: y - 60 },
        { x: x - 80 * size, y: y - 30 },
      ];
      for (const place of [belly, tail, spot]) assert.equal(picked(place), outlooks[index]);
    });
    assert.equal(picked({ x: view.world.x, y: view.world.y }), undefined);
  }
});

test("the two ways take turns, each with a hoofprint for every point, and then both show with none twice", () => {
  const { trailOf, turnAfter, heldTurn } = source;
  const placesOf = (prints) => prints.map(({ at, level }) => `${at} ${level}`);
  let shared = 0;
  for (const { state, outlooks } of choicesIn({ seed: "a" })) {
    const [first, second] = outlooks.map(({ pony }) => pony);
    const turns = [0, 2000, 4000, 6000, 6400].map((ms) => turnAfter(ms, outlooks)?.pony);
    assert.deepEqual(turns, [first, second, first, second, undefined]);
    for (const { pony } of outlooks)
      assert.equal(trailOf(outlooks, heldTurn(pony))?.counted, Number(state.face) || undefined);
    const both = outlooks.flatMap(({ prints }) => placesOf(prints));
    assert.deepEqual(placesOf(trailOf(outlooks)?.prints ?? []).sort(), [...new Set(both)].sort());
    shared += both.length - new Set(both).size;
  }
  assert.ok(shared > 0);
});

test("a hint's reason is true of the champion's pick, and seldom vague", () => {
  const change = ({ rails }, hurdle, state) => rails.find((rail) => rail.hurdle === hurdle).level - state.rails[hurdle];
  const HOLDS = {
    free: (pick, other) => pick.free && !other.free,
    lowers: (pick, _, ...rail) => change(pick, ...rail) < 0,
    raises: (pick, _, ...rail) => change(pick, ...rail) > 0,
    sparesOwn: (_, other, ...rail) => change(other, ...rail) > 0,
    deniesRival: (_, other, ...rail) => change(other, ...rail) < 0,
    higher: (pick, other) => pick.jumps[0].level > other.jumps[0].level,
    jumps: (pick, other) => pick.jumps.length > 0 && !other.jumps.length,
    thrifty: (pick, other) => pick.lost < other.lost,
    farther: (pick, other) => pick.to - pick.from > other.to - other.from,
    ready: (pick, _, hurdle) => pick.to === HURDLES[hurdle],
    subtle: (_pick, _other, hurdle) => hurdle === undefined,
  };
  const kinds = [];
  for (let seed = 0; seed < 20; seed++)
    for (const { game, state, outlooks } of choicesIn({ seed: `${seed}` })) {
      const [pick, other] = game.advice().pony ? outlooks.toReversed() : outlooks;
      const { kind, hurdle } = reasonFor(pick, other, state, HURDLES);
      assert.ok(HOLDS[kind](pick, other, hurdle, state), `${kind}: ${JSON.stringify(state)}`);
      kinds.push(kind);
    }
  assert.deepEqual(new Set(kinds), new Set(Object.keys(HOLDS)));
  assert.ok(kinds.filter((kind) => kind === "subtle").length < kinds.length / 6);
});

test("the lessons show the rails and the win that they speak of", () => {
  const ends = source.TEACHING.pairs.lessons.map(({ setup, before, shown }) => {
    const game = new Game({ ...PAIRS, first: 0, ...setup });
    for (const action of [...before, ...shown]) game.act(action);
    return game.state();
  });
  assert.deepEqual([ends[3].rails[0], ends[4].rails[0], ends[5].winners], [1, 4, [0]]);
});

test("the story marks a person's three costliest choices, and a computer's only where no person rode", () => {
  const seatsOf = (story) => story.costliest.map(({ step }) => story.steps[step].before.rider);
  const people = storyOf(playUntil(PAIRS).save);
  const costs = people.moments.flatMap(({ choice }) => choice?.cost ?? []).sort((one, other) => other - one);
  assert.deepEqual(
    people.costliest.map(({ cost }) => cost),
    costs.slice(0, 3),
  );
  const [computer, person] = [{ bot: "novice" }, {}];
  assert.deepEqual(seatsOf(storyOf(playUntil({ ...PAIRS, riders: [computer, person] }).save)), [1, 1, 1]);
  assert.deepEqual(seatsOf(storyOf(playUntil({ ...PAIRS, riders: [computer, computer] }).save)), seatsOf(people));
});

test("the costs that the story tells add up to about the games that the novice loses by them", () => {
  const games = 200;
  let cost = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = new Game({ ...PAIRS, seed: `${seed}`, first: seed % 2 });
    for (let state = game.state(); state.phase !== "over"; state = game.state()) {
      const chooses = state.rider === 0 && state.phase !== "roll";
      if (chooses) cost += game.odds().win[0];
      game.act(game.advice(chooses ? "novice" : "champion"));
      if (chooses) cost -= game.odds().win[0];
    }
  }
  // Against the champion the novice wins 24 games in 100, where the champion would win 50.
  assert.ok(Math.abs(cost / games - 0.26) < 0.05, `${cost / games}`);
});

test("a practice game begins at the choice, leaves the original alone, and earns nothing even if it ends alike", async () => {
  const occasion = { venue: "seaside", event: "cup" };
  const tab = (await openTab()).ride("again", Infinity, { ...PAIRS, riders: [{}, { bot: "novice" }] }, occasion);
  const { games } = tab.library;
  const { copy, steps } = tab.match.game;
  const original = plain(games.entries.get(copy.id));
  for (const seat of [0, 1]) {
    const step = steps.findLast(({ before }) => before.phase === "pony" && before.rider === seat);
    assert.ok(tab.match.resume(source.shelvePractice(games, copy.record, step, occasion)));
    const { match } = await openTab(tab.disk);
    assert.deepEqual([match.game.state, match.seat()], [step.before, "here"]);
    assert.deepEqual(plain(match.game.copy.occasion), { venue: "seaside", practice: true });
    assert.deepEqual(tab.play().match.game.copy.record.actions, copy.record.actions);
  }
  const elsewhere = await openTab();
  await elsewhere.import(tab.exportText());
  for (const each of [tab, elsewhere]) assert.deepEqual([each.saves().length, each.results().length], [3, 1]);
  assert.deepEqual(plain(games.entries.get(copy.id)), original);
});

test("a link carries the venue and the looks but never a child, and is of version 1 without them", () => {
  const record = JSON.parse(playUntil({}).save);
  const style = { coat: "bay" };
  const entrants = [{ child: "secret", ponyName: "Secret", style }, { child: "secret" }];
  const link = encode({ record, occasion: { venue: "castle", entrants, event: "cup" } });
  assert.match(link, /^d2/);
  assert.deepEqual(plain(decode(link, 20_000).occasion), { venue: "castle", entrants: [{ style }, {}] });
  assert.equal(encode({ record, occasion: { entrants: [{ child: "secret", style: {} }] } }), encode({ record }));
  assert.match(encode({ record }), /^d1/);
});

test("a venue keeps its number in a link", () => {
  assert.deepEqual(
    source.VENUE_NAMES.slice(0, 6),
    "showground countryside seaside mountains castle stadium".split(" "),
  );
});

test("only what holds Pairs takes a higher version", async () => {
  const tab = (await openTab()).ride("race");
  const versions = () => [
    JSON.parse(tab.exportText()).version,
    JSON.parse(tab.disk.read(`games/${tab.match.game.copy.id}`)).version,
  ];
  assert.deepEqual(versions(), [1, 1]);
  tab.ride("pairs", 9, PAIRS);
  assert.deepEqual(versions(), [3, 2]);
});

test("the samples of a save, links, storage and an export with Pairs still open", async () => {
  const save = sample("game-pairs.json").trim();
  assert.equal(Game.load(save).save(), save);
  for (const [code, meaning] of Object.entries(JSON.parse(sample("links.json"))))
    assert.deepEqual(plain(decode(code, 20_000)), meaning);
  const [stored, imported] = [await openTab(new FakeDisk(JSON.parse(sample("storage-pairs.json")))), await openTab()];
  await imported.import(sample("export-pairs.json"));
  for (const tab of [stored, imported])
    assert.deepEqual(
      [tab.saves().length, tab.saves().includes(save), tab.results().length, tab.told],
      [2, true, 1, []],
    );
  assert.deepEqual([stored.match.game.state.phase, stored.library.settings.seating.mode], ["pony", "pairs"]);
});
