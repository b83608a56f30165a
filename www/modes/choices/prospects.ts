// What each pony would do with a roll, as the engine's previews tell it, and what speaks for one against the other.

import { printsOf } from "../../board/motion/prints.js";
import type { Prospect } from "../../board/scene.js";
import { poniesOf, ponyInPlay } from "../../engine/ponies.js";
import type { Action, Event, State } from "../../engine/rules.js";
import type { MoreWords } from "../../i18n/words.js";
import type { Question } from "./choices.js";

export interface Outlook extends Prospect {
  action: Action;
  /** The hurdles that it jumps, each with its rail's level beforehand. */
  jumps: { hurdle: number; level: number }[];
  /** A hurdle that it cannot pay for. */
  stop?: { hurdle: number; level: number };
  /** The points that it has left where it is stopped. */
  lost: number;
  /** The points of the roll. The horseshoe has none. */
  points: number;
}

function outlookOf(state: State, hurdles: number[], action: Action, events: Event[]): Outlook {
  const pony = ponyInPlay(state, events);
  const from = state.positions[pony];
  const jumps = events.filter((event) => event.type === "jump" || event.type === "leap");
  const blocked = events.find((event) => event.type === "blocked");
  return {
    action,
    pony,
    number: poniesOf(state, state.rider).indexOf(pony),
    from,
    to: events.findLast((event) => "to" in event)?.to ?? from,
    prints: printsOf(events, hurdles),
    jumps,
    rails: events
      .filter((event) => event.type === "reset")
      .filter(({ hurdle, level }) => state.rails?.[hurdle] !== level),
    free: events.some((event) => event.type === "underside" && event.face === "horseshoe"),
    stop: blocked && { hurdle: blocked.hurdle, level: blocked.needs - 1 },
    lost: blocked?.has ?? 0,
    points: Number(state.face) || 0,
  };
}

/** One for each of the `legal` actions that moves a pony. */
export function outlooksOf({
  setup,
  state,
  legal,
  preview,
}: Pick<Question, "setup" | "state" | "legal" | "preview">): Outlook[] {
  return legal
    .filter(({ type }) => type === "move")
    .map((action) => outlookOf(state, setup.course.hurdles, action, preview(action)));
}

export interface Reason {
  kind: keyof MoreWords["pairs"]["hints"];
  /** The hurdle that it is about. */
  hurdle?: number;
}

/**
 * The champion gives no reasons, so this names the weightiest thing that is true of its pick and not of the other. A rail
 * counts only for whoever is next to reach it, since that pony's jump sets it again.
 */
export function reasonFor(pick: Outlook, other: Outlook, state: State, hurdles: number[]): Reason {
  const own = poniesOf(state, state.rider);
  const changed = ({ pony, to, rails }: Outlook, raised: boolean, forOwn: boolean): number | undefined =>
    rails.find(({ hurdle, level }) => {
      const spaces = state.positions.with(pony, to);
      const nearest = Math.max(...spaces.filter((space) => space <= hurdles[hurdle]));
      const isNext = spaces.some((space, index) => space === nearest && own.includes(index) === forOwn);
      return isNext && level > (state.rails?.[hurdle] ?? 0) === raised;
    })?.hurdle;
  const onlyOne = (one: Outlook, another: Outlook, raised: boolean, forOwn: boolean): number | undefined =>
    changed(another, raised, forOwn) === undefined ? changed(one, raised, forOwn) : undefined;
  const [jump, othersJump] = [pick.jumps.at(0), other.jumps.at(0)];
  const aboutHurdles: Reason[] = [
    { kind: "free", hurdle: pick.free && !other.free ? jump?.hurdle : undefined },
    { kind: "lowers", hurdle: onlyOne(pick, other, false, true) },
    { kind: "raises", hurdle: onlyOne(pick, other, true, false) },
    { kind: "sparesOwn", hurdle: onlyOne(other, pick, true, true) },
    { kind: "deniesRival", hurdle: onlyOne(other, pick, false, false) },
    { kind: "higher", hurdle: jump && othersJump && jump.level > othersJump.level ? jump.hurdle : undefined },
    { kind: "jumps", hurdle: othersJump ? undefined : jump?.hurdle },
  ];
  const found = aboutHurdles.find(({ hurdle }) => hurdle !== undefined);
  if (found) return found;
  if (pick.lost < other.lost) return { kind: "thrifty" };
  if (pick.to - pick.from > other.to - other.from) return { kind: "farther" };
  const reached = hurdles.indexOf(pick.to);
  return reached < 0 || hurdles.includes(other.to) ? { kind: "subtle" } : { kind: "ready", hurdle: reached };
}
