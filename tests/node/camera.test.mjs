import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../support/games.mjs";
import { actionsOf, board, scenesOf, tableOf } from "../support/timelines.mjs";

const { View, contains, diceBox, distance, spotAt, stancesOf, standing, stillScene } = board;
const PONY_HEIGHT = 171;
/** Each box, with the room that its controls take above and below. */
const BOXES = [
  [1180, 820, 70, 125],
  [820, 1180, 70, 125],
  [1920, 1080, 90, 150],
  [390, 844, 58, 122],
  [360, 640, 58, 122],
  [844, 390, 58, 56],
  [480, 360, 58, 56],
  [320, 240, 52, 52],
];

function viewsOf(setup) {
  const table = tableOf(JSON.parse(new Game(setup).save()).setup);
  return BOXES.map(([width, height, above, below]) => {
    const field = { x: 10, y: above, width: width - 20, height: height - above - below };
    return new View(table, { x: 0, y: 0, width, height }, field, "auto");
  });
}

const GAMES = [{ mode: "race" }, { mode: "show" }, { mode: "steeple", dice: 2 }].map((game) => {
  const setup = { ...game, seed: "camera", riders: [{}, {}] };
  return { views: viewsOf(setup), scenes: [...actionsOf(setup)].flatMap(({ timeline }) => scenesOf(timeline, 120)) };
});

function eachFrame(check) {
  for (const { views, scenes } of GAMES)
    for (const view of views)
      for (const scene of scenes) {
        const { x, y, scale } = view.viewport(scene.camera);
        const { field } = view;
        const inField = {
          x: x + field.x / scale,
          y: y + field.y / scale,
          width: field.width / scale,
          height: field.height / scale,
        };
        check({
          view,
          scene,
          scale,
          inField,
          about: `${view.size.width}×${view.size.height}: ${JSON.stringify(scene.camera)}`,
        });
      }
}

test("the camera sees only ground that has been painted", () => {
  eachFrame(({ view, scene, about }) => {
    const { x, y, width, height } = view.seen(view.viewport(scene.camera));
    assert.ok(contains(view.world, { x: x + 0.01, y: y + 0.01, width: width - 0.02, height: height - 0.02 }), about);
  });
});

test("a pony in the air is clear of the controls, and a quarter of the shorter side high", () => {
  let jumps = 0;
  eachFrame(({ view, scene, scale, inField, about }) => {
    const { lift } = scene.ponies[scene.pony];
    if (lift < 30) return;
    jumps++;
    const { x, y, size } = stancesOf(scene, view.track, view.ponySize(scale))[scene.pony];
    assert.ok(contains(inField, standing({ x, y: y - lift }, 70, 120, 0)), about);
    const share = (PONY_HEIGHT * scale) / Math.min(view.size.width, view.size.height);
    assert.ok(share >= 0.25 && Math.abs(size) > 0.9, `${share} at ${about}`);
  });
  assert.ok(jumps > 1000);
});

test("the dice are in sight when they come to rest, and when they are turned over", () => {
  eachFrame(({ view, scene: { dice, camera }, inField, about }) => {
    if (dice?.thrown !== 1 || camera.to.lead !== "dice" || camera.t < 1) return;
    const { x, y } = view.landingSpot(dice);
    assert.ok(
      contains(inField, standing({ x, y }, diceBox({ x, y }, dice.faces.length).width / 2 - 25, 25, 25)),
      about,
    );
  });
});

test("while a rail is chosen, a tablet and an upright phone show every hurdle", () => {
  const state = { phase: "rail", rider: 0, positions: [3, 0], winners: [] };
  for (const view of GAMES[0].views.slice(0, 5)) {
    const seen = view.seen(view.viewport(stillScene(state, true).camera));
    assert.ok(contains(seen, view.track.bounds), `${view.size.width}`);
  }
});

test("of four ponies on one space, no face is behind another's head", () => {
  for (const { track } of GAMES[0].views)
    for (let at = 0; at < track.course.finish - 2; at++)
      for (const pony of [0, 1, 2, 3]) {
        const ponies = [at, at, at, at].map((space) => ({ at: space }));
        const heads = stancesOf({ ponies, pony }, track).map(({ x, y, size }) => ({
          x: x + 48 * size,
          y: y - 105 * Math.abs(size),
        }));
        for (const [index, head] of heads.entries())
          for (const other of heads.slice(index + 1)) assert.ok(distance(head, other) > 52, `on space ${at}`);
        // The pony in play stands on its own space, or no more than a length from it.
        assert.ok(distance(stancesOf({ ponies, pony }, track)[pony], spotAt(track, at)) < 170, `on space ${at}`);
      }
});
