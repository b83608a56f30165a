// Rides a game on several devices at once, by their buttons.

import { setTimeout as pause } from "node:timers/promises";

/** Runs in the page. Says whether there is no more to do. */
function press(element, count) {
  const done = element.state.phase === "over" || JSON.parse(element.save()).actions.length >= count;
  if (!done)
    element.shadowRoot.querySelector('.choices [aria-disabled="false"], .roll[aria-disabled="false"]')?.click();
  return done;
}

/** Presses what is offered on each element, until all have `count` actions or the game is over. */
export async function rideTogether(elements, count = Infinity) {
  while (!(await Promise.all(elements.map((element) => element.evaluate(press, count)))).every(Boolean))
    await pause(30);
}
