import type { Copy } from "../storage/copy.js";
import type { Games } from "../storage/games.js";
import type { Transport } from "./transport.js";

/** The other tabs of this browser, and its next visit. They share the disk, so saving a game has all but sent it. */
export class Tabs implements Transport {
  constructor(readonly games: Games) {}

  send(copy: Copy): void {
    if (this.games.idInPlay !== copy.id) this.games.setInPlay(copy);
  }

  latest(id: string | undefined): Copy[] {
    const { games } = this;
    // At a party, the tabs hear each other through its ledger.
    const copies = [
      id && !games.atParty(id) ? games.copy(id) : undefined,
      games.idInPlay === id ? undefined : games.inPlay(),
    ];
    return copies.filter((copy) => !!copy);
  }

  refused({ id }: Copy, error: unknown): void {
    this.games.entries.setAside(id, error);
  }
}
