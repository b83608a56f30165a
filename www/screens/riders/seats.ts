// Riders come and go.

import type { Rider } from "../../engine/rules.js";
import { isLittle } from "../../play/little-ones.js";
import type { Lobby } from "../../play/lobby.js";
import { freePony, ridersOf } from "../../storage/seating.js";

export function addRider(lobby: Lobby, rider: Rider = {}, removedRiders = lobby.library.settings.removedRiders): void {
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
