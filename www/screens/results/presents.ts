// What a game has earned the children who rode in it, as a door on the prize-giving.

import { drawParcel } from "../../board/art/gifts/parcel.js";
import { LOOKS } from "../../board/art/look.js";
import { lookFrom } from "../../board/art/wardrobe.js";
import { more } from "../../i18n/more.js";
import { presentIn } from "../../storage/children.js";
import { allRides, earningsOf, giftsFrom, ridesOf } from "../../storage/earnings.js";
import { button, h } from "../../ui/dom.js";
import { barn, drawing } from "../../ui/drawings.js";
import { pointingHand } from "../../ui/hand.js";
import { portrait } from "../../ui/pictures.js";
import { type Haul, nextGift, type PresentsNeed, presentsSheet, type WayOn } from "./unwrapping.js";

const door = (kind: string, name: string, onTap: () => unknown, ...art: HTMLElement[]): HTMLElement =>
  button(`door presents ${kind}`, { "aria-label": name, title: name }, onTap, ...art);

/** The way to the presents of the game `id`. Someone who rode with no pony of their own is shown the way to one. */
export function presentsDoor(uses: PresentsNeed, id: string, wayOn: WayOn): HTMLElement | undefined {
  const { words, library, nav } = uses;
  const labels = more(words).gifts;
  const rides = allRides(library);
  const riders = rides.filter(({ game }) => game === id);
  const hauls = presentIn(library.children).flatMap((child): Haul[] => {
    const own = ridesOf(library, child.id, rides);
    const ride = own.find(({ game }) => game === id);
    return ride ? [{ child, ride, gifts: giftsFrom(own, id), next: earningsOf(own).next }] : [];
  });
  if (!riders.length) return undefined;
  if (!hauls.length)
    return door("own-pony", labels.ownPony, () => nav.go({ to: "stable" }), drawing(barn(LOOKS[riders[0].pony])));
  const open = (): void => nav.open(() => presentsSheet(uses, hauls, wayOn));
  const lucky = hauls.find(({ gifts }) => gifts.length);
  if (lucky) {
    const parcel = drawing((pen) => drawParcel(pen, lucky.gifts[0]));
    // It stands by the winner's name, so its tag says whose it is.
    const tag = h("span.gift-tag", {}, portrait(lookFrom(lucky.child.style)));
    return door("new", labels.title, open, parcel, tag, pointingHand());
  }
  const { next, child } = hauls[0];
  return next && door("", labels.title, open, nextGift(words, next, child));
}
