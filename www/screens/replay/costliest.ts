// The choices that cost most, each of which can be tried again.

import { RawGame, withGame } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { IN_PLAY } from "../../modes/in-play.js";
import { upTo } from "../../play/practice.js";
import type { CostlyChoice } from "../../play/story.js";
import { h, icon, labelled, round } from "../../ui/dom.js";
import { FILM } from "../../ui/more-icons.js";
import type { Story } from "./story.js";

/** What a player can do with one step of the story. */
export interface Revisits {
  show(step: number): void;
  tryAgain(step: number): void;
}

/** `told` is the choice and the verdict on it, as in the list of all choices. */
export function costlyEntry(
  words: Words,
  { record, steps }: Story,
  { step, best }: CostlyChoice,
  told: HTMLElement,
  revisits: Revisits,
): HTMLElement {
  const { setup } = record;
  const state = steps[step].before;
  const review = withGame(RawGame.load(JSON.stringify(upTo(record, step))), (game) =>
    IN_PLAY[setup.mode].reviews?.[state.phase]?.(
      { words, setup, state, legal: game.legal(), preview: (each) => game.preview(each) },
      best,
    ),
  );
  if (review) told.append(h("span", {}, review.reason));
  return h(
    "li.entry.costly",
    {},
    told,
    review && h("span.instead", {}, h("span", {}, review.chosen), h("span.better", {}, review.best, icon("bulb"))),
    h(
      "span.row",
      {},
      labelled("again", more(words).pairs.story.tryAgain, () => revisits.tryAgain(step), "gold"),
      round(FILM, more(words).replay.show, () => revisits.show(step)),
    ),
  );
}
