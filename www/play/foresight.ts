// What the board tells before a roll. The engine says all of it.

import { poniesOf, ponyInPlay } from "../engine/ponies.js";
import { type Action, type Event, type Face, modeFacts, RawGame, withGame } from "../engine/rules.js";
import type { Match } from "./match.js";

/** The throws that would take the pony in play over its next hurdle, or in the opening let it start. Of two dice, the least. */
export function wishOf(match: Match): { hurdle?: number; throws: Face[][] } {
  const { setup, state, save } = match.game;
  const { die } = modeFacts(setup.mode);
  const { hurdles } = setup.course;
  const pony = ponyInPlay(state);
  const hurdle = hurdles.findIndex((at) => at >= state.positions[pony]);
  const rideWith = (faces: Face[]): Event[] => {
    const roll: Action = { type: "roll", faces };
    const events = match.preview(roll);
    if (state.phase === "opening" || events.length > 1) return ponyInPlay(state, events) === pony ? events : [];
    // The roll alone moves nothing, as the rider would choose a pony.
    return withGame(RawGame.load(save), (game) => {
      game.act(roll);
      return game.preview({ type: "move", pony: poniesOf(state, state.rider).indexOf(pony) });
    });
  };
  const fulfils = (event: Event): boolean =>
    ["start", "jump", "leap"].includes(event.type) || (event.type === "gallop" && event.to > hurdles[hurdle]);
  const several = (setup.dice ?? 1) > 1;
  // One pair for each total, rising.
  const pairs = die.flatMap((face, index) => [
    [face, face],
    ...die.slice(index + 1, index + 2).map((next) => [next, face]),
  ]);
  const throws = (several ? pairs : die.map((face) => [face])).filter((faces) => rideWith(faces).some(fulfils));
  return {
    hurdle: state.phase === "roll" && throws.length ? hurdle : undefined,
    throws: several ? throws.slice(0, 1) : throws,
  };
}
