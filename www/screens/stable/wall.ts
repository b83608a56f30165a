// All that a child has earned: the next gift, the rosettes and the gifts.

import { drawGift } from "../../board/art/gifts/index.js";
import { LOOKS } from "../../board/art/look.js";
import { drawPlace } from "../../board/art/prizes.js";
import { slotOf } from "../../board/art/wardrobe.js";
import { more } from "../../i18n/more.js";
import { isolated } from "../../modes/names.js";
import type { GiftName } from "../../storage/gifts.js";
import { claim } from "../../storage/stable.js";
import { same } from "../../storage/text.js";
import { button, type Child, h, icon, typed } from "../../ui/dom.js";
import { refill } from "../../ui/forms.js";
import { picture, portrait } from "../../ui/pictures.js";
import { toy } from "../../ui/toy.js";
import { drawRosettes } from "./art/rosettes.js";
import { HELLO, SHINE, TA_DA } from "./care/shows.js";
import type { Panel } from "./dressing.js";
import type { StallPony } from "./pony.js";
import { answer, isStallGift } from "./things.js";
import type { Visit } from "./visit.js";
import { wishButton, wishCard } from "./wish.js";

const PLACES = [1, 2, 3, 4];
/** With more than this, the rosettes are counted by place too. */
const FEW = 10;

function rosetteBoard(visit: Visit, pony: StallPony): Child[] {
  const { places, uses } = visit;
  const { stable } = more(uses.words);
  const height = places.length > FEW ? 170 : 110;
  // Hundreds would be too slow to swing.
  const swings = places.length <= FEW * 6;
  const { canvas, stir } = toy(400, (pen, t) =>
    drawRosettes(pen, places, { x: -194, y: 6 - height / 2, width: 388, height: height - 12 }, 5, t),
  );
  canvas.style.aspectRatio = `400 / ${height}`;
  const admire = (): void => {
    if (swings) stir();
    uses.say(stable.rosettes(places.length));
    pony.perform(places.length ? SHINE : HELLO);
  };
  const count = (place: number): Child => {
    const times = places.filter((each) => each === place).length;
    const art = picture(76, 108, (pen) => pen.at({ x: 0, y: -16 }, () => drawPlace(pen, place)), 0.5);
    return (
      times > 0 &&
      h(
        "span",
        { role: "img", "aria-label": stable.byPlace(uses.words.place(place), times) },
        art,
        uses.words.number(times),
      )
    );
  };
  return [
    button("rosette-board", { "aria-label": stable.rosettes(places.length) }, admire, canvas),
    places.length > FEW && h("div.row.by-place", {}, ...PLACES.map(count)),
  ];
}

function claims(visit: Visit, pony: StallPony): Child {
  const { words, library, nav } = visit.uses;
  const { stable } = more(words);
  const row = ({ rider, rides }: Visit["unclaimed"][number]): HTMLElement => {
    const [{ name, pony: ridden }] = rides.slice(-1);
    const who = name.trim() || words.ponies[ridden];
    const take = (): void => {
      claim(library, visit.child.id, rider);
      nav.refresh();
      pony.perform(SHINE);
    };
    const places = rides.map(({ place }) => place).slice(-FEW);
    return h(
      "li.entry",
      {},
      h("span.medal", {}, portrait(LOOKS[ridden])),
      h("div", {}, h("b", {}, typed(who)), stable.rosettes(rides.length)),
      picture(120, 70, (pen) => drawRosettes(pen, places, { x: -60, y: -35, width: 120, height: 70 }, 1)),
      button("gold", { "aria-label": stable.claimFrom(isolated(who)) }, take, icon("tick"), h("span", {}, stable.mine)),
    );
  };
  return (
    visit.unclaimed.length > 0 &&
    h("section.stack.claims", {}, h("h2", {}, stable.whose), h("ul.entries", {}, ...visit.unclaimed.map(row)))
  );
}

/** One that is worn is put on or taken off, and one for the stall answers as it does there. */
function earnedButton(visit: Visit, pony: StallPony, gift: GiftName): HTMLElement {
  const label = more(visit.uses.words).gifts.names[gift];
  const slot = slotOf(gift);
  const { canvas, stir } = toy(124, (pen, t) => drawGift(pen, gift, t, visit.look));
  const use = (): void => {
    if (slot) {
      visit.change({ style: { [slot]: visit.child.style[slot] === gift ? "none" : gift } });
      pony.perform(TA_DA);
    } else if (isStallGift(gift)) {
      stir();
      answer(visit, pony, gift, element);
    }
  };
  const element = button("swatch", { "aria-label": label, title: label, "data-gift": slot && gift }, use, canvas);
  return element;
}

export function wall(visit: Visit, pony: StallPony): Panel {
  const { words } = visit.uses;
  const { stable } = more(words);
  const body = h("div.body");
  let shown: unknown;

  function fill(): void {
    const { earned, toCome, next } = visit.earnings;
    // A child with none of their own is the likeliest to have won them.
    const claimsFirst = !visit.places.length;
    refill(
      body,
      claimsFirst && claims(visit, pony),
      h(
        "div.honours",
        {},
        h("div", {}, ...rosetteBoard(visit, pony)),
        next && h("section", { "aria-label": stable.next }, wishCard(visit, next)),
      ),
      h(
        "div.rack",
        { role: "group", "aria-label": stable.gifts(earned.length, earned.length + toCome.length) },
        ...earned.map((gift) => earnedButton(visit, pony, gift)),
        ...toCome.map((wish) => wishButton(visit, wish)),
      ),
      !claimsFirst && claims(visit, pony),
    );
  }

  function refresh(): void {
    const facts = [visit.places, visit.earnings, visit.unclaimed];
    if (!same(facts, shown)) fill();
    shown = facts;
    for (const element of body.querySelectorAll<HTMLElement>("[data-gift]")) {
      const slot = slotOf(element.dataset.gift as GiftName);
      element.setAttribute("aria-pressed", String(!!slot && visit.child.style[slot] === element.dataset.gift));
    }
  }

  return { element: h("section.panel.cupboard.wall", { "aria-label": stable.pages.wall }, body), refresh };
}
