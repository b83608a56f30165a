// A gift that is still to come, and how it is earned.

import { drawGift } from "../../board/art/gifts/index.js";
import { drawParcel, drawPromised } from "../../board/art/gifts/parcel.js";
import { range } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import type { Wish } from "../../storage/earnings.js";
import { button, h, icon } from "../../ui/dom.js";
import { picture } from "../../ui/pictures.js";
import { toy } from "../../ui/toy.js";
import { needPicture, needWords } from "../parts/need.js";
import type { Sheet } from "../view.js";
import type { Visit } from "./visit.js";

/** A longer way shows only its last steps. */
const MOST_STEPS = 8;

const told = (words: Words, { gift, need }: Wish): string =>
  more(words).stable.toEarn(more(words).gifts.names[gift], needWords(words, need));

/** The deed, a step for each time that it must be done, and the gift. */
export function wishCard({ uses: { words }, look }: Visit, wish: Wish, draw = drawGift): HTMLElement {
  const { gift, need, done } = wish;
  const steps = range(need.times).slice(-MOST_STEPS);
  const way = h(
    "div.way-there",
    { role: "img", "aria-label": more(words).stable.progress(done, need.times) },
    ...steps.map((step) => h("span", { class: step < done ? "done" : undefined }, icon("tick"))),
  );
  return h(
    "div.wish",
    {},
    h("span.deed", {}, needPicture(need, look)),
    way,
    h(
      "span.wished",
      {},
      picture(116, 116, (pen) => draw(pen, gift, 0, look), 1.5),
    ),
    h("p", {}, told(words, wish)),
  );
}

export function wishButton(visit: Visit, wish: Wish): HTMLElement {
  const { uses, earnings } = visit;
  const sheet = (): Sheet => ({
    title: more(uses.words).gifts.names[wish.gift],
    content: [wishCard(visit, wish, drawPromised)],
  });
  const label = told(uses.words, wish);
  const explain = (): void => {
    uses.nav.open(sheet);
    uses.sound("glint");
    uses.say(label);
  };
  // All but the next are a surprise.
  const draw = wish.gift === earnings.next?.gift ? drawPromised : drawParcel;
  const { canvas } = toy(108, (pen) => draw(pen, wish.gift, 0, visit.look));
  return button("swatch locked", { "aria-label": label, title: label }, explain, canvas);
}
