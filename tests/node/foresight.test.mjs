import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../support/games.mjs";
import { importSource } from "../support/source.mjs";

const { wishOf, refusalsOf, stepsOf } = await importSource(
  "foresight",
  "play/foresight",
  "play/refusals",
  "engine/steps",
);
const H = "horseshoe";

function played(setup, ...throws) {
  const game = new Game({ riders: [{}, {}], ...setup });
  for (const faces of throws) game.act({ type: "roll", faces: [faces].flat() });
  const record = JSON.parse(game.save());
  const match = { game: { setup: record.setup, state: game.state() }, preview: (action) => game.preview(action) };
  return { wish: wishOf(match), refusals: refusalsOf(stepsOf(record)) };
}

test("the faces that would clear the next hurdle are foretold", () => {
  const wish = (...game) => played(...game).wish;
  assert.deepEqual(wish({}), { hurdle: undefined, throws: [[H]] });
  assert.deepEqual(wish({ first: 0 }), { hurdle: 0, throws: [[H], [6]] });
  assert.deepEqual(wish({ first: 0 }, 2, 1), { hurdle: 0, throws: [[4], [H], [6]] });
  assert.deepEqual(wish({ first: 0, course: { finish: 12, hurdles: [0] } }, H, 1), { hurdle: undefined, throws: [] });
  const steeple = { mode: "steeple", course: { finish: 30, hurdles: [3, 20] } };
  assert.deepEqual(wish(steeple), { hurdle: 0, throws: [[5], [6]] });
  assert.deepEqual(wish(steeple, 5, 1).throws, []);
  assert.deepEqual(wish({ ...steeple, dice: 2 }), { hurdle: 0, throws: [[3, 2]] });
});

test("refusals are counted for each rider, at one hurdle, until it is cleared", () => {
  const refusals = (...throws) => played({ first: 0 }, ...throws).refusals;
  assert.deepEqual([refusals(3), refusals(3, 1), refusals(3, 1, 1), refusals(3, 3, 1, 1, 2)], [1, 0, 2, 3]);
  assert.equal(refusals(3, 1, 1, 1, 4), 0);
});
