import type { Mode } from "../engine/rules.js";
import type { VenueName } from "../platform/venue-names.js";
import type { Children } from "../storage/children.js";
import { type Entrant, OCCASION, type Occasion, type Staged } from "../storage/occasion.js";

/** Readies a setup or a result for the screens. */
export type Stager = <T extends { mode: Mode }>(lineUp: T, occasion?: Occasion) => Staged<T>;

/** Gives each child the look that they have today. A site's `fixedVenue` overrules all but the Tour's. */
export function stager(children: Children, fixedVenue: () => VenueName | undefined = () => undefined): Stager {
  const dressed = (entrant: Entrant): Entrant => {
    const child = entrant.child === undefined ? undefined : children.get(entrant.child);
    return child ? { ...entrant, style: child.style, ponyName: child.ponyName } : entrant;
  };
  return (lineUp, occasion = {}) => {
    const venue = occasion.event ? occasion.venue : (fixedVenue() ?? occasion.venue);
    return { ...lineUp, [OCCASION]: { ...occasion, venue, entrants: occasion.entrants?.map(dressed) } };
  };
}
