// What the kept results add up to. No game is replayed for it.

import type { Result, ShelvedGame } from "./game-entry.js";

/** Whether a game was ridden to its end by this family, and in earnest. */
export function earns(game: ShelvedGame): game is ShelvedGame & { result: Result } {
  return !!game.result && game.from !== "link" && !game.occasion?.practice;
}

export const resultsOf = (games: ShelvedGame[]): Result[] => games.filter(earns).map(({ result }) => result);

export function winnersOf({ places }: Pick<Result, "places">): number[] {
  return [...places.keys()].filter((seat) => places[seat] === 1);
}
