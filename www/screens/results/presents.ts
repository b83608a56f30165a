// What a game has earned the children who rode in it. It is fetched with the prize-giving on show.

import { MOODS, REJOICE } from "../../board/art/acts/resting.js";
import { drawRosette } from "../../board/art/effects.js";
import { drawGift } from "../../board/art/gifts/index.js";
import { LOOKS } from "../../board/art/look.js";
import { BLUE, GLOSS, GOLD, PINK, RED } from "../../board/art/palette.js";
import { lookFrom, slotOf } from "../../board/art/wardrobe.js";
import { range } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { isolated } from "../../modes/names.js";
import { type Child, presentIn, ridingName } from "../../storage/children.js";
import { allRides, earningsOf, giftsFrom, ridesOf, type Wish } from "../../storage/earnings.js";
import type { GiftName } from "../../storage/gifts.js";
import type { Style } from "../../storage/occasion.js";
import { changeChild } from "../../storage/stable.js";
import { button, h, put } from "../../ui/dom.js";
import { barn, type Drawing, drawing } from "../../ui/drawings.js";
import { livePony } from "../../ui/live-pony.js";
import { picture } from "../../ui/pictures.js";
import { needWords } from "../parts/need.js";
import type { Uses } from "../services.js";
import type { Sheet } from "../view.js";

export type PresentsNeed = Uses<"words" | "library" | "nav" | "sound" | "say">;

/** One child's share of a game. */
interface Haul {
  child: Child;
  gifts: GiftName[];
  next?: Wish;
}

const parcel =
  (paper: string): Drawing =>
  (pen) => {
    pen.box(-35, -8, 70, 52, 6, paper);
    pen.box(-41, -22, 82, 20, 6, paper);
    pen.line("M-27 6V22", GLOSS, 5);
    pen.shape("M-8-22H8V44H-8Z", GOLD);
    pen.shape("M0-23C-34-58-44-18 0-23C34-58 44-18 0-23Z", GOLD);
    pen.oval(0, -25, 8, 7, GOLD);
  };

const giftPicture = (gift: GiftName): HTMLCanvasElement => picture(116, 116, (pen) => drawGift(pen, gift), 1.4);

/** The gift to come, with a spot for each time that it needs, or for the last ten. */
function nextGift(words: Words, { gift, need, done }: Wish): HTMLElement {
  const { gifts } = more(words);
  const spots = range(need.times)
    .slice(-10)
    .map((time) => h("i", { class: time < done ? "done" : undefined }));
  const title = gifts.next(gifts.names[gift], needWords(words, need));
  return h("span.to-come", { role: "img", title }, giftPicture(gift), h("span.spots", {}, ...spots));
}

/** A tap unwraps a present, and puts it on the pony if it can be worn. Another takes it off again. */
function unwrapping(uses: PresentsNeed, { child, gifts, next }: Haul): HTMLElement {
  const { words, library } = uses;
  const labels = more(words).gifts;
  const stand = h("div.wearer");
  const styleNow = (): Style => (library.children.get(child.id) ?? child).style;

  function showPony(glad: boolean): void {
    const label = words.menu.pat(child.ponyName || words.ponies[0]);
    const pony = livePony(lookFrom(styleNow(), LOOKS[0]), {
      label,
      still: true,
      mood: "eager",
      sound: (cue) => uses.sound(cue),
    });
    put(stand, pony.element);
    if (glad) pony.perform(REJOICE, { ms: 900, pose: () => MOODS.proud });
  }

  function present(gift: GiftName, index: number): HTMLElement {
    const slot = slotOf(gift);
    const before = slot && styleNow()[slot];
    const name = labels.names[gift];
    function onTap(): void {
      const wrapped = element.classList.contains("wrapped");
      const wearing = !!slot && !wrapped && styleNow()[slot] === gift;
      if (slot)
        changeChild(library, child.id, { style: { [slot]: wearing ? (before !== gift && before) || "none" : gift } });
      element.classList.remove("wrapped");
      element.setAttribute("aria-label", slot ? labels.wear(name) : labels.inStall(name));
      if (slot) element.setAttribute("aria-pressed", String(!wearing));
      put(element, giftPicture(gift));
      uses.sound(wrapped ? "magic" : "pop");
      uses.say(name);
      showPony(!wearing);
    }
    const element = button(
      "present wrapped",
      { "aria-label": labels.unwrap },
      onTap,
      drawing(parcel([RED, BLUE, PINK][index % 3])),
    );
    return element;
  }

  showPony(false);
  const rosette = picture(76, 100, (pen) => pen.at({ x: 0, y: -14 }, () => drawRosette(pen, GOLD, 0)));
  const heading = h(
    "h3",
    { dir: words.direction },
    rosette,
    labels.rosette(isolated(ridingName(child) ?? words.ponies[0])),
  );
  return h(
    "section.haul",
    // The pony faces its presents.
    { dir: "ltr" },
    heading,
    stand,
    h("div.parcels", {}, ...gifts.map(present), next && nextGift(words, next)),
  );
}

function presentsSheet(uses: PresentsNeed, hauls: Haul[]): Sheet {
  const { words, nav } = uses;
  const toStall = (): unknown => nav.go({ to: "stable", child: hauls[0].child.id });
  return {
    title: more(words).gifts.title,
    content: hauls.map((haul) => unwrapping(uses, haul)),
    footer: [button("gold stall-door", {}, toStall, drawing(barn), h("span", {}, words.menu.stable))],
  };
}

const door = (kind: string, name: string, onTap: () => unknown, art: HTMLElement): HTMLElement =>
  button(`door presents ${kind}`, { "aria-label": name, title: name }, onTap, art);

/** The way to the presents of the game `id`. Someone who rode with no pony of their own is shown the way to one. */
export function presentsDoor(uses: PresentsNeed, id: string): HTMLElement | undefined {
  const { words, library, nav } = uses;
  const labels = more(words).gifts;
  const rides = allRides(library);
  const riders = rides.filter(({ game }) => game === id);
  const hauls = presentIn(library.children)
    .filter((child) => riders.some((rider) => rider.child === child.id))
    .map((child): Haul => {
      const own = ridesOf(library, child.id, rides);
      return { child, gifts: giftsFrom(own, id), next: earningsOf(own).next };
    });
  if (!riders.length) return undefined;
  if (!hauls.length) return door("own-pony", labels.ownPony, () => nav.go({ to: "stable" }), drawing(barn));
  const open = (): void => nav.open(() => presentsSheet(uses, hauls));
  if (hauls.some(({ gifts }) => gifts.length)) return door("new", labels.title, open, drawing(parcel(RED)));
  const { next } = hauls[0];
  return next && door("", labels.title, open, nextGift(words, next));
}
