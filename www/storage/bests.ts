// The best scores of teams.

import type { FullSetup } from "../engine/rules.js";
import { type Result, termsOf } from "./game-entry.js";

export type ScoredResult = Result & Required<Pick<Result, "score" | "terms">>;

/** Scores compare only for one team with as many ponies, on the same course and rails. */
function contestOf({ riders, team, terms }: Pick<ScoredResult, "riders" | "team" | "terms">): string {
  const { course, rails, resetRails } = terms;
  return JSON.stringify([riders.length, course.finish, course.hurdles, rails, resetRails, team?.name, team?.banner]);
}

/** The best score of each contest, the highest first. */
export function bestsOf(results: Result[]): ScoredResult[] {
  const scored = results.filter((result): result is ScoredResult => !!result.terms);
  const lowestFirst = scored.sort((one, other) => one.score - other.score);
  const bests = new Map(lowestFirst.map((result) => [contestOf(result), result]));
  return [...bests.values()].sort((one, other) => other.score - one.score);
}

/** The best score among `results` that a game with this setup is measured against. */
export function scoreToBeat(results: Result[], setup: FullSetup): number | undefined {
  const contest = contestOf({ ...setup, terms: termsOf(setup) });
  return bestsOf(results).find((best) => contestOf(best) === contest)?.score;
}
