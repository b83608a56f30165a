// Fetches the venue and the looks that a game needs. A game can do without them, so nothing here fails.

import { fetchVenue, isFetched } from "../board/venues/index.js";
import type { Mode } from "../engine/rules.js";
import { hasStyles, wardrobe } from "../modes/names.js";
import { venueFor } from "../modes/table.js";
import type { Stager } from "../play/staging.js";
import type { Staged } from "../storage/occasion.js";

type Game = Staged<{ mode: Mode }>;

interface Hooks {
  fetchLooks(): Promise<unknown>;
  /** Something that is on show has had to do without what is now here. */
  onFetched(): void;
}

export const isReady = (game: Game): boolean => isFetched(venueFor(game)) && (!!wardrobe.looksOf || !hasStyles(game));

export class Dresser {
  /** What is on its way, so that `onFetched` is told once. */
  readonly #awaited = new Set<string>();

  constructor(
    /** Fetches nothing. */
    readonly plain: Stager,
    readonly hooks: Hooks,
  ) {}

  readonly stage: Stager = (game, occasion) => {
    const staged = this.plain(game, occasion);
    if (!isReady(staged)) this.#await(staged);
    return staged;
  };

  fetchFor(game: Game): Promise<unknown> {
    return Promise.all([fetchVenue(venueFor(game)), hasStyles(game) && this.hooks.fetchLooks()]);
  }

  async #await(game: Game): Promise<void> {
    const needs = venueFor(game) + hasStyles(game);
    if (this.#awaited.has(needs)) return;
    this.#awaited.add(needs);
    await this.fetchFor(game);
    this.#awaited.delete(needs);
    if (isReady(game)) this.hooks.onFetched();
  }
}
