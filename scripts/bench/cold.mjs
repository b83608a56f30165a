// Times one job in a process of its own, in which nothing is compiled, solved or allocated yet. See `fromCold`.

import { solveRace } from "./baselines.mjs";
import { freshEngine } from "./fresh.mjs";
import { timed } from "./report.mjs";

const JOBS = {
  async odds(setup) {
    const { Game, megabytes } = await freshEngine();
    return { ...timed(() => new Game(setup).odds()), megabytes: megabytes() };
  },
  async advice(save) {
    const { Game, megabytes } = await freshEngine();
    return { ...timed(() => Game.load(save).advice()), megabytes: megabytes() };
  },
  plainRace: ({ course, rails }) => timed(() => solveRace(course, rails)),
};

const [job, input] = process.argv.slice(2);
console.log(JSON.stringify(await JOBS[job](JSON.parse(input))));
