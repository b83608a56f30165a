// The wardrobe: a row of drawers, and the choices in the open one.

import { drawGift } from "../../board/art/gifts/index.js";
import { type Slot, slotOf, styleOfBox, WARDROBE } from "../../board/art/wardrobe.js";
import { more } from "../../i18n/more.js";
import type { Wish } from "../../storage/earnings.js";
import { GIFT_NAMES } from "../../storage/gifts.js";
import { button, h } from "../../ui/dom.js";
import { refill } from "../../ui/forms.js";
import { toy } from "../../ui/toy.js";
import { SIGNS } from "./art/signs.js";
import { drawSwatch } from "./art/swatches.js";
import { TA_DA } from "./care/shows.js";
import type { StallPony } from "./pony.js";
import type { Visit } from "./visit.js";
import { wishButton } from "./wish.js";

type Drawer = keyof typeof SIGNS;

const DRAWERS: Record<"pony" | "rider", Partial<Record<Drawer, Slot[]>>> = {
  pony: {
    coat: ["coat"],
    mane: ["mane", "maneColour"],
    markings: ["marking", "socks", "freckles"],
    eyes: ["eyes", "lashes"],
    tack: ["tack", "emblem"],
    hats: ["clip", "hat"],
    finery: ["ribbon", "blanket", "boots", "extra"],
  },
  rider: { face: ["skin", "glasses"], hair: ["hair", "hairColour"], helmet: ["helmet", "crest"], jacket: ["jacket"] },
};

const FEW = 16;

function middleOf(element: Element): number {
  const { x, width } = element.getBoundingClientRect();
  return x + width / 2;
}

export interface Panel {
  element: HTMLElement;
  refresh(): void;
}

export function dressing(visit: Visit, pony: StallPony, whom: "pony" | "rider"): Panel {
  const { words } = visit.uses;
  const { stable, gifts } = more(words);
  const drawers = Object.entries(DRAWERS[whom]) as [Drawer, Slot[]][];
  const choices = h("div.body.racks");
  let [open, slots] = drawers.find(([drawer]) => drawer === visit.drawer) ?? drawers[0];
  /** Brings each choice up to date with the look. */
  let updates: (() => void)[] = [];
  let filledFor = "";

  function choice(slot: Slot, name: string): HTMLElement {
    const gift = GIFT_NAMES.find((each) => each === name && slotOf(each) === slot);
    const wish = visit.earnings.toCome.find((each: Wish) => each.gift === gift);
    if (wish) return wishButton(visit, wish);
    const names: string[] = WARDROBE[slot];
    const tone = names.indexOf(name) + 1;
    const plainLabel = slot === "skin" ? stable.tone(tone) : stable.choices[name as keyof typeof stable.choices];
    const label = gift ? gifts.names[gift] : plainLabel;
    const { canvas, paint } = toy(gift ? 116 : 104, (pen) =>
      gift ? drawGift(pen, gift, 0, visit.look) : drawSwatch(pen, slot, name, visit.look),
    );
    const wear = (): void => {
      visit.change({ style: { [slot]: name } });
      pony.perform(TA_DA);
    };
    const element = button("swatch", { "aria-label": label, title: label }, wear, canvas);
    updates.push(() => {
      const worn = names.includes(visit.child.style[slot]) ? visit.child.style[slot] : styleOfBox(0)[slot];
      element.setAttribute("aria-pressed", String(worn === name));
      paint();
    });
    return element;
  }

  const tabs = drawers.map(([drawer, inside]) => {
    const { canvas, paint } = toy(104, (pen) => SIGNS[drawer](pen, visit.look));
    const label = stable.drawers[drawer];
    const pull = (): void => {
      [open, slots] = [drawer, inside];
      visit.drawer = drawer;
      visit.uses.sound("tap");
      visit.uses.say(label);
      refresh();
      choices.scrollTop = 0;
      // In a narrow box this brings out the drawers beside it, since a mouse cannot swipe.
      row.scrollLeft += middleOf(element) - middleOf(row);
    };
    const element = button("drawer", { "aria-label": label, title: label }, pull, canvas);
    return { drawer, paint, element };
  });

  function refresh(): void {
    const wanted = `${open} ${visit.earnings.earned}`;
    if (wanted !== filledFor) {
      filledFor = wanted;
      updates = [];
      const rack = (slot: Slot): HTMLElement =>
        h(
          "div.rack",
          { role: "group", "aria-label": stable.slots[slot] },
          ...WARDROBE[slot].map((name) => choice(slot, name)),
        );
      choices.classList.toggle("few", slots.flatMap((slot) => WARDROBE[slot]).length <= FEW);
      refill(choices, ...slots.map(rack));
    }
    for (const update of updates) update();
    for (const { drawer, element, paint } of tabs) {
      element.setAttribute("aria-pressed", String(drawer === open));
      paint();
    }
  }

  const row = h("div.drawers", {}, ...tabs.map(({ element }) => element));
  return { element: h("section.panel.cupboard", { "aria-label": stable.pages[whom] }, row, choices), refresh };
}
