// The transport to other devices. It sits at the party of the game in play, if that has one, and keeps the match level with it.

import { type Action, checkRecord } from "../../engine/rules.js";
import { outcomeOf } from "../../engine/steps.js";
import { type Copy, continues, sharedLength } from "../../storage/copy.js";
import { startOf } from "../../storage/ledger.js";
import type { Library } from "../../storage/library.js";
import type { Occasion } from "../../storage/occasion.js";
import { forgetOldParties, type PartyEntries, type PartyEntry, partyEntries } from "../../storage/parties.js";
import { digest, same } from "../../storage/text.js";
import type { Match } from "../match.js";
import { type Seat, seatOf } from "../seats.js";
import type { PartyTransport } from "../transport.js";
import type { Turns } from "../turns.js";
import type { Channel } from "./channel.js";
import type { Cheer } from "./company.js";
import { Party } from "./party.js";
import { occasionAt, withNamesOf } from "./privacy.js";
import { type Standing, seatsLost } from "./referee.js";
import { Seal } from "./seal.js";
import type { Dial } from "./wire.js";

/** Up to so many missed actions are shown one by one. Of more, only the last is. */
const MOST_SHOWN = 8;

export type News = "taken-first" | "handed-over" | "closed";

export interface Surroundings {
  /** Nothing while the element names no relay. */
  dial(): Dial | undefined;
  /** How long a prize-giving lasts before another device's rematch begins. */
  prizeGivingMs(): number;
  /** Seats, looks, company or the connection may have changed. */
  onChange(): void;
  onNews(news: News): void;
  onCheer(device: string, cheer: Cheer): void;
}

/** `copy`, changed in a way that any other copy of it will follow. */
function changed(copy: Copy, actions: Action[], occasion = copy.occasion): Copy {
  const record = { ...copy.record, actions };
  if (same(record, copy.record) && same(occasion, copy.occasion)) return copy;
  const takenBack = continues(record, copy.record) ? [] : [digest(copy.record.actions)];
  const revision = copy.revision + 1;
  return { ...copy, record, occasion, revision, takenBack: [...new Set([...copy.takenBack, ...takenBack])] };
}

export class Parties implements PartyTransport {
  readonly entries: PartyEntries;
  #party: Party | null = null;
  /** The id under which that party is stored. */
  #game = "";
  /** Its standing when it was last stored. */
  #kept: Standing | undefined;
  /** Its entry when that was last read. */
  #read: PartyEntry | undefined;
  /** Whether the match is now given one action, to be shown in full, or all that there are. */
  #oneByOne = false;
  #due = false;
  #prizeGiving: ReturnType<typeof setTimeout> | "over" | undefined;

  constructor(
    readonly library: Library,
    readonly match: Match,
    readonly turns: Turns,
    readonly around: Surroundings,
  ) {
    this.entries = partyEntries(library);
    forgetOldParties(library, this.entries);
    match.party = this;
    match.transports.push(this);
    this.onRest();
  }

  /** The party of the game in play, unless it has been closed. */
  get party(): Party | null {
    const party = this.#sit();
    return party && !party.ledger.closed ? party : null;
  }

  /** A closed party's too, until the others have been told. */
  get channel(): Channel | undefined {
    return this.#sit()?.channel;
  }

  /** The id of this device's game at the party with that secret. */
  gameAt(secret: string): string | undefined {
    return this.entries.all().find((entry) => entry.secret === secret)?.id;
  }

  /** Stores a place at a party, and its game. Says the game's id. */
  store(entry: PartyEntry, copy: Omit<Copy, "id"> & { id?: string }): string {
    // Each tab works out the same id.
    const id = copy.id ?? `${digest(copy.record.setup)}-s${digest([new Seal(entry.secret).topic, entry.round])}`;
    this.#save({ ...copy, id });
    this.entries.set(id, entry);
    return id;
  }

  /** Does something at the party, and has it stored and shown. */
  change(act: (party: Party) => void): void {
    const { party } = this;
    if (party) act(party);
    this.#keep();
    this.onRest();
  }

  /** Play again: this device need not wait for the end of the prize-giving. */
  rematch(): void {
    this.change((party) => {
      const { ledger, place, standing } = party;
      if (ledger.round === place.round && standing.state.phase === "over") party.rematch();
      this.#endPrizeGiving("over");
    });
  }

  close(): void {
    this.#leave();
    this.match.party = undefined;
  }

  seat(seat: number): Seat {
    return this.party?.seat(seat) ?? seatOf(this.match.game.setup, seat);
  }

  send({ record: { actions }, takenBack }: Copy): void {
    const { party } = this;
    if (party && party.ledger.round === party.place.round) {
      const { record, state } = party.standing;
      const shared = sharedLength(record.actions, actions);
      const [added, removed] = [actions.length - shared, record.actions.length - shared];
      // Anything else, such as a loaded file that has gone further, is put right by `latest`.
      try {
        if (added === 1 && !removed && party.seat(state.rider) !== "elsewhere") party.act(actions[shared]);
        if (!added && removed === 1 && takenBack.includes(digest(record.actions))) party.takeBack();
      } catch (error) {
        this.turns.around.report(error);
      }
      this.#keep();
    }
    this.onRest();
  }

  latest(): Copy[] {
    // The match may be about to put its game away.
    queueMicrotask(() => this.match.current || this.#leave());
    const party = this.#sit();
    if (!party) return [];
    this.#hearTabs(party);
    this.#keep();
    const ours = this.match.game.copy;
    const { actions, occasion } = this.#outcome(party, ours);
    const shared = sharedLength(ours.record.actions, actions);
    const paced = this.#oneByOne && actions.length - shared <= MOST_SHOWN;
    const next = changed(ours, paced ? actions.slice(0, shared + 1) : actions, occasion);
    if (next !== ours) return [next];
    if (party.ledger.closed && party.channel.delivered) this.#forget();
    else if (party.ledger.round > party.place.round && !party.ledger.closed) return this.#nextRound(party, ours);
    return [];
  }

  /** The referee has checked every action. */
  refused(_: Copy, error: unknown): void {
    this.turns.around.report(error);
  }

  onRest(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      if (this.match.party === this) this.#show();
    });
  }

  /** Another device's action waits for the one on show, which a child may still be counting out. */
  #show(): void {
    const { turns } = this;
    const hidden = turns.around.hidden();
    if (!turns.showing || hidden) {
      this.#oneByOne = !hidden;
      turns.catchUp();
      this.#oneByOne = false;
    }
    this.around.onChange();
  }

  /** Goes to the party of the game in play, and from any other. */
  #sit(): Party | null {
    const id = this.match.party === this ? (this.match.current?.copy.id ?? "") : "";
    const entry = id ? this.entries.get(id) : undefined;
    if (entry && id === this.#game) return this.#party;
    if (!entry || entry.secret !== this.#party?.place.secret) this.#leave();
    if (!entry) return null;
    const { ledger, ...place } = entry;
    [this.#game, this.#read] = [id, entry];
    this.#endPrizeGiving();
    if (this.#party) {
      // A rematch needs no new connection.
      this.#party.place = place;
      this.#party.channel.add(ledger);
      return this.#party;
    }
    const onChange = (): void => {
      this.#keep();
      this.onRest();
    };
    this.#party = new Party(place, ledger, this.around.dial, { onChange, onCheer: this.around.onCheer });
    this.#kept = this.#party.standing;
    this.#party.channel.connect();
    return this.#party;
  }

  #leave(): void {
    this.#party?.channel.close();
    [this.#party, this.#game] = [null, ""];
    this.#endPrizeGiving();
  }

  /** The game of a closed party goes on as any other. */
  #forget(): void {
    this.entries.set(this.#game, null);
    this.#leave();
  }

  /** Takes in what this browser's other tabs have stored, and gives the entry. */
  #hearTabs(party: Party): PartyEntry | undefined {
    const stored = this.entries.get(this.#game);
    if (!stored || stored === this.#read) return stored;
    if (!same(stored.entrants, this.#read?.entrants)) party.place = { ...party.place, entrants: stored.entrants };
    this.#read = stored;
    party.channel.add(stored.ledger);
    return stored;
  }

  /** Stores what has been heard before any of it is shown. */
  #keep(): void {
    const [party, before] = [this.#party, this.#kept];
    if (!party || !before || party.standing === before) return;
    // Another tab may have closed the party, or gone on to its next round.
    const stored = this.#hearTabs(party);
    if (!stored) return;
    const { standing, entry } = party;
    this.#kept = standing;
    if (!same(entry, stored)) this.entries.set(this.#game, entry);
    const copy = this.library.games.copy(this.#game);
    if (copy) {
      const { actions, occasion } = this.#outcome(party, copy);
      const next = changed(copy, actions, occasion);
      if (next !== copy) this.#save(next);
    }
    const lost = before.holders.findIndex(
      (holder, seat) => holder === entry.device && standing.holders[seat] !== holder,
    );
    const [last] = entry.ledger.notes.filter(({ did }) => did?.type === "seat" && did.seat === lost).slice(-1);
    if (entry.ledger.closed && !stored.ledger.closed && !party.isHost) this.around.onNews("closed");
    else if (seatsLost(entry.ledger, standing, entry.device).includes(lost)) this.around.onNews("taken-first");
    else if (lost >= 0 && last?.by !== entry.device) this.around.onNews("handed-over");
    // It may now be the computer's turn, or no longer.
    if (!same(before.holders, standing.holders) || entry.ledger.closed) queueMicrotask(() => this.turns.carryOn());
  }

  /** Where the party has this device's game. One that is two rounds old stays as it is. */
  #outcome({ entry, standing }: Party, copy: Copy): { actions: Action[]; occasion?: Occasion } {
    const { ledger, round } = entry;
    if (ledger.round === round)
      return { actions: standing.record.actions, occasion: occasionAt(entry, standing, copy.occasion) };
    if (ledger.round > round + 1) return copy.record;
    return checkRecord({ ...startOf(ledger, round), actions: ledger.lineUp.before });
  }

  #nextRound(party: Party, ours: Copy): Copy[] {
    const wait = this.match.unfinished ? 0 : this.around.prizeGivingMs();
    if (wait && this.#prizeGiving !== "over") {
      this.#prizeGiving ??= setTimeout(() => this.rematch(), wait);
      return [];
    }
    const { games } = this.library;
    const { standing, ledger } = party;
    const entry = { ...party.entry, round: ledger.round };
    const record = withNamesOf(ours.record.setup, standing.record);
    const copy = { record, revision: 1, takenBack: [], occasion: occasionAt(entry, standing) };
    const next = { ...copy, id: this.store(entry, copy) };
    games.setInPlay(next);
    this.entries.set(ours.id, null);
    return [next];
  }

  #endPrizeGiving(then?: "over"): void {
    if (this.#prizeGiving !== "over") clearTimeout(this.#prizeGiving);
    this.#prizeGiving = then;
  }

  #save(copy: Copy): void {
    this.library.games.save(copy, outcomeOf(copy.record));
  }
}
