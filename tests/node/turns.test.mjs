// The match and the flow of turns, with no screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { openTab, source } from "../support/disk.mjs";
import { findMoment, Game, inPhase, MODES, playUntil } from "../support/games.mjs";

const PEOPLE = { riders: [{}, {}], first: 0, seed: "people" };
const AGAINST_COMPUTER = { ...PEOPLE, riders: [{}, { bot: "novice" }] };
const byHand = (face) => ({ type: "roll", faces: [face] });

/** A tab with a flow of turns, whose audience shows each step at once unless `slow` is set. */
async function watched(context, disk, surroundings = {}) {
  if (!disk) context.mock.timers.enable({ apis: ["setTimeout"] });
  const tab = await openTab(disk);
  const [heard, shown] = [[], []];
  const turns = new source.Turns(tab.match, {
    speed: () => "normal",
    realDie: () => false,
    hidden: () => false,
    doubleTapMs: () => 0,
    quiet: async () => {},
    advice: async (save) => Game.load(save).advice(),
    prepare() {},
    announce: (name, { events }) => heard.push(name === "derby-finish" ? "finish" : events[0].type),
    report: assert.fail,
    ...surroundings,
  });
  const audience = {
    showGame: () => shown.push("game"),
    showStep(step) {
      shown.push(step.index);
      return audience.slow ? new Promise(() => {}) : Promise.resolve();
    },
    onChange() {},
  };
  const wait = async (ms) => {
    for (let passed = 0; passed < ms; passed += 50) {
      await settled();
      context.mock.timers.tick(50);
    }
    await settled();
  };
  const begin = (game) => {
    if (typeof game === "string") tab.match.load(game);
    else tab.match.start(game);
    turns.attend(audience);
  };
  return { ...tab, turns, audience, heard, shown, wait, begin };
}

test("computers ride every mode to its end, and the finish is announced once", async (context) => {
  const tab = await watched(context, undefined, { speed: () => "instant" });
  for (const mode of MODES) {
    tab.begin({ mode, riders: [{ bot: "novice" }, { bot: "champion" }], seed: "flow" });
    while (tab.match.unfinished) await tab.wait(50);
    await tab.wait(50);
    assert.deepEqual([tab.heard.length, tab.heard.splice(0).at(-1)], [tab.match.game.steps.length + 1, "finish"]);
  }
});

test("each action is stored before it is shown or announced", async (context) => {
  const stored = [];
  const tab = await watched(context);
  tab.audience.showStep = async () => stored.push(tab.saves());
  tab.begin(PEOPLE);
  tab.turns.tap({ type: "roll" });
  assert.deepEqual(stored, [[tab.match.game.save]]);
});

test("a flurry of taps is one action, and one tap plays all the opening rolls", async (context) => {
  const { turns, match, begin, wait } = await watched(context);
  begin(PEOPLE);
  for (let tap = 0; tap < 5; tap++) {
    turns.tap({ type: "roll" });
    await settled();
  }
  await wait(1000);
  assert.deepEqual(match.game.state.turns, [1, 0]);
  begin({ riders: [{}, {}], seed: "open" });
  turns.tap({ type: "roll" });
  await wait(3000);
  assert.deepEqual(
    [match.game.state.phase, match.game.state.turns, match.game.steps.length > 1],
    ["roll", [0, 0], true],
  );
});

test("the computer waits while the game is paused, hidden or unwatched", async (context) => {
  let hidden = true;
  const { turns, match, begin, wait, audience } = await watched(context, undefined, { hidden: () => hidden });
  begin({ ...AGAINST_COMPUTER, first: 1 });
  const show = () => {
    hidden = false;
    turns.pause(true);
  };
  for (const next of [show, () => turns.attend(null), () => turns.pause(false), () => turns.attend(audience)]) {
    await wait(3000);
    assert.equal(match.game.steps.length, 0);
    next();
  }
  await wait(3000);
  assert.deepEqual(match.game.state.turns, [0, 1]);
});

test("a wrong face can be taken back long after the computer's reply, whose dice do not change", async (context) => {
  const { turns, match, begin, wait, heard } = await watched(context, undefined, { realDie: () => true });
  begin(AGAINST_COMPUTER);
  const replies = [];
  for (const face of [6, 1]) {
    turns.tap(byHand(face));
    await wait(20_000);
    replies.push(match.game.steps[1].events[0].faces);
    assert.equal(turns.takeBack(), true);
    await wait(300);
    assert.equal(match.game.steps.length, 0);
  }
  assert.deepEqual([replies[0], heard.slice(0, 3)], [replies[1], ["roll", "roll", "take-back"]]);
});

test("with a real die a hasty choice outlasts the computer's reply; with the game's it would tell the dice", async (context) => {
  const { turns, match, begin, wait } = await watched(context);
  begin({ ...AGAINST_COMPUTER, mode: "show" });
  await turns.perform(byHand(3));
  await turns.perform({ type: "wait" });
  await wait(9000);
  assert.deepEqual([match.game.state.turns, turns.takeBack(), match.game.state.phase], [[1, 1], true, "risk"]);

  begin(
    findMoment({ riders: AGAINST_COMPUTER.riders, mode: "show" }, ({ phase, rider }) => phase === "risk" && !rider)
      .save,
  );
  await turns.perform({ type: "wait" });
  await wait(2000);
  assert.equal(match.takeBack.fleeting, true);
  await wait(9000);
  assert.equal(turns.takeBack(), false);
});

test("a slow champion is waited for, and a silent one only once", async (context) => {
  const choice = { type: "set-rail", hurdle: 0, level: 2 };
  const answers = [];
  const advice = () => new Promise((resolve) => answers.push(resolve));
  const { match, begin, wait, heard } = await watched(context, undefined, { speed: () => "instant", advice });
  const { save } = inPhase({ riders: [{ bot: "champion" }, { bot: "champion" }] }, "rail");
  const chosen = () => JSON.parse(match.game.save).actions[JSON.parse(save).actions.length];

  begin(save);
  await wait(30_000);
  assert.equal(heard.at(-1), "finish");
  begin(save);
  await wait(100);
  assert.ok(chosen());
  assert.equal(answers.length, 1);

  answers.pop()(choice);
  await settled();
  begin(save);
  await wait(5000);
  answers.pop()(choice);
  await wait(50);
  assert.deepEqual(chosen(), choice);
});

test("a finish is announced even if its showing is cut short", async (context) => {
  const { turns, begin, heard, audience } = await watched(context);
  const { save, action } = playUntil({}, (_, events) => events.at(-1).type === "finish");
  audience.slow = true;
  for (const cut of [() => turns.close(), () => begin(PEOPLE)]) {
    begin(save);
    turns.perform(action);
    assert.deepEqual(heard.splice(0), ["roll"]);
    cut();
    assert.deepEqual(heard.splice(0), ["finish"]);
  }
});

test("another tab's actions and take-backs arrive by index, and are shown like any other", async (context) => {
  const one = await watched(context);
  one.begin(PEOPLE);
  const other = await watched(context, one.disk);
  other.turns.attend(other.audience);
  await one.turns.perform(byHand(1));
  other.turns.catchUp();
  await one.turns.perform(byHand(6));
  other.turns.catchUp();
  one.turns.takeBack();
  await one.turns.perform(byHand(2));
  other.turns.catchUp();
  assert.deepEqual(
    [other.shown, other.heard],
    [
      ["game", 0, 1, "game", 1],
      ["roll", "roll", "take-back", "roll"],
    ],
  );
  assert.deepEqual([other.match.game.copy, one.saves().length], [one.match.game.copy, 1]);
});

test("a tab that missed the ending catches up, and does not revive the game", async (context) => {
  const late = await watched(context);
  late.begin(inPhase({}, "roll").save);
  const other = await openTab(late.disk);
  other.play().match.putAway();
  late.turns.tap({ type: "roll" });
  await late.wait(300);
  assert.deepEqual([late.match.game.state.phase, late.heard.at(-1)], ["over", "finish"]);
  assert.deepEqual([late.saves().length, (await openTab(late.disk)).match.current], [1, null]);
});

test("when two tabs move at the same instant, both games are kept", async () => {
  const one = (await openTab()).ride("clash", 2, { first: 0 });
  const other = await openTab(one.disk);
  const saves = [one, other].map(({ match }, index) => match.act(byHand(index + 1)) && match.game.save);
  for (const { match } of [one, other]) match.catchUp();
  assert.deepEqual([one.saves(), one.match.game.save], [saves.toSorted(), saves[1]]);
});

test("what arrives by a transport is checked", async () => {
  const { library } = await openTab();
  const [arriving, refused] = [[], []];
  const transport = {
    send() {},
    latest: () => arriving.splice(0),
    refused: (_, { code }) => refused.push(code),
  };
  const match = new source.Match(library.games, [transport]);
  match.start(PEOPLE);
  match.act(byHand(1));
  const { copy } = match.game;
  const withMore = (action) => ({
    ...copy,
    revision: 2,
    record: { ...copy.record, actions: [...copy.record.actions, action] },
  });
  arriving.push(withMore({ type: "wait" }), withMore(byHand(2)), withMore(byHand(2)));
  assert.deepEqual([match.catchUp().length, refused, match.game.state.positions], [1, ["bad-save"], [1, 2]]);
});

test("people who share a pony take turns in the opening too, and move in the order that they always did", () => {
  const game = new Game({ mode: "team", riders: [{}], team: { people: ["a", "b", "c"] } });
  const { setup } = JSON.parse(game.save());
  const asked = [6, 1, 2, 3, "horseshoe", 1, 1].map((face, count) => {
    const person = source.personOf(setup, game.state(), count);
    game.act(byHand(face));
    return person;
  });
  assert.deepEqual(asked, [0, 1, 2, 0, 1, 0, 1]);
});

test("a story asks the engine a fixed number of questions an action, and agrees with the odds", () => {
  const { save, state } = playUntil({ mode: "show" });
  const { setup, actions } = JSON.parse(save);
  const game = new Game(setup);
  let acts = 0;
  const { act } = game;
  game.act = (action) => ++acts && act.call(game, action);
  const moments = [...source.momentsOf(game, actions, [1, 2, 3, 4, "horseshoe", 6])];
  const choices = actions.filter(({ type }) => type !== "roll").length;
  assert.ok(acts <= actions.length + 7 * choices);
  assert.deepEqual([moments[0].values, moments.at(-1).values[state.winners[0]]], [new Game(setup).odds().win, 1]);
  assert.equal(moments.filter(({ choice }) => choice).length, choices);
  assert.ok(state.winners.includes(source.summaryOf(moments, state.winners).turningPoint.seat));
});
