/** The places to ride, in the order of the Tour. */
export const VENUE_NAMES = ["showground", "countryside", "seaside", "mountains", "castle", "stadium"] as const;

export type VenueName = (typeof VENUE_NAMES)[number];
