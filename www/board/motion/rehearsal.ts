// While a rider chooses a pony, the roll is laid out as the hoofprints that each would ride: by turns, since two ways at once
// can be a tangle, and then together.

import type { Shot } from "../camera.js";
import { clamp, cycle } from "../maths.js";
import type { Print, Prospect, Scene, Trail } from "../scene.js";

/** Each pony has two turns, which end before the board comes to rest. */
const TURNS = 4;
const TURN_MS = 1550;
/** The share of a turn in which its hoofprints are counted. */
export const LAID_BY = 0.5;

/** A shot leaves out what is home, so it aims this much short of a landing place. */
const SHORT = 0.01;

/** The room behind a pony, in spaces. */
const TAIL = 0.3;

/** Whose turn it is after so long, if anybody's still. */
export function turnAfter(ms: number, prospects: Prospect[]): Scene["rehearsal"] {
  const turns = ms / TURN_MS;
  return turns < TURNS ? { pony: cycle(prospects, Math.floor(turns)).pony, t: turns % 1 } : undefined;
}

/** For a pony that is pointed at, with all of its way on show. */
export const heldTurn = (pony: number): Scene["rehearsal"] => ({ pony, t: 2 / 3 });

/** Where two ways share a place, one print serves both, and a point that is paid hides one that is missing. */
function merged(prints: Print[]): Print[] {
  const paidFirst = prints.toSorted((one, other) => Number(one.kind === "missing") - Number(other.kind === "missing"));
  return paidFirst.filter(
    (print) => print === paidFirst.find(({ at, level }) => at === print.at && level === print.level),
  );
}

export function trailOf(prospects: Prospect[], rehearsal?: Scene["rehearsal"]): Trail | undefined {
  const shown = prospects.filter(({ pony }) => !rehearsal || rehearsal.pony === pony);
  const prints = merged(shown.flatMap((prospect) => prospect.prints));
  if (!prints.length) return undefined;
  const paid = prints.filter(({ kind }) => kind === "rolled").length;
  const laid = clamp((rehearsal?.t ?? 1) / LAID_BY) * prints.length;
  return { prints, dealt: 1, counted: Math.min(paid, laid), missed: Math.max(0, laid - paid) };
}

/** The `resting` shot allows for any way that the roll might go. This one holds just the ways that it does. */
export function shotOfWays(resting: Shot, prospects: Prospect[]): Shot {
  const all = prospects.flatMap(({ from, to, prints }) => [
    from - TAIL,
    from,
    ...prints.map(({ at }) => at),
    to - SHORT,
  ]);
  return { ...resting, all, roll: 0, lineup: undefined };
}
