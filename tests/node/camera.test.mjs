import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../support/games.mjs";
import { actionsOf, BOXES, board, perform, scenesOf, viewIn } from "../support/timelines.mjs";

const { cardsBeside, contains, diceBox, distance, sharedArea, spotAt, stancesOf, standing, stillScene, total } = board;
const PONY_HEIGHT = 171;

const viewsOf = (setup) => BOXES.map((box) => viewIn(box, JSON.parse(new Game(setup).save()).setup));

const GAMES = [{ mode: "race" }, { mode: "show" }, { mode: "steeple", dice: 2 }, { mode: "pairs" }].map((game) => {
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
    const { x, y, size } = stancesOf(scene, view, view.ponySize(scale))[scene.pony];
    assert.ok(contains(inField, standing({ x, y: y - lift }, 70, 120, 0)), about);
    const share = (PONY_HEIGHT * scale) / Math.min(view.size.width, view.size.height);
    assert.ok(share >= 0.25 && Math.abs(size) > 0.9, `${share} at ${about}`);
  });
  assert.ok(jumps > 1000);
});

test("the dice are in sight when they come to rest, and when they are turned over", () => {
  eachFrame(({ view, scene: { dice, camera }, inField, about }) => {
    if (dice?.thrown !== 1 || (camera.to.focus?.on ?? camera.to.lead) !== "dice" || camera.t < 1) return;
    const { x, y } = view.places.ofDice(dice);
    assert.ok(
      contains(inField, standing({ x, y }, diceBox({ x, y }, dice.faces.length).width / 2 - 25, 25, 25)),
      about,
    );
  });
});

test("the dice's place is searched for once, not in each frame of their throw", () => {
  const [{ views, scenes }] = GAMES;
  const { dice } = scenes.find((scene) => scene.dice);
  assert.equal(views[0].places.ofDice({ ...dice, thrown: 0.2 }), views[0].places.ofDice({ ...dice, thrown: 0.3 }));
});

test("on a tablet, the pony stays in the picture while its rail is reset", () => {
  const [{ views, scenes }] = GAMES;
  const resets = scenes.filter(({ underside, camera }) => underside?.counted && !underside.gone && camera.t === 1);
  assert.ok(resets.length > 20);
  for (const scene of resets) {
    const pony = standing(stancesOf(scene, views[0], 1)[scene.pony], 70, 150, 0);
    assert.ok(contains(views[0].seen(views[0].viewport(scene.camera)), pony), JSON.stringify(scene.camera));
  }
});

test("a choice of pony comes closer only where close-ups are wanted", () => {
  const game = new Game({ mode: "pairs", riders: [{}, {}], first: 0 });
  for (const face of [1, 1, 1]) {
    game.act({ type: "roll", faces: [face] });
    if (game.state().rider === 0 && game.state().phase === "pony") break;
  }
  assert.equal(game.state().phase, "pony");
  const [view] = GAMES[3].views;
  const scaleWith = (closeUps) => view.viewport(stillScene(game.state(), closeUps).camera).scale;
  assert.ok(scaleWith(true) > view.scale && scaleWith(false) <= view.scale);
});

test("before a rail is chosen, a tablet and an upright phone show every hurdle", () => {
  const state = { phase: "rail", rider: 0, positions: [3, 0], turns: [1, 1], winners: [] };
  for (const view of GAMES[0].views.slice(0, 5)) {
    const seen = view.seen(view.viewport(stillScene(state, true).camera));
    assert.ok(contains(seen, view.track.bounds), `${view.size.width}`);
  }
});

test("the pictures of a risk are in the box, and clear of the pony and of each other", () => {
  for (const view of GAMES[1].views.slice(0, 6))
    for (const at of view.track.course.hurdles)
      for (const closeUps of [true, false]) {
        const state = { phase: "risk", rider: 0, positions: [at, 0], turns: [1, 1], winners: [] };
        const { x, y, scale } = view.viewport(stillScene(state, closeUps).camera);
        const spot = spotAt(view.track, at);
        const pony = standing(
          { x: (spot.x - x) * scale, y: (spot.y - y) * scale },
          125 * scale,
          200 * scale,
          56 * scale,
        );
        const [wait, go] = cardsBeside(pony, view.field);
        const about = `at ${at} in ${view.size.width}: ${JSON.stringify([pony, wait, go])}`;
        assert.ok(sharedArea(wait, go) + sharedArea(wait, pony) + sharedArea(go, pony) < 1, about);
        assert.ok(contains(view.size, wait) && contains(view.size, go) && wait.width >= 150, about);
      }
});

test("the cards of a choice stay in their room, even where it is too narrow beside the pony", () => {
  const room = { x: 10, y: 60, width: 250, height: 170 };
  for (const card of cardsBeside({ x: 20, y: 70, width: 150, height: 140 }, room))
    assert.ok(contains(room, card), JSON.stringify(card));
});

test("four ponies on one space or on neighbouring ones can each be seen, near their spaces", () => {
  const bodyOf = ({ x, y, size }) => standing({ x, y }, 75 * Math.abs(size), 160 * Math.abs(size), 0);
  for (const view of [...GAMES[0].views, ...GAMES[2].views])
    for (let at = 0; at < view.track.course.finish - 2; at++)
      for (const ahead of ["0000", "0011", "1012", "0123"]) {
        const ponies = [...ahead].map((spaces) => ({ at: at + Number(spaces) }));
        const stances = stancesOf({ ponies, pony: 0 }, view);
        const about = `${ahead} from ${at} at ${view.size.width}: ${JSON.stringify(stances)}`;
        stances.forEach((stance, pony) => {
          const body = bodyOf(stance);
          const hidden = total(stances.map((other) => (other.y > stance.y ? sharedArea(body, bodyOf(other)) : 0)));
          assert.ok(hidden < body.width * body.height * 0.3, about);
          assert.ok(distance(stance, spotAt(view.track, ponies[pony].at)) < (pony ? 290 : 50), about);
        });
      }
});

/** Hooves are a little in front of the middle of their space. */
function isOnSpace(stance, view, space) {
  const { x, y } = spotAt(view.track, space);
  return distance(stance, { x, y: y + 16 }) < 64;
}

test("on a straight, a rival keeps its space beside a pony and while one rides past", () => {
  const [view] = GAMES[2].views;
  const rival = (at, way) => stancesOf({ ponies: [{ at }, { at: 6 }], pony: 0, way }, view)[1];
  for (const stance of [rival(5), rival(7), rival(4, { from: 4, to: 8, t: 1 })])
    assert.ok(isOnSpace(stance, view, 6), JSON.stringify(stance));
  assert.ok(!isOnSpace(rival(6), view, 6));
});

/** Whether the second pony is on its own space, in each scene of the action that follows `rolls`. */
function rivalOnSpace(view, rolls, face, setup = {}) {
  const game = new Game({ riders: [{}, {}], first: 0, ...setup });
  for (const rolled of rolls) game.act({ type: "roll", faces: [rolled] });
  const { timeline, before } = perform(game, { type: "roll", faces: [face] });
  return scenesOf(timeline, 100)
    .filter(({ handover }) => !handover)
    .map((scene) => isOnSpace(stancesOf(scene, view)[1], view, before.positions[1]));
}

test("a rival keeps its space while a pony refuses the hurdle behind it", () => {
  for (const view of GAMES[0].views)
    assert.deepEqual([...new Set(rivalOnSpace(view, [1, "horseshoe"], 3))], [true], `${view.size.width}`);
});

test("a rival that shared a space has it back while the rail is reset", () => {
  for (const view of GAMES[0].views) {
    const onSpace = rivalOnSpace(view, [1, 1], 3, { rails: Array(8).fill(1) });
    assert.deepEqual([onSpace[0], onSpace.at(-1)], [false, true], `${view.size.width}`);
  }
});

test("once a pony of a pair is picked, the others leave its way in one hop", () => {
  const setup = { mode: "pairs", riders: [{}, {}], seed: "a" };
  const view = viewIn(BOXES[0], JSON.parse(new Game(setup).save()).setup);
  const picks = [...actionsOf(setup)].filter(({ before }) => before.phase === "pony");
  assert.ok(picks.length > 10);
  for (const { timeline } of picks) {
    const scenes = scenesOf(timeline, 20);
    const picked = scenes.findIndex(({ handover }) => !handover);
    const waiting = (scene) => stancesOf(scene, view).filter((_, pony) => pony !== scene.pony);
    const [landed, later] = [picked, picked + 10].map((frame) => waiting(scenes[frame]));
    assert.deepEqual(later, landed);
    const before = stancesOf(scenes[picked - 1], view).filter((_, pony) => pony !== scenes[picked].pony);
    assert.ok(before.every((stance, pony) => distance(stance, landed[pony]) < 12));
  }
});
