import { verdict } from "../../modes/plain-narration.js";
import { tableOf } from "../../modes/table.js";
import { h, labelled } from "../../ui/dom.js";
import type { Uses } from "../services.js";
import type { Screen } from "../view.js";

/** Stands in for the prize-giving until that has been fetched, so that a game can end with the network gone. */
export function verdictScreen(uses: Uses<"words" | "board" | "match" | "nav" | "fetchLater">): Screen {
  const { words, board, match, nav } = uses;
  const { setup, state } = match.game;
  const heading = h("h2", { tabindex: -1 }, verdict(words, setup, state));
  const home = labelled("home", words.game.menu, () => nav.go({ to: "home" }));
  const element = h("div.screen.verdict", {}, h("div.panel.stack", {}, heading, home));
  return {
    element,
    stage: { field: element, framing: "lawn" },
    focus: heading,
    async onShown() {
      board.show(tableOf(setup), state);
      if ((await uses.fetchLater()) && element.isConnected) nav.followGame();
    },
  };
}
