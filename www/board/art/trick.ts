import { cycle } from "../maths.js";
import type { Act } from "./acts/act.js";
import { REJOICE } from "./acts/resting.js";

let fetched: Act[] | undefined;

/** The answer to a poke that follows so many others. The first comes with the page, and the rest are fetched as it plays. */
export function trickAfter(pokes: number): Act {
  if (!fetched)
    import("./acts/tricks.js").then(
      ({ TRICKS }) => {
        fetched = TRICKS;
      },
      // The next poke tries again.
      () => {},
    );
  return cycle(fetched ?? [REJOICE], pokes);
}
