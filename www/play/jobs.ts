// The work that needs the full engine. It runs in the worker, or on the page where no worker can start.

import init, { type Action, Game, type Odds, type Setup, type Simulation, simulate } from "../engine/index.js";

export type Job = { ask: "advice" | "odds"; save: string } | { ask: "simulate"; setup: Setup; games: number };

export async function work(job: Job): Promise<Action | Odds | Simulation> {
  await init();
  if (job.ask === "simulate") return simulate(job.setup, job.games);
  const game = Game.load(job.save);
  try {
    return job.ask === "odds" ? game.odds() : game.advice();
  } finally {
    game.free();
  }
}
