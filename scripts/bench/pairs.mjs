// The champion of Pairs: its strength, its speed and how true its odds are.

import { freshEngine, fromCold } from "./fresh.mjs";
import { median, report, timed } from "./report.mjs";

const LONGEST = { finish: 120, hurdles: Array.from({ length: 12 }, (_, index) => 4 + index * 10) };
const ROLL = { type: "roll" };

const { Game, megabytes } = await freshEngine();
const percent = (share) => `${(share * 100).toFixed(1)}%`;
/** Each seat starts every other game. */
const setupOf = (number, options) => ({
  mode: "pairs",
  riders: [{}, {}],
  first: number % 2,
  seed: `${number}`,
  ...options,
});

let luck = 1;
const RIDERS = {
  champion: (game) => game.advice("champion"),
  novice: (game) => game.advice("novice"),
  random(game) {
    const legal = game.legal();
    luck = (luck * 48271) % 0x7fffffff;
    return legal[Math.floor((luck / 0x7fffffff) * legal.length)];
  },
};

/** Seat 0 is the champion. `watch` sees the game before each action. Returns the winner. */
function play(setup, rival, watch) {
  const game = new Game(setup);
  let state = game.state();
  for (; state.phase !== "over"; state = game.state()) {
    watch?.(game, state);
    game.act(state.phase === "roll" ? ROLL : RIDERS[state.rider ? rival : "champion"](game));
  }
  game.free();
  return state.winners[0];
}

/** A target is met only if the whole 95% interval is above it. */
function strength(what, rival, games, target, options) {
  let wins = 0;
  for (let number = 0; number < games; number++) if (play(setupOf(number, options), rival) === 0) wins++;
  const share = wins / games;
  const margin = 1.96 * Math.sqrt((share * (1 - share)) / games);
  report(
    `Pairs, ${what}`,
    `wins ${percent(share)} ± ${percent(margin)} of ${games}`,
    percent(target),
    share - margin >= target,
  );
}

function fromNothing(what, options, mostMegabytes) {
  const game = new Game(setupOf(0, options));
  while (game.state().phase === "roll") game.act(ROLL);
  const runs = [1, 2, 3].map(() => fromCold("advice", game.save()));
  const [ms, used] = [Math.max(...runs.map((run) => run.ms)), runs[0].megabytes];
  report(
    `Pairs, first answer from cold, ${what}`,
    `${ms.toFixed(0)} ms, ${used.toFixed(0)} MB`,
    `1500 ms, aiming for 500; ${mostMegabytes} MB`,
    ms <= 1500 && used <= mostMegabytes,
  );
}

/** No answer is remembered, so the median of three tries leaves out only the machine's other work. */
function later(what, games, options) {
  const times = [];
  const time = (ask) => times.push(median([1, 2, 3].map(() => timed(ask).ms)));
  for (let number = 0; number < games; number++) {
    play(setupOf(number, options), "novice", (game, { phase }) => {
      time(() => game.odds());
      if (phase !== "roll") time(() => game.advice());
    });
  }
  const slowest = times.reduce((most, ms) => Math.max(most, ms));
  report(
    `Pairs, later advice() and odds(), ${what}`,
    `median ${median(times).toFixed(3)} ms, slowest of ${times.length} ${slowest.toFixed(2)} ms`,
    "2 ms",
    slowest < 2,
  );
}

/** Sorts the favourite's estimated chances into tenths, and compares each with how often that rider won. */
function calibration(games) {
  const tenths = Array.from({ length: 5 }, () => ({ count: 0, foretold: 0, won: 0 }));
  for (let number = 0; number < games; number++) {
    const seen = [];
    const winner = play(setupOf(number), "champion", (game, { phase, turns }) => {
      if (phase === "roll" && turns[0] % 3 === 0) seen.push(game.odds());
    });
    for (const { win } of seen.filter(({ exact }) => !exact)) {
      const chance = Math.max(...win);
      const tenth = tenths[Math.min(4, Math.floor(chance * 10) - 5)];
      tenth.count++;
      tenth.foretold += chance;
      if (win[winner] === chance) tenth.won++;
    }
  }
  report(
    `Pairs, odds foretold and games won, over ${games}`,
    tenths.map(({ count, foretold, won }) => `${percent(foretold / count)} ${percent(won / count)}`).join(", "),
    "within 3 in 100",
    tenths.every(({ count, foretold, won }) => Math.abs(foretold - won) / count < 0.03),
  );
}

fromNothing("classic course", {}, 64);
fromNothing("fixed rails", { resetRails: false }, 64);
fromNothing("longest course", { course: LONGEST }, 128);
strength("champion against random choices", "random", 10_000, 0.75);
strength("champion against the novice", "novice", 10_000, 0.7);
later("classic course", 100);
calibration(3000);
report("Pairs, memory after those games", `${megabytes().toFixed(0)} MB`, "64 MB", megabytes() <= 64);
strength("against the novice with fixed rails", "novice", 1000, 0.5, { resetRails: false });
strength("against the novice with rails at 1", "novice", 1000, 0.5, { rails: Array(8).fill(1) });
strength("against the novice on the longest course", "novice", 500, 0.5, { course: LONGEST });
later("longest course", 20, { course: LONGEST });
