// Changes to who rides the lobby's game. The home screen makes none.

import { freePony, ridersOf, type SeatedRider } from "../storage/seating.js";
import { isLittle } from "./little-ones.js";
import type { Lobby } from "./lobby.js";

/** Gives a child the first person's seat, unless they have a seat already. */
export function seatChild(lobby: Lobby, child: string): void {
  const riders = ridersOf(lobby.seating);
  if (riders.some((rider) => rider.child === child)) return;
  const seat = Math.max(
    0,
    riders.findIndex(({ bot }) => !bot),
  );
  lobby.change({ riders: riders.with(seat, { pony: riders[seat].pony, child }) });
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
  const riders = ridersOf(lobby.seating);
  const removed = [riders[seat], ...lobby.library.settings.removedRiders];
  lobby.change({ riders: riders.toSpliced(seat, 1) }, { removedRiders: removed });
}

/** `index` is among the settings' `removedRiders`. */
export function putBackRider(lobby: Lobby, index: number): void {
  const { removedRiders } = lobby.library.settings;
  addRider(lobby, removedRiders[index], removedRiders.toSpliced(index, 1));
}
