// Who is riding, as the home screen shows it: the first rider's pony, and a portrait of each.

import { LOOKS } from "../../board/art/look.js";
import type { Rider } from "../../engine/rules.js";
import { lookOf, riderName } from "../../modes/names.js";
import { OCCASION, type Staged } from "../../storage/occasion.js";
import { same } from "../../storage/text.js";
import { h, icon, put } from "../../ui/dom.js";
import { barn, drawing } from "../../ui/drawings.js";
import { livePony } from "../../ui/live-pony.js";
import { portrait, redraw } from "../../ui/pictures.js";
import type { Uses } from "../services.js";

interface Cast {
  pony: HTMLElement;
  portraits: HTMLElement;
  /** The same pony, at the door of its stall. */
  stall: HTMLElement;
  /** Without names, so that the pony goes by its own. */
  show(lineUp: Staged<{ riders: Rider[] }>): void;
}

export function cast(uses: Uses<"preferences" | "words" | "sound">): Cast {
  const { words } = uses;
  const [pony, portraits] = [h("div.star"), h("span.faces")];
  let shown: unknown[] = [];
  let look = LOOKS[0];
  const stall = drawing((pen) => barn(look)(pen));

  function show(lineUp: Staged<{ riders: Rider[] }>): void {
    const { riders } = lineUp;
    const entrants = lineUp[OCCASION]?.entrants ?? [];
    const showing = riders.map((rider, seat) => [rider, entrants[seat]]);
    if (same(showing, shown)) return;
    const label = words.menu.pat(entrants[0]?.ponyName || riderName(words, lineUp, 0));
    const step = riders[0].pony;
    look = lookOf(lineUp, 0);
    redraw(stall, 100, barn(look));
    // The same pony carries on with what it is doing.
    if (!same(showing[0], shown[0]))
      put(
        pony,
        livePony(look, {
          label,
          still: uses.preferences.speed === "instant",
          sound: (cue) => uses.sound(cue, { step }),
        }).element,
      );
    shown = showing;
    const face = ({ bot }: Rider, seat: number): HTMLElement =>
      h("span", {}, portrait(lookOf(lineUp, seat), bot ? "pony" : "rider"), bot && icon("robot"));
    put(portraits, ...riders.map(face));
  }

  return { pony, portraits, stall, show };
}
