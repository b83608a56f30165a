// Each child's pony, beside the parcels that a game has earned it.

import { MOODS, REJOICE } from "../../board/art/acts/resting.js";
import { drawPromised, drawUnwrapped, drawUnwrapping } from "../../board/art/gifts/parcel.js";
import { drawPlace } from "../../board/art/prizes.js";
import { lookFrom, slotOf } from "../../board/art/wardrobe.js";
import { range } from "../../board/maths.js";
import { venueOf } from "../../board/venues/index.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { isolated } from "../../modes/names.js";
import { reducesMotion } from "../../platform/motion.js";
import { type Child, ridingName } from "../../storage/children.js";
import type { Ride, Wish } from "../../storage/earnings.js";
import type { GiftName } from "../../storage/gifts.js";
import type { Style } from "../../storage/occasion.js";
import { changeChild } from "../../storage/stable.js";
import { button, h, put } from "../../ui/dom.js";
import { barn, drawing } from "../../ui/drawings.js";
import { pointingHand } from "../../ui/hand.js";
import { livePony } from "../../ui/live-pony.js";
import { picture } from "../../ui/pictures.js";
import { toy } from "../../ui/toy.js";
import { needWords } from "../parts/need.js";
import type { Uses } from "../services.js";
import type { Sheet } from "../view.js";

export type PresentsNeed = Uses<"words" | "library" | "nav" | "sound" | "say">;

/** One child's share of a game. */
export interface Haul {
  child: Child;
  ride: Ride;
  gifts: GiftName[];
  next?: Wish;
}

/** Makes the big button of the prize-giving, which follows the presents too. */
export type WayOn = () => HTMLElement;

const UNWRAPPING_MS = 1400;
/** The side of a parcel's canvas, which has room for its lid to fly. */
const PARCEL_ROOM = 300;

const stallOf = ({ style }: Child): HTMLElement => drawing(barn(lookFrom(style)));

/** The gift to come, with a spot for each time that it needs, or for the last ten. */
export function nextGift(words: Words, { gift, need, done }: Wish, { style }: Child): HTMLElement {
  const { gifts } = more(words);
  const spots = range(need.times)
    .slice(-10)
    .map((time) => h("i", { class: time < done ? "done" : undefined }));
  const title = gifts.next(gifts.names[gift], needWords(words, need));
  return h(
    "span.to-come",
    { role: "img", title },
    picture(108, 108, (pen) => drawPromised(pen, gift, 0, lookFrom(style)), 1.4),
    h("span.spots", {}, ...spots),
  );
}

/** A tap unwraps a present, and puts it on the pony if it can be worn. Another takes it off again. */
function unwrapping(uses: PresentsNeed, { child, ride, gifts, next }: Haul): HTMLElement {
  const { words, library } = uses;
  const labels = more(words).gifts;
  const stand = h("div.wearer");
  const wearer = lookFrom(child.style);
  const styleNow = (): Style => (library.children.get(child.id) ?? child).style;

  function showPony(glad: boolean): void {
    const label = words.menu.pat(child.ponyName || words.ponies[0]);
    const pony = livePony(lookFrom(styleNow()), {
      label,
      still: true,
      mood: "eager",
      sound: (cue) => uses.sound(cue),
    });
    put(stand, pony.element);
    if (glad) pony.perform(REJOICE, { ms: 900, pose: () => MOODS.proud });
  }

  function present(gift: GiftName): HTMLElement {
    const slot = slotOf(gift);
    const before = slot && styleNow()[slot];
    const name = labels.names[gift];
    let taps = 0;
    const { canvas, paint, stir } = toy(PARCEL_ROOM, (pen, t) => {
      const opening = !taps || (taps === 1 && t);
      (opening ? drawUnwrapping : drawUnwrapped)(pen, gift, t, wearer);
    });
    function onTap(): void {
      const wrapped = !taps++;
      const wearing = !!slot && !wrapped && styleNow()[slot] === gift;
      if (slot)
        changeChild(library, child.id, { style: { [slot]: wearing ? (before !== gift && before) || "none" : gift } });
      element.classList.remove("wrapped");
      element.setAttribute("aria-label", slot ? labels.wear(name) : labels.inStall(name));
      if (slot) element.setAttribute("aria-pressed", String(!wearing));
      else if (wrapped) element.append(h("span.gift-tag", {}, stallOf(child)));
      if (reducesMotion()) paint();
      else stir(UNWRAPPING_MS);
      uses.sound(wrapped ? "magic" : "pop");
      uses.say(name);
      // The pony cannot wear it before it is out of its box.
      setTimeout(() => showPony(!wearing), wrapped && !reducesMotion() ? UNWRAPPING_MS * 0.45 : 0);
    }
    const element = button("present wrapped", { "aria-label": labels.unwrap }, onTap, canvas, pointingHand());
    return element;
  }

  showPony(false);
  const rosette = picture(76, 100, (pen) => pen.at({ x: 0, y: -14 }, () => drawPlace(pen, ride.place)));
  const heading = h(
    "h3",
    { dir: words.direction },
    rosette,
    labels.rosette(isolated(ridingName(child) ?? words.ponies[0])),
  );
  const haul = h(
    "section.haul",
    // The pony faces its presents.
    { dir: "ltr" },
    heading,
    stand,
    h("div.parcels", {}, ...gifts.map(present), !gifts.length && next && nextGift(words, next, child)),
  );
  // They are opened where they were won.
  const { sky, hills, mown } = venueOf(ride.venue ?? "showground").land;
  for (const [name, colour] of Object.entries({ sky: sky[1], hill: hills[1], ground: mown }))
    haul.style.setProperty(`--${name}`, colour);
  return haul;
}

export function presentsSheet(uses: PresentsNeed, hauls: Haul[], wayOn: WayOn): Sheet {
  const { words, nav } = uses;
  const toStall = (): unknown => nav.go({ to: "stable", child: hauls[0].child.id });
  return {
    title: more(words).gifts.title,
    content: hauls.map((haul) => unwrapping(uses, haul)),
    footer: [
      button("gold stall-door", {}, toStall, stallOf(hauls[0].child), h("span", {}, words.menu.stable)),
      wayOn(),
    ],
  };
}
