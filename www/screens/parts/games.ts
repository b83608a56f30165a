// What the lists of games share.

import type { FullRecord } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { MODES } from "../../modes/index.js";
import { lookOf } from "../../modes/names.js";
import { stager } from "../../play/staging.js";
import { lineUpOf, type ShelvedGame } from "../../storage/game-entry.js";
import { winnersOf } from "../../storage/results.js";
import { type Child, h } from "../../ui/dom.js";
import { portrait } from "../../ui/pictures.js";
import type { Uses } from "../services.js";

export type GamesNeed = Uses<"words" | "library" | "nav">;

export function gameRow({ words, library }: GamesNeed, game: ShelvedGame, ...buttons: Child[]): HTMLElement {
  const { result, date } = game;
  const lineUp = stager(library.children)(lineUpOf(game), game.occasion);
  const winners = result ? winnersOf(result) : [];
  const title = result ? MODES[result.mode].verdict(words, { ...result, winners }) : more(words).shelf.unfinished;
  return h(
    "li.entry.game-row",
    {},
    h("span.medal", {}, portrait(lookOf(lineUp, winners[0] ?? 0))),
    h("div", {}, h("b", {}, title), h("small", {}, more(words).facts([words.modes[lineUp.mode], words.when(date)]))),
    h("span.tools", {}, ...buttons),
  );
}

/** The games that can be opened, but for one that is still being played. */
export function listed({ library }: GamesNeed, all: ShelvedGame[]): ShelvedGame[] {
  const inPlay = library.games.idInPlay;
  return all.filter(({ id, replay, result, removed }) => replay && !removed && (result || id !== inPlay));
}

/** If the game has gone, the list is brought up to date instead. */
export function recordOf({ library, nav }: GamesNeed, id: string): FullRecord | undefined {
  const record = library.games.checkedCopy(id)?.record;
  if (!record) nav.refresh();
  return record;
}
