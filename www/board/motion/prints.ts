// Where each point of a roll is spent, as its events tell.

import type { Event } from "../../engine/rules.js";
import { range } from "../maths.js";
import type { Print } from "../scene.js";

const rolled = (at: number, level?: number): Print => ({ at, level, kind: "rolled" });
const spaces = (from: number, to: number): Print[] => range(to - from).map((step) => rolled(from + step + 1));
/** A jump costs a point for each level up to its rail, and one more for the space on which it lands. */
const jump = (to: number, level: number): Print[] => [
  ...range(level).map((up) => rolled(to - 0.5, up + 1)),
  rolled(to),
];

export function printsOf(events: Event[], hurdles: number[]): Print[] {
  return events.flatMap((event): Print[] => {
    switch (event.type) {
      case "step":
        return [rolled(event.to)];
      case "jump":
        return jump(event.to, event.level);
      case "blocked":
        return jump(hurdles[event.hurdle] + 1, event.needs - 1).map((print, index) =>
          index < event.has ? print : { ...print, kind: "missing" },
        );
      case "gallop":
        return spaces(event.from, event.to);
      case "refuse":
        return [...spaces(event.from, event.target - 1), { at: event.target, kind: "barred" }];
      default:
        return [];
    }
  });
}
