// What a game has earned the children who rode in it, at its prize-giving.

import { drawParcel } from "../../board/art/gifts/parcel.js";
import { LOOKS } from "../../board/art/look.js";
import { more } from "../../i18n/more.js";
import { presentIn } from "../../storage/children.js";
import { allRides, earningsOf, giftsFrom, ridesOf } from "../../storage/earnings.js";
import { button } from "../../ui/dom.js";
import { barn, drawing } from "../../ui/drawings.js";
import { pointingHand } from "../../ui/hand.js";
import { type Haul, nextGift, type PresentsNeed, presentsSheet, type WayOn } from "./unwrapping.js";

const door = (kind: string, name: string, onTap: () => unknown, ...art: HTMLElement[]): HTMLElement =>
  button(`door presents ${kind}`, { "aria-label": name, title: name }, onTap, ...art);

/**
 * Puts a parcel before each pony that the game `id` has earned one for. With none, the next present is shown by the verdict,
 * and someone who rode with no pony of their own is shown the way to one.
 */
export function addPresents(uses: PresentsNeed, podium: HTMLElement, id: string, wayOn: WayOn): void {
  const { words, library, nav } = uses;
  const labels = more(words).gifts;
  const rides = allRides(library);
  const riders = rides.filter(({ game }) => game === id);
  const hauls = presentIn(library.children).flatMap((child): Haul[] => {
    const own = ridesOf(library, child.id, rides);
    const ride = own.find(({ game }) => game === id);
    return ride ? [{ child, ride, gifts: giftsFrom(own, id), next: earningsOf(own).next }] : [];
  });
  const billing = podium.querySelector(".billing");
  if (!riders.length) return;
  if (!hauls.length) {
    const stable = drawing(barn(LOOKS[riders[0].pony]));
    billing?.append(door("own-pony", labels.ownPony, () => nav.go({ to: "stable" }), stable));
    return;
  }
  const open = (): void => nav.open(() => presentsSheet(uses, hauls, wayOn));
  const lucky = hauls.filter(({ gifts }) => gifts.length);
  // People who share a pony share its parcel.
  const bySeat = new Map(lucky.map(({ ride, gifts }) => [ride.seat, gifts[0]]));
  for (const [seat, gift] of bySeat) {
    const parcel = drawing((pen) => drawParcel(pen, gift));
    podium.querySelector(`[data-seat="${seat}"] .top`)?.append(door("new", labels.title, open, parcel, pointingHand()));
  }
  const { next, child } = hauls[0];
  if (next && !lucky.length) billing?.append(door("", labels.title, open, nextGift(words, next, child)));
}
