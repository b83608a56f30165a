// This device's place at each table, stored under the id of the game that it has there.

import { Entries, type Format, mustBe } from "./entries.js";
import { checkLedger, DEVICE_FORM, type Ledger } from "./ledger.js";
import type { Library } from "./library.js";
import { SECRET_FORM } from "./links.js";
import { TABLES } from "./names.js";
import { checkOccasion, type Entrant } from "./occasion.js";

/** So many tables are kept after their game has ended, in case of a rematch. */
const MOST_FINISHED = 10;

export interface TableEntry {
  /** Whoever has it can join, so it is in no export. */
  secret: string;
  /** Shared by this browser's tabs, which are therefore one rider. */
  device: string;
  /** The round whose game this is. The ledger may have gone on to a later one. */
  round: number;
  /** Who rides each seat while it is this device's. They never travel. */
  entrants: Entrant[];
  ledger: Ledger;
}

const TABLE_FORMAT: Format<TableEntry> = {
  version: 1,
  check({ secret, device, round, entrants, ledger }) {
    mustBe(SECRET_FORM.test(secret) && DEVICE_FORM.test(device), "a place at a table");
    mustBe(Number.isInteger(round) && round >= 0 && round <= ledger.round && entrants, "a place at a table");
    checkOccasion({ entrants });
    return { secret, device, round, entrants, ledger: checkLedger(ledger) };
  },
};

export type TableEntries = Entries<TableEntry>;

export function tableEntries({ store, unreadable }: Library): TableEntries {
  return new Entries(store, unreadable, TABLES, TABLE_FORMAT);
}

/** Forgets the tables whose game is gone from the shelf, and the oldest of those whose game is over. */
export function forgetOldTables({ games }: Library, tables: TableEntries): void {
  const places = tables.ids().map((id) => ({ id, game: games.entries.get(id) }));
  const gone = places.filter(({ id, game }) => (game ? !game.replay : !games.entries.has(id)));
  const old = places
    .flatMap(({ id, game }) => (game?.result ? { id, date: game.date } : []))
    .sort((one, other) => other.date - one.date)
    .slice(MOST_FINISHED);
  for (const { id } of [...gone, ...old]) if (id !== games.idInPlay) tables.trySet(id, null);
}
