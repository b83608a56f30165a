// The creatures of the places where a child has ridden. They come to its prize-givings, stand on the map, and visit the stall.

import type { Land } from "../../board/art/landscape.js";
import type { Pen } from "../../board/art/pen.js";
import type { PropKind } from "../../board/layout/props.js";
import { cycle, ORIGIN } from "../../board/maths.js";
import { fetchVenue, isFetched, type VenueName, venueOf } from "../../board/venues/index.js";

const DAY_MS = 24 * 60 * 60 * 1000;

export interface Friend {
  kind: PropKind;
  /** Where it lives, which the window shows behind it. */
  land: Land;
}

/** Stands on the origin, and is about `height` high unless it is very wide. `t` runs from 0 to 1 as it answers. */
export function drawFriend(pen: Pen, kind: PropKind, height: number, t = 0): void {
  pen.at(ORIGIN, () => kind.draw(pen, 0.3, t), Math.min(height / kind.height, (height * 0.62) / kind.halfWidth));
}

/** Place by place in turn, so that tomorrow's comes from somewhere else. A place that cannot be fetched sends none. */
export async function friendsFrom(venues: VenueName[]): Promise<Friend[]> {
  await Promise.all(venues.map(fetchVenue));
  return venues
    .filter(isFetched)
    .map(venueOf)
    .flatMap(({ land, friends = [] }) => friends.map((kind, turn) => ({ kind, land, turn })))
    .sort((one, other) => one.turn - other.turn);
}

/** Counts the days by the device's own calendar. */
export const dayOf = (date: Date): number => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** Each day brings the next, and so does each of the `mornings` that the child makes at the window. So none is ever missed. */
export function friendOn(date: Date, mornings: number, friends: Friend[]): Friend | undefined {
  return friends.length ? cycle(friends, dayOf(date) + mornings) : undefined;
}
