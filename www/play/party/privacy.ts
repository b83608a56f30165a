// What leaves this device when it invites or joins, and how what arrives is fitted to what stayed at home.

import { checkRecord, type FullRecord, type FullSetup } from "../../engine/rules.js";
import { VENUE_NAMES } from "../../platform/venue-names.js";
import { COMPUTER, type Guise, type Ledger, ON_OFFER } from "../../storage/ledger.js";
import { withoutNames } from "../../storage/links.js";
import type { Entrant, Occasion } from "../../storage/occasion.js";
import type { PartyEntry } from "../../storage/parties.js";
import type { Standing } from "./referee.js";

/** A child's id never travels, and a pony's name only if the player asks. */
export function guiseOf({ style = {}, ponyName }: Entrant = {}, named = false): Guise {
  return named && ponyName ? { style, ponyName } : { style };
}

/** In `occasion` each child has their style. */
export function firstLedger(
  record: FullRecord,
  { venue, practice, entrants = [] }: Occasion,
  { host, offered, named }: { host: string; offered: number[]; named: boolean },
): Ledger {
  const { riders } = record.setup;
  const holders = riders.map(({ bot }, seat) => (offered.includes(seat) ? ON_OFFER : bot ? COMPUTER : host));
  return {
    terms: { host, record: named ? record : checkRecord(withoutNames(record)), venue, practice },
    round: 0,
    lineUp: { holders, guises: riders.map((_, seat) => guiseOf(entrants[seat], named)) },
    notes: [],
    closed: false,
  };
}

/** A computer rider whose seat is offered gives it up to a person. */
export function withPeopleIn(record: FullRecord, seats: number[]): FullRecord {
  const riders = record.setup.riders.map((rider, seat) =>
    seats.includes(seat) ? { ...rider, bot: undefined } : rider,
  );
  return checkRecord({ ...record, setup: { ...record.setup, riders } });
}

/** A round's game, under the names that it has at home. */
export function withNamesOf(home: FullSetup, record: FullRecord): FullRecord {
  return { ...record, setup: { ...home, seed: record.setup.seed } };
}

/** A seat of this device has its own child, who earns the rosette. Any other has only a style, and earns nothing here. */
export function occasionAt(entry: PartyEntry, standing: Standing, earlier?: Occasion): Occasion {
  const { terms, round } = entry.ledger;
  const { holders, guises, record } = standing;
  const { team, riders } = record.setup;
  const entrants = (team?.people ?? riders).map((_, index): Entrant => {
    const seat = team?.people ? 0 : index;
    const { style, ponyName } = guises[seat];
    return holders[seat] === entry.device ? (entry.entrants[index] ?? {}) : { style, ponyName };
  });
  const venue = VENUE_NAMES.find((name) => name === terms.venue);
  // A rematch is a game in earnest, and no event of the Tour.
  return round
    ? { venue, entrants }
    : { venue, entrants, event: earlier?.event, practice: terms.practice ? true : undefined };
}
