import type { Copy } from "../storage/copy.js";
import type { Seat } from "./seats.js";

/** A way to the other places where the game is open. */
export interface Transport {
  /** Tells the others of the game as it now stands here. It has been saved already. */
  send(copy: Copy): void;
  /** The others' latest copies: of the game `id`, and then of any game that they have gone on to. Nothing in them is trusted. */
  latest(id: string | undefined): Copy[];
  /** Told of a copy that does not replay. */
  refused(copy: Copy, error: unknown): void;
}

/** The way to other devices. For a game that has a party, it has the last word on the actions and on the seats. */
export interface PartyTransport extends Transport {
  seat(seat: number): Seat;
  /** Told whenever nothing is being shown, so that it can bring the next action. */
  onRest(): void;
}
