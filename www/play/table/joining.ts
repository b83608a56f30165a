// The two ways to a table: inviting others to the game in play, and taking up an invitation.

import { failure } from "../../engine/failure.js";
import { startedCopy } from "../../storage/copy.js";
import { type Ledger, ON_OFFER } from "../../storage/ledger.js";
import { type Entrant, OCCASION } from "../../storage/occasion.js";
import type { TableEntry } from "../../storage/tables.js";
import { same } from "../../storage/text.js";
import { firstLedger, guiseOf, occasionAt, withPeopleIn } from "./privacy.js";
import { standingOf } from "./referee.js";
import { newId, newSecret } from "./seal.js";
import type { Table } from "./table.js";
import type { Tables } from "./tables.js";

function checkSeats(seats: unknown, count: number): asserts seats is number[] {
  const isSeat = (seat: number): boolean => Number.isInteger(seat) && seat >= 0 && seat < count;
  if (!Array.isArray(seats) || !seats.length || ![...seats].every(isSeat))
    throw failure("bad-argument", `seats must be an array of one or more numbers from 0 to ${count - 1}`, "seats");
}

/** Offers seats of the game in play. If it has no table yet it gets one, to which names travel only if `named`. */
export function invite(tables: Tables, seats: unknown, named = false): Table {
  const { match, turns, library } = tables;
  turns.catchUp();
  const { copy, setup } = match.game;
  checkSeats(seats, setup.riders.length);
  if (tables.table) {
    if (!tables.table.isMember) throw failure("not-your-turn", "this device only watches, and has no seat to offer");
    tables.change((table) => table.offer(seats));
    return tables.table;
  }
  if (!match.unfinished) throw failure("game-over", "the game is over");
  const record = withPeopleIn(copy.record, seats);
  const device = newId();
  const ledger = firstLedger(record, setup[OCCASION] ?? {}, { host: device, offered: seats, named });
  const entry = { secret: newSecret(), device, round: 0, entrants: copy.occasion?.entrants ?? [], ledger };
  // Another setup is another game, which takes the place of this one. So does one whose closed table is still stored.
  const id = same(record, copy.record) && !match.atTable ? copy.id : startedCopy(record).id;
  const occasion = occasionAt(entry, standingOf(ledger), copy.occasion);
  match.resume(tables.store(entry, { ...copy, id, record, occasion, revision: copy.revision + 1 }));
  if (id !== copy.id && library.store.retry()) library.games.entries.trySet(copy.id, null);
  return tables.table as unknown as Table;
}

/** Makes a table's game the game in play. With no seat, this device only watches. */
export function sitDown(tables: Tables, secret: string, ledger: Ledger): void {
  const known = tables.gameAt(secret);
  if (!known || !tables.match.resume(known)) {
    const device = (known && tables.entries.get(known)?.device) || newId();
    const entry: TableEntry = { secret, device, round: ledger.round, entrants: [], ledger };
    const standing = standingOf(ledger);
    const copy = { record: standing.record, revision: 1, takenBack: [], occasion: occasionAt(entry, standing) };
    if (known) tables.entries.set(known, null);
    tables.match.resume(tables.store(entry, copy));
  }
  tables.change(({ channel }) => channel.add(ledger));
}

/** Rides a seat from this device. The others are sent only how `entrant` looks. */
export function takeSeat(tables: Tables, seat: number, entrant: Entrant = {}): void {
  const { match } = tables;
  const dressed = match.stage(match.game.copy.record.setup, { entrants: [entrant] })[OCCASION]?.entrants?.[0];
  tables.change((table) => {
    const entrants = [...table.place.entrants];
    entrants[seat] = entrant;
    table.place = { ...table.place, entrants: Array.from(entrants, (each) => each ?? {}) };
    table.handOver(seat, table.place.device, guiseOf(dressed));
  });
}

/** Takes `seat`, or by default the first on offer. Says whether it was still to be had. */
export function join(tables: Tables, secret: string, ledger: Ledger, entrant?: Entrant, seat?: number): boolean {
  sitDown(tables, secret, ledger);
  const free = tables.table?.seatsOf(ON_OFFER).find((each) => each === (seat ?? each));
  if (free !== undefined) takeSeat(tables, free, entrant);
  return free !== undefined;
}
