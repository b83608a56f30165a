// This device's place at each party, stored under the id of the game that it has there.

import { Entries, type Format, mustBe } from "./entries.js";
import { checkLedger, DEVICE_FORM, type Ledger } from "./ledger.js";
import type { Library } from "./library.js";
import { SECRET_FORM } from "./links.js";
import { PARTIES } from "./names.js";
import { checkOccasion, type Entrant } from "./occasion.js";
import { hasForm } from "./text.js";

/** So many parties are kept after their game has ended, in case of a rematch. */
const MOST_FINISHED = 10;

export interface PartyEntry {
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

const PARTY_FORMAT: Format<PartyEntry> = {
  version: 1,
  check({ secret, device, round, entrants, ledger }) {
    mustBe(hasForm(secret, SECRET_FORM) && hasForm(device, DEVICE_FORM), "a place at a party");
    mustBe(Number.isInteger(round) && round >= 0 && round <= ledger.round && entrants, "a place at a party");
    checkOccasion({ entrants });
    return { secret, device, round, entrants, ledger: checkLedger(ledger) };
  },
};

export type PartyEntries = Entries<PartyEntry>;

export function partyEntries({ store, unreadable }: Library): PartyEntries {
  return new Entries(store, unreadable, PARTIES, PARTY_FORMAT);
}

/** Forgets the parties whose game is gone from the shelf, and the oldest of those whose game is over. */
export function forgetOldParties({ games }: Library, parties: PartyEntries): void {
  const places = parties.ids().map((id) => ({ id, game: games.entries.get(id) }));
  const gone = places.filter(({ id, game }) => (game ? !game.replay : !games.entries.has(id)));
  const old = places
    .flatMap(({ id, game }) => (game?.result ? { id, date: game.date } : []))
    .sort((one, other) => other.date - one.date)
    .slice(MOST_FINISHED);
  for (const { id } of [...gone, ...old]) if (id !== games.idInPlay) parties.trySet(id, null);
}
