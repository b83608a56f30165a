import type { Maker } from "../view.js";
import { stallScreen } from "./stall.js";
import { type Needs, Visit } from "./visit.js";
import { yardScreen } from "./yard.js";

/** A child's own stall, or else the yard. */
export function stable(uses: Needs, id?: string): Maker {
  const { children } = uses.library;
  const child = id === undefined ? undefined : children.get(id);
  if (id === undefined || !child || child.removed) return () => yardScreen(uses);
  const visit = new Visit(uses, { ...child, id });
  // The first child of a stable finds at once the rosettes that were won before there was one.
  if (children.ids().length === 1 && !visit.places.length && visit.unclaimed.length) visit.page = "wall";
  return () => stallScreen(visit);
}
