import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, inPhase } from "../support/games.mjs";
import { actionsOf, board, eachAction, moment, perform, scenesOf } from "../support/timelines.mjs";

const { Timeline, Playback, stillScene } = board;
const HURDLES = [2, 7, 10, 16, 21, 24, 30, 31];

function assertEndsOnState({ sceneAt, after }) {
  const { ponies, rails, faults, score, camera } = sceneAt(1);
  assert.deepEqual([camera.t, camera.to.lead], [1, stillScene(after).camera.to.lead]);
  assert.deepEqual(
    { positions: ponies.map(({ at }) => at), rails, faults, score },
    { positions: after.positions, rails: after.rails ?? [], faults: after.faults ?? [], score: after.score ?? 0 },
  );
  assert.ok(ponies.every(({ opacity, lift }) => opacity === 1 && lift === 0));
}

test("every animation ends on the state that the engine reached", () => {
  for (const calm of [false, true])
    for (const counting of [false, true]) eachAction({ calm, counting }, assertEndsOnState);
});

test("a jump-off ends with its riders back on the course, their faults wiped and the rails raised", () => {
  for (const calm of [false, true]) {
    const shown = moment("show", ({ type }) => type === "jump-off", { calm });
    const { riders } = shown.events.find(({ type }) => type === "jump-off");
    for (const seat of riders) assert.equal(shown.sceneAt(1).ponies[seat].at, 17);
    assertEndsOnState(shown);
  }
});

test("with reduced motion nothing travels, tumbles, falls or zooms", () => {
  eachAction({ calm: true, closeUps: false }, ({ timeline }) => {
    for (const { ponies, rails, dice, underside, trail, token, confetti, rainbow, camera } of scenesOf(timeline, 90)) {
      assert.ok(
        ponies.every(({ at, lift, mood }) => Number.isInteger(at) && !lift && mood) && rails.every(Number.isInteger),
      );
      assert.ok([dice?.thrown, trail?.dealt, token?.t, underside?.tipped, camera.t].every((t = 1) => t === 1));
      assert.ok(Number.isInteger(underside?.flown ?? 0) && !confetti && !rainbow && camera.to.range !== "close");
    }
  });
});

test("each pip becomes one hoofprint, counted forwards, and what a jump lacks shows empty", () => {
  eachAction({}, ({ timeline, events, before, after }) => {
    // In Pairs a roll may wait for the choice of a pony, or move neither.
    const [{ faces = [before.face], purpose }] = events;
    const rides = purpose === "move" || before.phase === "pony";
    if (!rides || faces[0] === "horseshoe" || after.phase === "pony" || events.at(-1).type === "lost-turn") return;
    const { prints } = scenesOf(timeline).find(({ trail }) => trail).trail;
    const { needs = 0, has = 0 } = events.find(({ type }) => type === "blocked") ?? {};
    const missing = prints.filter(({ kind }) => kind === "missing").length;
    assert.equal(missing, needs - has);
    if (!events.some(({ type }) => type === "home")) assert.equal(prints.length - missing, faces[0]);
    assert.deepEqual(
      prints,
      prints.toSorted((a, b) => a.at - b.at || a.level - b.level),
    );
    const counts = timeline.cues.filter(({ cue }) => cue === "count").map(({ step }) => step);
    assert.deepEqual(
      counts,
      prints.slice(0, prints.length - missing).map((_, index) => index + 1),
    );
  });
});

test("a rail moves only once the underside has flown to it, and the die keeps its face", () => {
  for (const [thrown, under] of [
    [6, 1],
    [3, 4],
  ]) {
    const { timeline, before, events } = moment("race", ({ type, level }) => type === "reset" && level === under);
    const { hurdle } = events.find(({ type }) => type === "reset");
    const { dice, underside } = scenesOf(timeline, 10).find(({ rails }) => rails[hurdle] !== before.rails[hurdle]);
    assert.deepEqual([dice.faces, underside.face, underside.to, underside.flown], [[thrown], under, hurdle, 1]);
  }
});

test("the underside is shown if it moves a rail or earns a choice, and the next pony to come answers it", () => {
  const seen = new Set();
  for (const { timeline, before, after, events } of ["a", "b"].flatMap((seed) => [
    ...actionsOf({ riders: [{}, {}], rails: Array(8).fill(2), seed }),
  ])) {
    if (!events.some(({ type }) => type === "underside")) continue;
    const shown = scenesOf(timeline).flatMap(({ underside }) => underside ?? []);
    const matters = after.phase === "rail" || `${after.rails}` !== `${before.rails}`;
    assert.equal(shown.length > 0, matters);
    assert.equal(timeline.sceneAt(timeline.length).loose?.winged === 1, after.phase === "rail");
    seen.add(matters);
    const hurdle = shown.at(-1)?.to;
    const coming = after.positions.filter((at) => at <= HURDLES[hurdle]);
    if (!coming.length || after.phase === "over" || after.rails[hurdle] === before.rails[hurdle]) continue;
    const { mood } = timeline.sceneAt(timeline.length).ponies[after.positions.indexOf(Math.max(...coming))];
    assert.equal(mood, after.rails[hurdle] > before.rails[hurdle] ? "sheepish" : "proud");
    seen.add(mood);
  }
  assert.deepEqual(seen, new Set([true, false, "sheepish", "proud"]));
});

test("the stakes of going for it name the thrown face only once the die lies still", () => {
  const { timeline, before, events } = moment("show", ({ type }) => type === "attempt");
  const shown = scenesOf(timeline, 20).filter(({ stakes }) => stakes);
  for (const { stakes, dice } of shown) {
    assert.deepEqual(stakes.clears, before.clears);
    if (stakes.thrown) assert.deepEqual([stakes.thrown, dice.thrown], [events[0].faces[0], 1]);
  }
  assert.ok(!shown[0].stakes.thrown && shown.at(-1).stakes.thrown);
});

test("a pony with no room to land goes back only once the way there is shown", () => {
  const { timeline, before } = moment("steeple", ({ type, from, target }) => type === "refuse" && target - from > 3);
  const returning = scenesOf(timeline, 20).filter(({ ponies }) => ponies[before.rider].turned);
  assert.ok(returning.length > 10);
  for (const { trail } of returning) assert.deepEqual(trail.back, { to: before.positions[before.rider], t: 1 });
});

test("a rail that is chosen before the camera has come to it still waits, and those behind it answer", () => {
  const game = Game.load(inPhase({ rails: Array(8).fill(1) }, "rail").save);
  const loose = { winged: 1, inHand: { flown: 0.1, hurdle: 1, was: 1 } };
  const opening = { ...stillScene(game.state(), true), loose };
  const { timeline, after } = perform(game, { type: "set-rail", hurdle: 1, level: 4 }, { opening });
  const moving = scenesOf(timeline, 10).find(({ rails }) => rails[1] > 2 && rails[1] < 4);
  assert.deepEqual([moving.loose.inHand.flown, moving.camera.t, moving.camera.to.focus.on], [1, 1, 7.5]);
  const last = timeline.sceneAt(timeline.length);
  assert.equal(last.loose, undefined);
  assert.deepEqual(
    last.ponies.map(({ mood }) => mood === "sheepish"),
    after.positions.map((at) => at <= 7),
  );
});

test("the die tips only once the pony has stamped", () => {
  const { timeline } = moment("race", ({ type, level }) => type === "reset" && level === 1);
  const times = (name) => timeline.cues.filter(({ cue }) => cue === name).map(({ time }) => time);
  const [tip] = times("tip");
  assert.ok(times("land").includes(tip));
  const { ponies, pony, underside } = timeline.sceneAt(tip - 120);
  assert.ok(ponies[pony].pose.pitch > 0.4 && !underside.tipped);
});

test("refusals differ from turn to turn, and only a third in a row is comforted", () => {
  const stopped = ({ type }) => type === "blocked";
  const comforted = (refusals) =>
    scenesOf(moment("race", stopped, { refusals }).timeline).some((scene) => scene.moment === "comfort");
  assert.deepEqual([1, 2, 3].map(comforted), [false, false, true]);
  const poses = new Set();
  for (const { timeline, events } of actionsOf({ riders: [{}, {}], seed: "a", rails: Array(8).fill(4) })) {
    if (!events.some(stopped)) continue;
    const { ponies, pony } = timeline.sceneAt(timeline.cues.findLast(({ cue }) => cue === "missing").time + 800);
    poses.add(ponies[pony].pose.neck.toFixed(3));
  }
  assert.ok(poses.size >= 3, `${poses.size} refusals`);
});

test("a counted move stands still at each hoofprint, and goes on from there", () => {
  const { timeline } = moment("race", ({ type }) => type === "jump", { counting: true });
  const playback = new Playback(timeline, 0, 1, () => {});
  assert.equal(playback.nextHalt(0), undefined);
  let now = 0;
  for (const halt of timeline.halts) {
    now += 60_000;
    assert.ok(playback.haltedAt(now) && playback.nextHalt(now) === halt && !playback.endedBy(now));
    assert.equal(timeline.sceneAt(playback.timeAt(now)).trail.counted > halt.count - 1, false);
    playback.pass(now);
    assert.ok(Math.abs(playback.timeAt(now + 100) - halt.time - 100) < 1);
  }
  assert.ok(playback.endedBy(now + 60_000) && timeline.halts.some(({ jumps }) => jumps));
});

test("nine in ten classic races of two take under three and a half minutes", (context) => {
  // A person takes a second to tap, and the computer waits 0.3 s. One tap plays the whole opening.
  const waits = ({ phase, rider }) => (phase === "opening" ? 0 : [1000, 300][rider]);
  const seconds = Array.from({ length: 100 }, (_, seed) =>
    [...actionsOf({ riders: [{}, {}], seed: `${seed}` })].reduce(
      (sum, { timeline, before }) => sum + (timeline.length + waits(before)) / 1000,
      0,
    ),
  ).sort((a, b) => a - b);
  assert.ok(seconds[89] < 210, `half take ${seconds[49]} s, and one in ten more than ${seconds[89]} s`);
  context.diagnostic(`half take ${Math.round(seconds[49])} s, and nine in ten ${Math.round(seconds[89])} s`);
});

test("a scene depends only on the time, and making one changes no state", () => {
  eachAction({}, ({ sceneAt, before }) => {
    const [state, early] = [structuredClone(before), structuredClone(sceneAt(0.4))];
    sceneAt(1);
    assert.deepEqual(sceneAt(0.4), early);
    assert.deepEqual(before, state);
  });
});

test("a knocked rail starts to fall while the pony is still in the air", () => {
  const { timeline, before } = moment("show", ({ type, cleared }) => type === "attempt" && !cleared);
  const { ponies, fallen } = timeline.sceneAt(timeline.cues.find(({ cue }) => cue === "land").time - 250);
  assert.ok(ponies[before.rider].lift > 0 && fallen.t > 0 && fallen.t < 1);
});

test("a pony is sorry while its faults show, and is patted only once they are on the scoreboard", () => {
  const { timeline, before, after } = moment("show", ({ penalty }) => penalty === "knockdown");
  const scenes = scenesOf(timeline, 20);
  const flying = scenes.filter(({ flyer }) => flyer?.t > 0.2);
  const patted = scenes.filter(({ ponies }) => ponies[before.rider].hearts);
  assert.ok(flying.length > 10 && patted.length > 10);
  for (const { ponies } of flying) assert.equal(ponies[before.rider].mood, "sheepish");
  for (const { faults } of patted) assert.deepEqual(faults, after.faults);
});

test("a flying pony looms only in a close-up, and lands at its own size", () => {
  const sizes = (closeUps) =>
    scenesOf(moment("race", ({ type }) => type === "leap", { closeUps }).timeline, 20).flatMap(({ ponies }) => ponies);
  assert.ok(sizes(true).some(({ nearness }) => nearness > 1.5));
  assert.ok(sizes(true).every(({ lift, nearness = 1 }) => lift || nearness === 1));
  assert.ok(sizes(false).every(({ nearness = 1 }) => nearness === 1));
});

test("channels overlap, each by its own spans", () => {
  const timeline = new Timeline(stillScene(new Game({ riders: [{}, {}], first: 0 }).state()));
  const span = timeline.extend(1000);
  timeline.rails[0].play(span, (t) => 3 - 2 * t);
  timeline.rails[1].play({ start: 500, ms: 500 }, (t) => 3 + t);
  timeline.score.briefly({ start: 250, ms: 500 }, (t) => 1 + t);
  const seen = [0, 500, 750, 1000].map((time) => {
    const { rails, score } = timeline.sceneAt(time);
    return { first: rails[0], second: rails[1], score };
  });
  assert.deepEqual(seen, [
    { first: 3, second: 3, score: 0 },
    { first: 2, second: 3, score: 1.5 },
    { first: 1.5, second: 3.5, score: 0 },
    { first: 1, second: 4, score: 0 },
  ]);
});

test("each cue sounds once and in order, however the frames fall", () => {
  const { timeline } = moment("race", ({ type }) => type === "jump");
  for (const frame of [16, 700, 1e6]) {
    const [playback, heard] = [new Playback(timeline, 100, 3, () => {}), []];
    for (let now = 100; !playback.endedBy(now - frame); now += frame) heard.push(...playback.dueCues(now));
    assert.deepEqual(
      heard,
      timeline.cues.toSorted((a, b) => a.time - b.time),
    );
  }
});
