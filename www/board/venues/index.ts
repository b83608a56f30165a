// Each venue but the showground comes on demand, as a file of its own with its art and sounds.

import type { VenueName } from "../../platform/venue-names.js";
import { showground } from "./showground.js";
import type { Venue } from "./venue.js";

export type { Venue, VenueName };

const LOADERS: Partial<Record<VenueName, () => Promise<{ default: Venue }>>> = {
  countryside: () => import("./countryside.js"),
};

const fetched: Partial<Record<VenueName, Venue>> = { showground };

/** Until a venue has been fetched, its games are ridden at the showground. */
export const venueOf = (name: VenueName): Venue => fetched[name] ?? showground;

export const isFetched = (name: VenueName): boolean => !!fetched[name];

/** It never fails, since a game can do without. After a failure, the next call tries again. */
export async function fetchVenue(name: VenueName): Promise<void> {
  fetched[name] ??= (await LOADERS[name]?.().catch(() => undefined))?.default;
}
