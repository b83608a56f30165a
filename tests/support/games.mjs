// Seeded setups and games, from the built engine.

import init, { Game } from "../../dist/engine.js";

await init();

export { Game };
export const MODES = ["race", "team", "show", "steeple", "pairs"];

/** Gives whole numbers from 0 up to, but not including, `bound`. */
export function seeded(seed) {
  let state = BigInt(seed);
  return (bound) => {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 33n) % bound;
  };
}

export function randomDesign(pick, steeple) {
  const finish = [12, 120, 12 + pick(20), 12 + pick(109)][pick(4)];
  const [lowest, gap, room] = steeple ? [1, 3, finish - 2] : [0, 1, finish];
  // Half of the courses have their hurdles in a huddle.
  const [from, span] = pick(2) ? [0, room] : [pick(room), 14];
  const places = Array.from({ length: 1 + pick(12) }, () => lowest + ((from + pick(span)) % room)).sort(
    (a, b) => a - b,
  );
  const hurdles = places.reduce((kept, at) => (at < (kept.at(-1) ?? -9) + gap ? kept : kept.concat(at)), []);
  return { course: { finish, hurdles }, rails: steeple ? undefined : hurdles.map(() => 1 + pick(4)) };
}

/** The save from just before the first action that `wanted` accepts, with that action; or else the finished game. */
export function playUntil(setup, wanted = () => false) {
  const game = new Game({ riders: [{}, {}], seed: "test", ...setup });
  for (;;) {
    const [save, state] = [game.save(), game.state()];
    if (state.phase === "over") return { save, state };
    const action = game.advice("novice");
    if (wanted(state, game.act(action))) return { save, state, action };
  }
}

/** As `playUntil`, with the first seed whose game has such a moment. */
export function findMoment(setup, wanted) {
  for (let seed = 0; seed < 1000; seed++) {
    const found = playUntil({ seed: `test ${seed}`, ...setup }, wanted);
    if (found.action) return found;
  }
  throw new Error(`No game of ${JSON.stringify(setup)} has that moment.`);
}

export const inPhase = (setup, phase) => findMoment(setup, (state) => state.phase === phase);

/** Finished games as version 1 listed them, a minute apart. */
export function listedGames(count, setup = {}) {
  return Array.from({ length: count }, (_, index) => {
    const game = new Game({ riders: [{ name: "Zoë" }, { name: "Sam" }], seed: `listed ${index}`, ...setup });
    while (game.state().phase !== "over") game.act(game.advice("novice"));
    const record = JSON.parse(game.save());
    game.free();
    return { date: 1e12 + index * 60_000, over: true, record };
  });
}

export const exportOf = (games, more = {}) =>
  JSON.stringify({ kind: "derby-days", version: 1, games, courses: [], ...more });
