import { failure } from "../../engine/failure.js";
import type { Action } from "../../engine/rules.js";
import { COMPUTER, fits, type Guise, type Holder, type Ledger, type Note, ON_OFFER } from "../../storage/ledger.js";
import type { PartyEntry } from "../../storage/parties.js";
import type { Seat } from "../seats.js";
import { Channel, type Listener } from "./channel.js";
import { type Standing, standingOf } from "./referee.js";
import type { Dial } from "./wire.js";

/** This device's place at one party: what it knows, and the notes that it can add. */
export class Party {
  readonly channel: Channel;
  #judged: { ledger: Ledger; standing: Standing } | undefined;

  constructor(
    /** All of the entry but its ledger, which the channel has. */
    public place: Omit<PartyEntry, "ledger">,
    ledger: Ledger,
    dial: () => Dial | undefined,
    listener: Listener,
  ) {
    this.channel = new Channel(place.secret, place.device, dial, listener);
    this.channel.add(ledger);
  }

  get ledger(): Ledger {
    return this.channel.ledger as Ledger;
  }

  get entry(): PartyEntry {
    return { ...this.place, ledger: this.ledger };
  }

  get standing(): Standing {
    const { ledger } = this;
    if (this.#judged?.ledger !== ledger) this.#judged = { ledger, standing: standingOf(ledger) };
    return this.#judged.standing;
  }

  get isHost(): boolean {
    return this.ledger.terms.host === this.place.device;
  }

  /** One that is not only watches. */
  get isMember(): boolean {
    return this.standing.members.has(this.place.device);
  }

  seatsOf(holder: Holder): number[] {
    return this.standing.holders.flatMap((each, seat) => (each === holder ? seat : []));
  }

  seat(seat: number): Seat {
    const holder = this.standing.holders[seat];
    if (holder === this.place.device) return "here";
    // Every member plays the computer's seats, all alike, so that none of them need be present.
    return holder === COMPUTER && this.isMember ? "computer" : "elsewhere";
  }

  act(action: Action): void {
    this.#note(this.standing.moment, action.type === "roll" ? undefined : action);
  }

  takeBack(): void {
    this.#note(this.standing.moment, { type: "take-back" });
  }

  /** To this device, to the computer or on offer. */
  handOver(seat: number, to: Holder, guise?: Guise): void {
    if (this.standing.holders[seat] !== to)
      this.#note(this.standing.seatMoments[seat], { type: "seat", seat, to, guise });
  }

  offer(seats: number[]): void {
    for (const seat of seats) this.handOver(seat, ON_OFFER);
  }

  /** Begins the next round, with everyone where they are. */
  rematch(): void {
    const { holders, guises, record } = this.standing;
    this.#add({ round: this.ledger.round + 1, lineUp: { holders, guises, before: record.actions }, notes: [] });
  }

  close(): void {
    this.#add({ closed: true });
  }

  #note(on: string, did: Note["did"]): void {
    const { notes } = this.ledger;
    this.#add({ notes: [...notes, { at: (notes.at(-1)?.at ?? 0) + 1, by: this.place.device, on, did }] });
  }

  #add(changes: Partial<Ledger>): void {
    const ledger = { ...this.ledger, ...changes };
    if (!fits(ledger)) throw failure("party-full", "this game is too long to send to other devices");
    this.channel.add(ledger);
  }
}
