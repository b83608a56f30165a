import assert from "node:assert/strict";
import { gallop } from "./baselines.mjs";
import { freshEngine, fromCold } from "./fresh.mjs";
import { median, percentile, report, timed } from "./report.mjs";

const RACE = { riders: [{}, {}], first: 0 };
const CLASSIC = { finish: 35, hurdles: [2, 7, 10, 16, 21, 24, 30, 31] };

function solvingFromCold() {
  const runs = Array.from({ length: 5 }, () => {
    const [ours, plain] = [fromCold("odds", RACE), fromCold("plainRace", { course: CLASSIC, rails: Array(8).fill(3) })];
    assert.ok(Math.abs(ours.value.win[0] - plain.value.win) < 1e-6);
    // The engine pays for all its threads. The baseline pays neither for a second thread nor for a busy machine.
    return { ours: ours.cpuMs, plain: plain.ms, megabytes: ours.megabytes };
  });
  const ratios = runs.map(({ ours, plain }) => plain / ours);
  const [ours, plain, megabytes] = ["ours", "plain", "megabytes"].map((key) => median(runs.map((run) => run[key])));
  report(
    "classic race from cold, beside plain JavaScript",
    `${ratios.map((ratio) => `${ratio.toFixed(0)}×`).join(", ")} (${ours.toFixed(0)} ms, ${plain.toFixed(0)} ms)`,
    "15× in each run, aiming for 30×",
    Math.min(...ratios) >= 15,
  );
  report("its memory", `${megabytes.toFixed(0)} MB`, "64 MB", megabytes <= 64);
}

async function solving() {
  const { Game, megabytes } = await freshEngine();
  new Game(RACE).odds();
  const later = [];
  for (let seed = 0; seed < 100; seed++) {
    const game = new Game({ ...RACE, seed: `${seed}` });
    for (; game.state().phase !== "over"; game.act(game.advice())) later.push(timed(() => game.odds()).ms);
    game.free();
  }
  report(
    "later odds(), 99th percentile",
    `${percentile(later, 0.99).toFixed(3)} ms`,
    "1 ms",
    percentile(later, 0.99) < 1,
  );
  const low = timed(() => new Game({ ...RACE, rails: Array(8).fill(1) }).odds());
  report(
    "all rails at 1",
    `${low.value.exact ? "exact" : "sampled"}, ${low.ms.toFixed(0)} ms, ${megabytes().toFixed(0)} MB`,
    "128 MB",
    megabytes() <= 128,
  );
}

async function simulating() {
  const { simulate, megabytes } = await freshEngine();
  const setup = { mode: "steeple", riders: [{}, {}], seed: "bench" };
  const rate = ({ value, ms }) => value.rolls / ms / 1000;
  const runs = Array.from({ length: 7 }, () => [
    rate(timed(() => simulate(setup, 300_000))),
    rate(timed(() => gallop(300_000))),
  ]);
  const [ours, plain] = [0, 1].map((side) => median(runs.map((run) => run[side])));
  assert.ok(Math.abs(gallop(1e6).wins / 1e6 - 0.534698) < 0.003);
  report(
    "simulate, Steeple Chase",
    `${(ours / plain).toFixed(2)} of a tight loop (${ours.toFixed(0)}, ${plain.toFixed(0)} million rolls a second)`,
    "0.5, aiming for 1.0",
    ours / plain >= 0.5,
  );
  const time = (games) => median([1, 2, 3].map(() => timed(() => simulate(setup, games)).ms));
  const [few, before, many] = [time(300_000), megabytes(), time(3_000_000)];
  report(
    "ten times the games",
    `${(many / few).toFixed(1)}× the time, ${megabytes() - before} MB more`,
    "about 10×, 0 MB",
    many / few < 12 && megabytes() === before,
  );
}

async function thinking() {
  const long = { finish: 120, hurdles: Array.from({ length: 12 }, (_, index) => 4 + index * 10) };
  const four = [{}, {}, {}, {}];
  const tables = {
    "race of four": { riders: four },
    "team of four": { mode: "team", riders: four },
    "show of four": { mode: "show", riders: four },
    "race of two": { riders: [{}, {}] },
    "one pony": { mode: "team", riders: [{}] },
  };
  const { Game } = await freshEngine();
  for (const [name, table] of Object.entries(tables)) {
    const slowest = { advice: 0, odds: 0 };
    for (const course of [CLASSIC, long]) {
      const game = new Game({
        ...table,
        course,
        rails: course.hurdles.map((_, index) => 1 + (index % 2) * 2),
        seed: "think",
      });
      for (let action = 0; game.state().phase !== "over"; action++) {
        const { value, ms } = timed(() => game.advice());
        slowest.advice = Math.max(slowest.advice, ms);
        if (action % 25 === 0) slowest.odds = Math.max(slowest.odds, timed(() => game.odds()).ms);
        game.act(value);
      }
    }
    report(
      `slowest champion, ${name}`,
      `${slowest.advice.toFixed(0)} ms; slowest odds() ${slowest.odds.toFixed(0)} ms`,
      "advice in 1000 ms",
      slowest.advice < 1000,
    );
  }
}

solvingFromCold();
await solving();
await simulating();
await thinking();
await import("./pairs.mjs");
