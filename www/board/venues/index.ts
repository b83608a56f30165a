import { showground } from "./showground.js";
import type { Venue } from "./venue.js";

export type { Venue };
export type VenueName = keyof typeof import("./others.js") | "showground";

let others: Partial<Record<VenueName, Venue>> = {};

/** Until the others have been fetched, every game is ridden at the showground. */
export const venueOf = (name: VenueName): Venue => others[name] ?? showground;

/** It never fails: a game can do without. */
export async function fetchVenues(): Promise<void> {
  others = await import("./others.js").catch(() => others);
}

export const isFetched = (name: VenueName): boolean => name === "showground" || name in others;
