// What a rider did in a game that is worth a gift. It is kept in the result, as a replay may be trimmed.

import type { Event } from "../engine/rules.js";

/**
 * A horseshoe's `leap`, a `double` with one roll, a jump over a rail at its `high`est, a `rail` set by choice, a `brave` go
 * at a rail, and a `clear` round.
 */
export type Deed = "leap" | "double" | "high" | "rail" | "brave" | "clear";

/** Each deed once, however often it was done. `counted` is whether the game counts faults. */
export function deedsOf(events: Event[], seat: number, counted: boolean, topLevel?: number): Deed[] {
  const deeds = new Set<Deed>(counted ? ["clear"] : []);
  let jumps = 0;
  for (const event of events) {
    if (!("rider" in event) || event.rider !== seat) continue;
    if (event.type === "roll") jumps = 0;
    if (event.type === "leap") deeds.add("leap");
    if (event.type === "jump" && ++jumps > 1) deeds.add("double");
    if (event.type === "jump" && event.level === topLevel) deeds.add("high");
    if (event.type === "set-rail") deeds.add("rail");
    if (event.type === "attempt") deeds.add("brave");
    if (event.type === "faults") deeds.delete("clear");
  }
  return [...deeds];
}
