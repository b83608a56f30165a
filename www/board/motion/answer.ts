// What the ponies think of a rail that has moved.

import type { Mood } from "../art/acts/resting.js";

/** Of the ponies on `spaces`, the one that comes next to the hurdle after space `at`. */
export function nextToCome(spaces: number[], at: number): number | undefined {
  const coming = spaces.filter((space) => space <= at);
  return coming.length ? spaces.indexOf(Math.max(...coming)) : undefined;
}

/** For a pony that has still to jump a rail which has gone up by `change` levels. */
export function moodAfter(change: number): Mood {
  if (Math.abs(change) < 0.5) return "eager";
  return change > 0 ? "sheepish" : "proud";
}
