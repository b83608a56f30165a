// What goes with a game beside its record. The engine knows none of it.

import { VENUE_NAMES, type VenueName } from "../platform/venue-names.js";
import { mustBe } from "./entries.js";

/** How a pony and its rider look, by name: `{ coat: "bay" }`. Only the wardrobe knows the names, and it passes over any other. */
export type Style = Record<string, string>;

/** Who is in a seat. A child of this stable is shown as they look today, so only a rider from elsewhere brings a `style`. */
export interface Entrant {
  child?: string;
  style?: Style;
  ponyName?: string;
}

export interface Occasion {
  /** Without it, the mode's own. */
  venue?: VenueName;
  /** One for each rider, or for each person where they share a pony. */
  entrants?: Entrant[];
  /** The event of the Tour that it is. */
  event?: string;
  /** It was begun from the middle of another game, and earns nothing. */
  practice?: boolean;
}

/** A symbol, so that neither the engine nor JSON sees it. */
export const OCCASION = Symbol();

/** A setup or a result as the screens have it: with its occasion, in which each child has their style. */
export type Staged<T> = T & { [OCCASION]?: Occasion };

export const isText = (value: unknown): boolean => typeof value === "string";
export const isTextOrNone = (value: unknown): boolean => value === undefined || isText(value);
export const isStyle = (style: unknown): boolean =>
  Object(style) === style && Object.values(style as Style).every(isText);

/** Throws unless `occasion`, which may be anything, is one or is absent. */
export function checkOccasion(occasion: Occasion = {}): void {
  const { venue = "showground", entrants = [], event } = occasion;
  const isEntrant = ({ child, style = {}, ponyName }: Entrant): boolean =>
    isStyle(style) && [child, ponyName].every(isTextOrNone);
  mustBe(VENUE_NAMES.includes(venue) && entrants.every(isEntrant) && isTextOrNone(event), "an occasion");
}
