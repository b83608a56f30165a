// Which of two ponies the roll moves. The board shows where each would land, and a card for each says the same up close.

import { drawHurdle } from "../../board/art/hurdle.js";
import type { Look } from "../../board/art/look.js";
import { INK, WHITE } from "../../board/art/palette.js";
import { drawFreeChoice, drawPin, drawRailChange } from "../../board/art/prospect.js";
import { prospectAt } from "../../board/layout/pins.js";
import type { Action } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { sameChoice } from "../../play/story.js";
import { button, h } from "../../ui/dom.js";
import { focusOn } from "../../ui/focus.js";
import { digitOf } from "../../ui/keys.js";
import { picture } from "../../ui/pictures.js";
import { ponyLooks } from "../table.js";
import type { Chooser, Question, Reviewer } from "./choices.js";
import { type Outlook, outlooksOf, reasonFor } from "./prospects.js";

/** The pony, how many spaces it gains, and the last hurdle that it jumps. */
function cardPicture(look: Look, { number, from, to, jumps, rails, free }: Outlook): HTMLCanvasElement {
  const last = jumps.at(-1);
  const change = rails.find(({ hurdle }) => hurdle === last?.hurdle);
  return picture(330, 116, (pen) => {
    pen.at({ x: last ? -114 : -58, y: 0 }, () => drawPin(pen, look, number));
    pen.at({ x: last ? -14 : 50, y: 0 }, () => {
      pen.shape("M-42-25H14V-42L50 0 14 42V25H-42Z", WHITE);
      // With a plus, so that it is not taken for the pony's number.
      pen.line("M-33 0H-17M-25-8V8", INK, 5);
      pen.number(to - from, to - from > 9 ? 9 : 4, 0, to - from > 9 ? 27 : 38);
    });
    if (!last) return;
    const hurdle = (): void => {
      drawHurdle(pen, last.level);
      if (change) drawRailChange(pen, last.level, change.level);
      if (free) drawFreeChoice(pen);
    };
    pen.at({ x: 85, y: 50 }, hurdle, 0.7);
  });
}

function inWords({ words, setup, state }: Question, { number, from, to, jumps, rails, free, lost }: Outlook): string {
  const { option } = more(words).pairs;
  return [
    to === setup.course.finish ? option.home(number + 1, from) : option.moves(number + 1, from, to),
    jumps.length > 0 && option.jumps(jumps.map(({ hurdle }) => hurdle + 1)),
    ...rails.map(({ hurdle, level }) => option.rail(hurdle + 1, state.rails?.[hurdle] ?? level, level)),
    free && option.free,
    lost > 0 && option.loses(lost),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The champion's `action` among the `outlooks`, why in words, and the hurdle that this is about. */
function advice(
  { words, setup, state }: Pick<Question, "words" | "setup" | "state">,
  outlooks: Outlook[],
  action: Action,
) {
  const index = outlooks.findIndex((outlook) => sameChoice(outlook.action, action));
  const pick = outlooks[index];
  const { kind, hurdle } = reasonFor(pick, outlooks[1 - index], state, setup.course.hurdles);
  return { index, pick, hurdle, reason: more(words).pairs.hints[kind](pick.number + 1, pick.to - pick.from) };
}

export const reviewPony: Reviewer = (question, best) => {
  const { setup, state, legal, preview } = question;
  const outlooks = outlooksOf(state, legal, preview);
  const { index, reason } = advice(question, outlooks, best);
  const cards = outlooks.map((outlook) => cardPicture(ponyLooks(setup, state.rider)[outlook.number], outlook));
  return { reason, chosen: cards[1 - index], best: cards[index] };
};

export const ponyChoices: Chooser = (question) => {
  const { words, board, setup, state, name, legal, preview, answer } = question;
  const labels = more(words).pairs;
  const outlooks = outlooksOf(state, legal, preview);
  const looks = ponyLooks(setup, state.rider);
  /** Once a hint has been asked for: the pony, and the hurdle that is the reason. */
  let advised: { picked?: number; marked?: number } = {};
  const show = (picked = advised.picked): void => board.note({ prospects: outlooks, ...advised, picked });
  const cards = outlooks.map((outlook) =>
    button(
      "prospect",
      {
        "aria-label": inWords(question, outlook),
        "aria-keyshortcuts": outlook.number + 1,
        onpointerenter: () => show(outlook.pony),
        onpointerleave: () => show(),
        onfocus: ({ target }: FocusEvent) => (target as Element).matches(":focus-visible") && show(outlook.pony),
      },
      () => answer(outlook.action),
      cardPicture(looks[outlook.number], outlook),
    ),
  );
  const choose = (outlook: Outlook | undefined): boolean => {
    if (outlook) answer(outlook.action);
    return !!outlook;
  };
  show();
  return {
    prompt: labels.ask(name, state.face ?? "horseshoe"),
    line: labels.line,
    content: [h("div.prospects", { dir: "ltr" }, ...cards)],
    focus: cards[0],
    onTap(place) {
      const { view, scene } = board;
      return choose(view && scene ? prospectAt(view, scene, outlooks, place) : undefined);
    },
    onKey(event) {
      const card = { ArrowLeft: cards[0], ArrowRight: cards[1] }[event.key];
      if (card) focusOn(card);
      return !!card || choose(outlooks[(digitOf(event) ?? 0) - 1]);
    },
    advise(action) {
      const { index, pick, hurdle, reason } = advice(question, outlooks, action);
      cards[index].classList.add("advised");
      advised = { picked: pick.pony, marked: hurdle };
      show();
      return reason;
    },
  };
};
