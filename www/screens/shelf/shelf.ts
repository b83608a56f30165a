// The trophy shelf: rosettes, best scores, and the games to watch or go on with.

import { more } from "../../i18n/more.js";
import { stager } from "../../play/staging.js";
import type { ShelvedGame } from "../../storage/game-entry.js";
import { earns } from "../../storage/results.js";
import { type Child, h, round } from "../../ui/dom.js";
import { FORM_STYLES, refill, section } from "../../ui/forms.js";
import { FILM } from "../../ui/more-icons.js";
import { type GamesNeed, gameRow, listed, recordOf } from "../parts/games.js";
import { Pager } from "../parts/pager.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import styles from "./shelf.css";
import { rosettes, teamBests } from "./trophies.js";

type Needs = GamesNeed & Uses<"resume">;

function gameLists(uses: Needs, all: ShelvedGame[], pager: Pager): Child[] {
  const { words, nav } = uses;
  const watch = ({ id, occasion }: ShelvedGame): void => {
    const record = recordOf(uses, id);
    if (record) nav.go({ to: "replay", record, occasion });
  };
  const row = (game: ShelvedGame): HTMLElement =>
    gameRow(
      uses,
      game,
      game.result || game.from === "link"
        ? round(FILM, more(words).results.watch, () => watch(game))
        : round("play", words.game.carryOn, () => uses.resume(game.id), "gold"),
    );
  const list = (name: "games" | "shared"): Child => {
    const games = listed(uses, all).filter(({ from }) => (from === "link") === (name === "shared"));
    return games.length > 0 && section(more(words).shelf[name], ...pager.list(name, games, row));
  };
  return [list("games"), list("shared")];
}

export const shelf =
  (uses: Needs): Maker<Sheet> =>
  () => {
    const { words, library } = uses;
    const lists = h("div.stack.roomy.wide.shelf");
    const pager = new Pager(more(words).shelf.more, fill);
    function fill(): void {
      const all = library.games.all();
      const stage = stager(library.children);
      const results = all.filter(earns).map(({ result, occasion }) => stage(result, occasion));
      refill(lists, rosettes(words, results, pager), teamBests(words, results, pager), ...gameLists(uses, all, pager));
    }
    fill();
    return { title: words.menu.shelf, styles: [FORM_STYLES, styles], content: [lists], onRefresh: fill };
  };
