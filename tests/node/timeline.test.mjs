import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, MODES } from "../support/games.mjs";
import { importSource } from "../support/source.mjs";

const { beatsOf, applyBeats, lengthOf, stillScene } = await importSource("timeline", "board/timeline", "board/scene");

function eachAction(calm, check) {
  for (const mode of MODES) {
    for (const seed of "abcdef") {
      const game = new Game({ mode, seed, riders: [{}, {}, {}] });
      const { setup } = JSON.parse(game.save());
      while (game.state().phase !== "over") {
        const [before, events, after] = [game.state(), game.act(game.advice("novice")), game.state()];
        const beats = beatsOf(setup, before, events, after, calm);
        check(
          (share) =>
            applyBeats(stillScene(before, [{ face: 1, thrown: 1, tipped: 0 }]), beats, share * lengthOf(beats)),
          before,
          after,
        );
      }
    }
  }
}

test("every animation ends on the state that the engine reached", () => {
  eachAction(false, (sceneAt, before, after) => {
    if (before.round !== after.round) return;
    const { ponies, rails, faults, score } = sceneAt(1);
    assert.deepEqual(
      [ponies.map(({ at }) => at), rails, faults, score],
      [after.positions, after.rails ?? [], after.faults ?? [], after.score ?? 0],
    );
  });
});

test("with reduced motion nothing travels, tumbles or falls", () => {
  eachAction(true, (sceneAt) => {
    for (let share = 0; share < 1; share += 0.03) {
      const { ponies, rails, dice, confetti } = sceneAt(share);
      assert.ok(ponies.every(({ at, lift }) => Number.isInteger(at) && !lift) && rails.every(Number.isInteger));
      assert.ok(dice.every(({ thrown, tipped }) => thrown === 1 && Number.isInteger(tipped)) && confetti === undefined);
    }
  });
});
