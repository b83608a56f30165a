// What is done to the shelf of games from the screens that load on demand.

import type { FullRecord } from "../engine/rules.js";
import { outcomeOf } from "../engine/steps.js";
import { continues } from "./copy.js";
import { entryOf, type ShelvedGame } from "./game-entry.js";
import type { Games } from "./games.js";
import type { Occasion } from "./occasion.js";
import { now } from "./text.js";

/** The latest deletions that can be undone. */
const MOST_REMOVED = 20;

/** Shelves a game from a link, unless it is here already. Says whether it can be found on the next visit. */
export function receiveGame(games: Games, record: FullRecord, occasion?: Occasion): boolean {
  const { entries } = games;
  const shown = games.withSetupOf(record).filter(({ id }) => !entries.get(id)?.removed);
  if (shown.some((copy) => continues(copy.record, record))) return entries.store.disk.lasting;
  const copy = { ...games.fork(record), occasion };
  return entries.set(copy.id, { ...entryOf(copy, outcomeOf(record), now()), from: "link" });
}

/** Deletes a game from the shelf, in a way that `putBackGame` can undo. Its result stays. Says whether that held. */
export function removeGame(games: Games, id: string): boolean {
  const { entries } = games;
  const entry = entries.get(id);
  if (!entry) return true;
  for (const game of removedOf(games.all()).slice(MOST_REMOVED - 1)) games.dropReplay(game);
  const removed = { ...entry, removed: now() };
  if (entries.trySet(id, removed)) return true;
  // On a full disk deleting must still free space, so the way back lasts only for this visit.
  const dropped = games.dropReplay({ ...entry, id });
  if (dropped) entries.hold(id, removed);
  return dropped;
}

/** Says whether that held. */
export function putBackGame({ entries }: Games, id: string): boolean {
  const entry = entries.get(id);
  return !!entry && entries.set(id, { ...entry, removed: undefined });
}

/** The deleted games that can be put back, the last deleted first. */
export function removedOf(games: ShelvedGame[]): ShelvedGame[] {
  return games
    .filter(({ removed, replay }) => removed && replay)
    .sort((one, other) => (other.removed ?? 0) - (one.removed ?? 0));
}
