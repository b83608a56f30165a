import { GOLD, RED, WHITE } from "../../board/art/palette.js";
import { more } from "../../i18n/more.js";
import { h, labelled } from "../../ui/dom.js";
import { type Drawing, door, drawing, ruleBook } from "../../ui/drawings.js";
import { hasRelay, twoTablets } from "../parts/together.js";
import { grownUpsButton, type ToolsNeed, tools } from "../parts/tools.js";
import type { Uses } from "../services.js";
import type { Sheet } from "../view.js";

export type PauseNeeds = Uses<"match" | "library" | "resume" | "nav" | "installation" | "attempt" | "host"> & ToolsNeed;

const onwards: Drawing = (pen) => {
  pen.oval(0, 0, 44, 44, RED);
  pen.shape("M-14-24L27 0-14 24Z", WHITE);
};

const barn: Drawing = (pen) => {
  pen.shape("M-36 42V-8L0-38 36-8V42Z", RED);
  pen.rod("M-43-3L0-40 43-3", WHITE, 7);
  pen.line("M-17 38V8H17V38ZL17 8M-17 8L17 38", WHITE, 4);
  pen.oval(0, -11, 7, 7, GOLD);
};

export function pauseSheet(uses: PauseNeeds): Sheet {
  const { words, match, library, nav, installation } = uses;
  const { mode } = match.game.setup;
  const last = library.games.lastLeft();
  const buttons = tools(uses);
  async function tellBoard(): Promise<void> {
    const { boardSheet } = await import("../parts/board-sheet.js");
    // The player may have moved on while it was fetched.
    if (buttons.element.isConnected) nav.open(() => boardSheet(uses));
  }
  return {
    title: words.modes[mode],
    content: [
      h(
        "div.ways",
        {},
        door(drawing(onwards), words.game.carryOn, () => nav.closeSheet()),
        door(drawing(barn), words.game.newGame, () => nav.go({ to: "home" })),
        door(drawing(ruleBook), words.menu.howTo, () => nav.go({ to: "how-to", mode })),
        (hasRelay(uses.host) || match.atParty) &&
          door(drawing(twoTablets), more(words).relay.title, () => nav.go({ to: "together" })),
      ),
    ],
    footer: [
      last && labelled("undo", more(words).ride.controls.lastGame, () => uses.resume(last)),
      installation?.update && labelled("again", words.page.update, installation.update),
      buttons.element,
      labelled("text", words.game.asText, () => uses.attempt(tellBoard)),
      grownUpsButton(uses),
    ],
    onRefresh: buttons.refresh,
  };
}
