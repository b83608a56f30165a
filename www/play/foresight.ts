// What the board tells before a roll. The engine says all of it.

import { type Event, type Face, modeFacts } from "../engine/rules.js";
import type { Match } from "./match.js";

/** The throws that would take the pony in play over its next hurdle, or in the opening let it start. Of two dice, the least. */
export function wishOf(match: Match): { hurdle?: number; throws: Face[][] } {
  const { setup, state } = match.game;
  const { die } = modeFacts(setup.mode);
  const { hurdles } = setup.course;
  const hurdle = hurdles.findIndex((at) => at >= state.positions[state.rider]);
  const fulfils = (event: Event): boolean =>
    ["start", "jump", "leap"].includes(event.type) || (event.type === "gallop" && event.to > hurdles[hurdle]);
  const several = (setup.dice ?? 1) > 1;
  // One pair for each total, rising.
  const pairs = die.flatMap((face, index) => [
    [face, face],
    ...die.slice(index + 1, index + 2).map((next) => [next, face]),
  ]);
  const throws = (several ? pairs : die.map((face) => [face])).filter((faces) =>
    match.preview({ type: "roll", faces }).some(fulfils),
  );
  return {
    hurdle: state.phase === "roll" && throws.length ? hurdle : undefined,
    throws: several ? throws.slice(0, 1) : throws,
  };
}
