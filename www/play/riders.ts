// Changes to who rides the lobby's game. The home screen makes none.

import { riderKey } from "../storage/earnings.js";
import { everyoneIn, freePony, ridersOf, type SeatedRider } from "../storage/seating.js";
import { isLittle } from "./little-ones.js";
import type { Lobby } from "./lobby.js";

/** The seat of the first person, or failing that the first of all. */
function firstSeat(lobby: Lobby): number {
  const seat = ridersOf(lobby.seating).findIndex(({ bot }) => !bot);
  return Math.max(0, seat);
}

/** Who sets out on the Tour while the Stable has no child. */
export function firstPerson(lobby: Lobby): { name: string; pony: number } {
  const { name = "", pony = 0, bot } = ridersOf(lobby.seating)[firstSeat(lobby)];
  return { name: bot ? "" : name, pony };
}

/** Gives a child the first person's seat, unless they have a seat already. Someone else who was named there can be put back. */
export function seatChild(lobby: Lobby, child: string): void {
  const { seating, library } = lobby;
  if (ridersOf(seating).some((rider) => rider.child === child)) return;
  const [riders, seat] = [everyoneIn(seating), firstSeat(lobby)];
  const was = riders[seat];
  const isAnother = !was.child && was.name && riderKey(was.name) !== riderKey(library.children.get(child)?.name ?? "");
  const { removedRiders } = library.settings;
  lobby.change(
    { riders: riders.filter((rider) => rider.child !== child).with(seat, { pony: was.pony, child }) },
    { removedRiders: isAnother ? [was, ...removedRiders] : removedRiders },
  );
}

export function addRider(
  lobby: Lobby,
  rider: SeatedRider = {},
  removedRiders = lobby.library.settings.removedRiders,
): void {
  const { countAlong } = lobby.library.settings;
  const riders = ridersOf(lobby.seating);
  const ponyIsFree = rider.pony !== undefined && riders.every(({ pony }) => pony !== rider.pony);
  const pony = ponyIsFree ? Number(rider.pony) : freePony(riders);
  const counting = isLittle(lobby.seating) ? [...countAlong, pony] : countAlong;
  lobby.change({ riders: [...riders, { ...rider, pony }] }, { removedRiders, countAlong: counting });
}

export function removeRider(lobby: Lobby, seat: number): void {
  const riders = everyoneIn(lobby.seating);
  const removed = [riders[seat], ...lobby.library.settings.removedRiders];
  lobby.change({ riders: riders.toSpliced(seat, 1) }, { removedRiders: removed });
}

/** `index` is among the settings' `removedRiders`. */
export function putBackRider(lobby: Lobby, index: number): void {
  const { removedRiders } = lobby.library.settings;
  addRider(lobby, removedRiders[index], removedRiders.toSpliced(index, 1));
}
