import type { Phase } from "../engine/rules.js";
import type { Step } from "../engine/steps.js";

/** The phases whose action rides a roll, unless it leads on to the choice of a pony. */
const RIDING: Phase[] = ["roll", "pony"];

/** How many turns running, up to the last of `steps`, its rider has been stopped by one hurdle. */
export function refusalsOf(steps: Step[]): number {
  const rider = steps.at(-1)?.before.rider;
  const stops = steps
    .filter(({ before, after }) => before.rider === rider && RIDING.includes(before.phase) && after.phase !== "pony")
    .map(({ events }) => events.find((event) => event.type === "blocked" || event.type === "refuse")?.hurdle);
  const last = stops.at(-1);
  return last === undefined ? 0 : stops.length - 1 - stops.findLastIndex((hurdle) => hurdle !== last);
}
