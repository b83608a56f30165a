// A bot of your own, against the champion at show jumping. Run: node examples/own-bot.mjs

import init, { Game } from "derby-days/engine";

/** Goes for a hurdle only when the time allowed is nearly up. */
function cautious({ phase, rider, turns, timeAllowed }) {
  if (phase !== "risk") return { type: "roll" };
  return { type: turns[rider] >= timeAllowed - 3 ? "go" : "wait" };
}

await init();
const games = 500;
let wins = 0;
for (let round = 0; round < games; round++) {
  const game = new Game({ mode: "show", riders: [{ name: "Mine" }, { bot: "champion" }], seed: `round ${round}` });
  for (let state = game.state(); state.phase !== "over"; state = game.state()) {
    game.act(state.rider === 0 ? cautious(state) : game.advice("champion"));
  }
  if (game.state().winners.includes(0)) wins++;
  game.free();
}
console.log(`My bot won ${wins} of ${games} games.`);
