// The things to earn, and what earns each. None needs a streak or a date, and all but one can be had without a win.

import type { VenueName } from "../platform/venue-names.js";
import type { Deed } from "./deeds.js";

/**
 * So many finished games: any `ride`, a `win`, one `together` with another person, or one with that deed. Or at a venue:
 * one `visit`, or both `events` of the Tour.
 */
export type Need =
  | { deed: "ride" | "win" | "together" | Deed; times: number; venue?: undefined }
  | { deed: "visit" | "events"; times: number; venue: VenueName };

const rides = (times: number): Need => ({ deed: "ride", times });
const visit = (venue: VenueName): Need => ({ deed: "visit", times: 1, venue });
const events = (venue: VenueName): Need => ({ deed: "events", times: 2, venue });

/** In about the order in which they come. Lower a need if you must, but never raise one: that would take a gift away. */
export const GIFTS = {
  bow: rides(1),
  "lucky-horseshoe": { deed: "leap", times: 1 },
  ball: rides(2),
  bunting: events("showground"),
  "spotty-blanket": rides(3),
  bells: { deed: "double", times: 1 },
  flowers: { deed: "together", times: 1 },
  "straw-hat": visit("countryside"),
  hen: events("countryside"),
  cat: rides(5),
  shells: visit("seaside"),
  sandcastle: events("seaside"),
  "leg-wraps": rides(7),
  lantern: { deed: "rail", times: 3 },
  "bobble-hat": visit("mountains"),
  "snow-globe": events("mountains"),
  scarf: { deed: "brave", times: 1 },
  "unicorn-horn": rides(10),
  crown: visit("castle"),
  "dragon-toy": events("castle"),
  "royal-blanket": { deed: "win", times: 3 },
  "stripy-blanket": rides(13),
  trophy: visit("stadium"),
  laurels: events("stadium"),
  duckling: rides(16),
  sunglasses: { deed: "high", times: 3 },
  wings: { deed: "leap", times: 12 },
  "rainbow-blanket": rides(20),
  "starry-blanket": { deed: "clear", times: 1 },
  radio: rides(25),
  "golden-shoes": rides(30),
} satisfies Record<string, Need>;

export type GiftName = keyof typeof GIFTS;

export const GIFT_NAMES = Object.keys(GIFTS) as GiftName[];
