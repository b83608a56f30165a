// What the board puts up to tell a rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, inPhase } from "../support/games.mjs";
import { importSource } from "../support/source.mjs";
import { actionsOf, BOXES, board, scenesOf, viewIn } from "../support/timelines.mjs";

const source = await importSource(
  "sprites",
  ...["board/sprites/prints", "board/sprites/free-choice", "board/sprites/sprite", "board/motion/free-choice"],
  "modes/table",
);
const RACE = { riders: [{}, {}], seed: "a" };
const { setup } = JSON.parse(new Game(RACE).save());
const VIEWS = BOXES.map((box) => viewIn(box, setup));
for (const view of VIEWS) view.table.looks = source.tableOf(setup).looks;

const frameOf = (view, scene) => ({
  view,
  scene,
  stances: board.stancesOf(scene, view),
  around: { ...source.STILL, viewport: view.viewport(scene.camera) },
});
const named = (sprites, name) => sprites.filter(({ picture, stretch }) => stretch && picture.key.startsWith(name));

test("a jump has a block for each level, and a hoofprint where it lands", () => {
  let jumps = 0;
  for (const { timeline, events } of actionsOf(RACE))
    for (const { to, level } of events.filter(({ type }) => type === "jump")) {
      const { prints } = scenesOf(timeline).find(({ trail }) => trail).trail;
      const levels = (space) => prints.filter(({ at }) => at === space).map((print) => print.level);
      assert.deepEqual([levels(to - 0.5), levels(to)], [[1, 2, 3, 4].slice(0, level), [undefined]]);
      jumps++;
    }
  assert.ok(jumps > 4);
});

test("a refusal has a row of each pip thrown and each that was lacking, in sight in every box", () => {
  const refusals = [...actionsOf(RACE)].filter(({ events }) => events.some(({ type }) => type === "blocked"));
  assert.ok(refusals.length > 4);
  for (const { timeline, events } of refusals) {
    const { has, needs } = events.find(({ type }) => type === "blocked");
    const [thrown] = events[0].faces;
    const scene = scenesOf(timeline).find(({ trail }) => trail?.ached > 0.5);
    for (const view of VIEWS) {
      const frame = frameOf(view, scene);
      const [{ picture, x, y, stretch }] = source.shortfallSprites(frame);
      assert.equal(
        picture.key,
        `shortfall ${[...Array(thrown).fill("rolled"), ...Array(needs - has).fill("missing")]}`,
      );
      const box = board.standing({ x, y }, (picture.box.width / 2) * stretch, 35 * stretch, 35 * stretch);
      assert.ok(board.contains(view.seen(frame.around.viewport), box), `${view.size.width}: ${JSON.stringify(box)}`);
    }
  }
});

test("in a free choice every rail has wings, and only a pony that is out of sight is in a cloud", () => {
  const { state } = inPhase({ rails: Array(8).fill(1) }, "rail");
  const spritesWith = (positions, hurdle) => {
    const at = setup.course.hurdles[hurdle];
    const loose = { winged: 1, inHand: { hurdle, was: 1, flown: 1 } };
    const camera = board.held({ ...board.shotOf(at), focus: source.focusOnHurdle(at) });
    const scene = { ...board.stillScene({ ...state, positions }, true), camera };
    return source.freeChoiceSprites(frameOf(VIEWS[0], scene), loose);
  };
  assert.equal(named(spritesWith([3, 0], 1), "rail's wing").length, 16);
  const thinkers = (...given) =>
    named(spritesWith(...given), "callout").map(({ picture }) => picture.key.split(" ")[1]);
  assert.deepEqual([thinkers([7, 0], 1), thinkers([0, 3], 4), thinkers([3, 4], 0)], [[], ["1"], []]);
});
