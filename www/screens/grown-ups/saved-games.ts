// The games on this device as files: to export, to delete and to put back.

import { more } from "../../i18n/more.js";
import type { ShelvedGame } from "../../storage/game-entry.js";
import { SAFE_REPLAYS } from "../../storage/games.js";
import { putBackGame, removedOf, removeGame } from "../../storage/shelving.js";
import { type Child, h, labelled, round } from "../../ui/dom.js";
import { section } from "../../ui/forms.js";
import { BIN } from "../../ui/more-icons.js";
import { exportButton } from "../parts/export.js";
import { type GamesNeed, gameRow, listed, recordOf } from "../parts/games.js";
import type { Pager } from "../parts/pager.js";
import type { Uses } from "../services.js";

export type Outcome = "deleted" | "notDeleted" | "putBack" | "putBackForNow";

/** `tell` shows what came of deleting a game or putting it back. */
export function savedGames(
  uses: GamesNeed & Uses<"attempt">,
  all: ShelvedGame[],
  pager: Pager,
  tell: (outcome: Outcome, undo?: () => void) => void,
): Child[] {
  const { words } = uses;
  const { games } = uses.library;
  const labels = more(words).shelf;
  const putBack = (id: string): void => tell(putBackGame(games, id) ? "putBack" : "putBackForNow");
  const remove = (id: string): void => {
    if (removeGame(games, id)) tell("deleted", () => putBack(id));
    else tell("notDeleted");
  };
  const saved = (game: ShelvedGame): HTMLElement =>
    gameRow(
      uses,
      game,
      exportButton(uses, game.date, () => recordOf(uses, game.id)),
      game.id !== games.idInPlay && round(BIN, labels.delete, () => remove(game.id)),
    );
  const deleted = (game: ShelvedGame): HTMLElement =>
    gameRow(
      uses,
      game,
      labelled("undo", labels.undelete, () => putBack(game.id)),
    );
  const [kept, removed] = [listed(uses, all), removedOf(all)];
  return [
    kept.length > 0 &&
      section(labels.saved, ...pager.list("games", kept, saved), h("p.aside", {}, labels.limit(SAFE_REPLAYS))),
    removed.length > 0 && section(labels.recentlyDeleted, ...pager.list("deleted", removed, deleted)),
  ];
}
