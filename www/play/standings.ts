import type { FullRecord, FullSetup, State } from "../engine/rules.js";
import { stateOf } from "./history.js";
import { type Library, same } from "./library.js";

/** Each seat's place, from 1. It only orders a finished game for show: the winners are the engine's. */
export function placesOf(setup: FullSetup, state: State): number[] {
  const merit = (seat: number): number[] => {
    const won = Number(state.winners.includes(seat));
    if (!state.faults) return [won, state.positions[seat]];
    const inJumpOff = state.round === 2 && !!state.contenders?.includes(seat);
    return [
      won,
      Number(inJumpOff),
      -state.faults[seat],
      inJumpOff || setup.tiebreak === "time" ? -state.turns[seat] : 0,
    ];
  };
  const merits = state.positions.map((_, seat) => merit(seat));
  const beats = (one: number[], other: number[]): boolean =>
    (one.map((value, index) => value - other[index]).find(Boolean) ?? 0) > 0;
  return merits.map((own) => 1 + merits.filter((other) => beats(other, own)).length);
}

/** Scores compare only between games with as many ponies, on the same course and rails. */
export function contestOf({ riders, course, rails, resetRails, team }: FullSetup): unknown {
  return [riders.length, course?.finish, course?.hurdles, rails, resetRails, team?.name, team?.banner];
}

/** The oldest first. */
export function finishedGames(
  library: Library,
  wanted: (record: FullRecord) => boolean = () => true,
): { record: FullRecord; state: State }[] {
  return library.games
    .read()
    .games.flatMap(({ over, record }) => (over && wanted(record) ? [{ record, state: stateOf(record) }] : []));
}

/** The team's best in its other games of this kind. */
export function bestScore(library: Library, game: FullRecord): number | undefined {
  const alike = (record: FullRecord): boolean =>
    record.setup.mode === "team" && same(contestOf(record.setup), contestOf(game.setup)) && !same(record, game);
  const scores = finishedGames(library, alike).map(({ state }) => state.score ?? 0);
  return scores.length ? Math.max(...scores) : undefined;
}
