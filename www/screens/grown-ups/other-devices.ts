// Playing from other devices: what that needs, or the way to it and back to each party.

import { more } from "../../i18n/more.js";
import type { ShelvedGame } from "../../storage/game-entry.js";
import { lineUpOf } from "../../storage/game-entry.js";
import { h, labelled } from "../../ui/dom.js";
import { section } from "../../ui/forms.js";
import { hasRelay } from "../parts/together.js";
import type { Uses } from "../services.js";

export type OtherDevicesNeed = Uses<"words" | "host" | "nav" | "library" | "resume">;

const MOST_LISTED = 3;
const TWO_TABLETS = "M2 6h7v12H2zM15 6h7v12h-7zM12 9v.1M12 12v.1M12 15v.1";

/** `games` are all, the newest first. A finished one is listed too, as the others may have begun a rematch. */
export function otherDevicesSection(uses: OtherDevicesNeed, games: ShelvedGame[]): HTMLElement {
  const { words, host, library } = uses;
  const labels = more(words).relay;
  if (!hasRelay(host)) return section(labels.title, h("p", {}, labels.needsRelay));
  const { idInPlay } = library.games;
  const left = games.filter(({ id, removed }) => id !== idInPlay && !removed && library.games.atParty(id));
  const ways = left.slice(0, MOST_LISTED).map((game) => {
    const date = new Date(game.date).toLocaleDateString(words.code, {
      day: "numeric",
      month: "long",
      numberingSystem: "latn",
    });
    return labelled("undo", labels.goBack(words.modes[lineUpOf(game).mode], date), () => uses.resume(game.id));
  });
  const offer = labelled(TWO_TABLETS, labels.title, () => uses.nav.go({ to: "together" }));
  return section(labels.title, h("p", {}, labels.about), h("div.row.start", {}, offer, ...ways));
}
