// A game that is begun from the middle of another, to try a choice again.

import { checkRecord, type FullRecord } from "../engine/rules.js";
import { outcomeOf, type Step } from "../engine/steps.js";
import { startedCopy } from "../storage/copy.js";
import type { Games } from "../storage/games.js";
import type { Occasion } from "../storage/occasion.js";

/** The game as it stood before the action at `index`. */
export const upTo = (record: FullRecord, index: number): FullRecord => ({
  ...record,
  actions: record.actions.slice(0, index),
});

/**
 * Shelves a game that stands just before a step, and gives its id. It keeps the seed, so the same dice follow and only the
 * choices differ. If a computer made that step, a person takes its seat.
 */
export function shelvePractice(games: Games, record: FullRecord, { index, before }: Step, occasion?: Occasion): string {
  const { setup } = record;
  const riders = setup.riders.map((rider, seat) => (seat === before.rider ? { ...rider, bot: undefined } : rider));
  const begun = checkRecord({ ...upTo(record, index), setup: { ...setup, riders } });
  const copy = startedCopy(begun, { ...occasion, practice: true, event: undefined });
  games.save(copy, outcomeOf(begun));
  return copy.id;
}
