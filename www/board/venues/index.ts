// Each venue comes on demand, as a file of its own with its art and sounds.

import type { VenueName } from "../../platform/venue-names.js";
import { field } from "./field.js";
import type { Venue } from "./venue.js";

export type { Venue, VenueName };

const LOADERS: Record<VenueName, () => Promise<{ default: Venue }>> = {
  showground: () => import("./showground.js"),
  countryside: () => import("./countryside/countryside.js"),
  seaside: () => import("./seaside/seaside.js"),
  mountains: () => import("./mountains/mountains.js"),
  castle: () => import("./castle/castle.js"),
  stadium: () => import("./stadium/stadium.js"),
};

const fetched: Partial<Record<VenueName, Venue>> = {};

/** Until a venue has been fetched, its games are ridden at the showground, or failing that in its bare field. */
export const venueOf = (name: VenueName): Venue => fetched[name] ?? fetched.showground ?? field;

export const isFetched = (name: VenueName): boolean => !!fetched[name];

/** It never fails, since a game can do without. After a failure, the next call tries again. */
export async function fetchVenue(name: VenueName): Promise<void> {
  if (isFetched(name)) return;
  const loaded = await LOADERS[name]().catch(() => undefined);
  if (loaded) fetched[name] = loaded.default;
  else if (name !== "showground") await fetchVenue("showground");
}
