// Who is riding, as the home screen shows it: the first rider's pony, and a portrait of each.

import type { Rider } from "../../engine/rules.js";
import { lookOf, riderName } from "../../modes/names.js";
import { same } from "../../storage/text.js";
import { h, icon, put } from "../../ui/dom.js";
import { livePony } from "../../ui/live-pony.js";
import { portrait } from "../../ui/pictures.js";
import type { Uses } from "../services.js";

interface Cast {
  pony: HTMLElement;
  portraits: HTMLElement;
  /** Without names, so that the pony goes by its own. */
  show(riders: Rider[]): void;
}

export function cast(uses: Uses<"preferences" | "words" | "sound">): Cast {
  const { words } = uses;
  const [pony, portraits] = [h("div.star"), h("span.faces")];
  let shown: Rider[] = [];

  function show(riders: Rider[]): void {
    if (same(riders, shown)) return;
    const label = words.menu.pat(riderName(words, { riders }, 0));
    const step = riders[0].pony;
    // The same pony carries on with what it is doing.
    if (!shown.length || shown[0].pony !== step)
      put(
        pony,
        livePony(lookOf({ riders }, 0), {
          label,
          still: uses.preferences.speed === "instant",
          sound: (cue) => uses.sound(cue, { step }),
        }).element,
      );
    shown = riders;
    const face = ({ bot }: Rider, seat: number): HTMLElement =>
      h("span", {}, portrait(lookOf({ riders }, seat), bot ? "pony" : "rider"), bot && icon("robot"));
    put(portraits, ...riders.map(face));
  }

  return { pony, portraits, show };
}
