// A game's identity, and how two copies of one game stand to each other.

import type { Action, FullRecord } from "../engine/rules.js";
import type { Occasion } from "./occasion.js";
import { digest, randomName, same } from "./text.js";

/** One game as some tab, device or file has it. */
export interface Copy {
  id: string;
  /** Raised by every change, a take-back too. */
  revision: number;
  /** The digest of the actions as they stood before each take-back. It tells an outdated copy from one that went its own way. */
  takenBack: string[];
  record: FullRecord;
  occasion?: Occasion;
}

/** An id begins with the digest of its setup, so that copies with no id can find their game. */
export const ID_FORM = /^[a-z\d]{11}-[sf][a-z\d]{11}$/;

export const setupPartOf = (id: string): string => id.split("-")[0];

/** Whether the game was given its id as it was started. Two such ids are two games, however alike. */
export const isStartedId = (id: string): boolean => id.includes("-s");

/** The id of another copy of the game `id`, which goes its own way. */
export const foundId = (id: string, part: string): string => `${setupPartOf(id)}-f${part}`;

export function startedCopy(record: FullRecord, occasion?: Occasion): Copy {
  return { ...foundCopy(record), id: `${digest(record.setup)}-s${randomName()}`, occasion };
}

/** For a record that came with no id. Whoever finds the same record gives it the same id. */
export function foundCopy(record: FullRecord): Copy {
  const { setup, actions } = record;
  return { id: `${digest(setup)}-f${digest(actions)}`, revision: actions.length, takenBack: [], record };
}

/** How many actions the two have in common from the start. */
export function sharedLength(one: Action[], other: Action[]): number {
  const differs = one.findIndex((action, index) => !same(action, other[index]));
  return differs < 0 ? one.length : differs;
}

export function continues(longer: FullRecord, shorter: FullRecord): boolean {
  return same(longer.setup, shorter.setup) && sharedLength(shorter.actions, longer.actions) === shorter.actions.length;
}

function tookBack(later: Copy, earlier: Copy): boolean {
  return later.revision > earlier.revision && later.takenBack.includes(digest(earlier.record.actions));
}

/** How `one` stands to `other`. Replacing an `older` copy loses nothing that anybody meant to keep. */
export function compare(one: Copy, other: Copy): "same" | "newer" | "older" | "diverged" {
  if (!same(one.record.setup, other.record.setup)) return "diverged";
  const [ahead, behind] = [continues(one.record, other.record), continues(other.record, one.record)];
  if (ahead && behind) return "same";
  if (tookBack(one, other)) return "newer";
  if (tookBack(other, one)) return "older";
  if (ahead) return "newer";
  return behind ? "older" : "diverged";
}
