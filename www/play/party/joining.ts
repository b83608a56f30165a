// The two ways to a party: inviting others to the game in play, and taking up an invitation.

import { failure } from "../../engine/failure.js";
import { startedCopy } from "../../storage/copy.js";
import { type Ledger, ON_OFFER } from "../../storage/ledger.js";
import { type Entrant, OCCASION } from "../../storage/occasion.js";
import type { PartyEntry } from "../../storage/parties.js";
import { same } from "../../storage/text.js";
import type { Parties } from "./parties.js";
import type { Party } from "./party.js";
import { firstLedger, guiseOf, occasionAt, withPeopleIn } from "./privacy.js";
import { standingOf } from "./referee.js";
import { newId, newSecret } from "./seal.js";

function checkSeats(seats: unknown, count: number): asserts seats is number[] {
  const isSeat = (seat: number): boolean => Number.isInteger(seat) && seat >= 0 && seat < count;
  if (!Array.isArray(seats) || !seats.length || ![...seats].every(isSeat))
    throw failure("bad-argument", `seats must be an array of one or more numbers from 0 to ${count - 1}`, "seats");
}

/** Offers seats of the game in play. If it has no party yet it gets one, to which names travel only if `named`. */
export function invite(parties: Parties, seats: unknown, named = false): Party {
  const { match, turns, library } = parties;
  turns.catchUp();
  const { copy, setup } = match.game;
  checkSeats(seats, setup.riders.length);
  if (parties.party) {
    if (!parties.party.isMember) throw failure("not-your-turn", "this device only watches, and has no seat to offer");
    parties.change((party) => party.offer(seats));
    return parties.party;
  }
  if (!match.unfinished) throw failure("game-over", "the game is over");
  const record = withPeopleIn(copy.record, seats);
  const device = newId();
  const ledger = firstLedger(record, setup[OCCASION] ?? {}, { host: device, offered: seats, named });
  const entry = { secret: newSecret(), device, round: 0, entrants: copy.occasion?.entrants ?? [], ledger };
  // Another setup is another game, which takes the place of this one. So does one whose closed party is still stored.
  const id = same(record, copy.record) && !match.atParty ? copy.id : startedCopy(record).id;
  const occasion = occasionAt(entry, standingOf(ledger), copy.occasion);
  match.resume(parties.store(entry, { ...copy, id, record, occasion, revision: copy.revision + 1 }));
  if (id !== copy.id && library.store.retry()) library.games.entries.trySet(copy.id, null);
  return parties.party as unknown as Party;
}

/** Makes a party's game the game in play. With no seat, this device only watches. */
export function sitDown(parties: Parties, secret: string, ledger: Ledger): void {
  const known = parties.gameAt(secret);
  if (!known || !parties.match.resume(known)) {
    const device = (known && parties.entries.get(known)?.device) || newId();
    const entry: PartyEntry = { secret, device, round: ledger.round, entrants: [], ledger };
    const standing = standingOf(ledger);
    const copy = { record: standing.record, revision: 1, takenBack: [], occasion: occasionAt(entry, standing) };
    if (known) parties.entries.set(known, null);
    parties.match.resume(parties.store(entry, copy));
  }
  parties.change(({ channel }) => channel.add(ledger));
}

/** Rides a seat from this device. The others are sent only how `entrant` looks. */
export function takeSeat(parties: Parties, seat: number, entrant: Entrant = {}): void {
  const { match } = parties;
  const dressed = match.stage(match.game.copy.record.setup, { entrants: [entrant] })[OCCASION]?.entrants?.[0];
  parties.change((party) => {
    const entrants = [...party.place.entrants];
    entrants[seat] = entrant;
    party.place = { ...party.place, entrants: Array.from(entrants, (each) => each ?? {}) };
    party.handOver(seat, party.place.device, guiseOf(dressed));
  });
}

/** Takes `seat`, or by default the first on offer. Says whether it was still to be had. */
export function join(parties: Parties, secret: string, ledger: Ledger, entrant?: Entrant, seat?: number): boolean {
  sitDown(parties, secret, ledger);
  const free = parties.party?.seatsOf(ON_OFFER).find((each) => each === (seat ?? each));
  if (free !== undefined) takeSeat(parties, free, entrant);
  return free !== undefined;
}
