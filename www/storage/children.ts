// A child of the Stable, as stored. What they have earned is not here: earnings.ts works it out from the games.

import { limits } from "../engine/rules.js";
import { type Entries, type Format, mustBe } from "./entries.js";
import { isStyle, isText, type Style } from "./occasion.js";

/** Takes the rosettes that a rider with no child of their own had won by the date `until`. */
export interface Claim {
  /** A name in lower case, or the number of a pony whose rider had none. */
  rider: string | number;
  until: number;
}

export interface ChildEntry {
  /** When they joined the stable, which is their order in it. */
  date: number;
  /** Either may be empty. */
  name: string;
  ponyName: string;
  style: Style;
  claims: Claim[];
  /** A child who is removed keeps their entry, so they can always be put back. */
  removed: boolean;
  /** When `name`, `ponyName`, `removed` and each slot of the style last changed, so that two copies merge part by part. */
  changed: Record<string, number>;
}

export type Child = ChildEntry & { id: string };
export type Children = Entries<ChildEntry>;

export const CHILD_FORMAT: Format<ChildEntry> = {
  version: 1,
  check(entry) {
    const { date, name, ponyName, style, claims, changed } = entry;
    const isName = (text: string): boolean => isText(text) && [...text].length <= limits().name;
    const dates = [date, ...Object.values(changed), ...claims.map(({ until }) => until)];
    mustBe([name, ponyName].every(isName) && isStyle(style) && dates.every(Number.isFinite), "a child");
    return entry;
  },
};

/** Those who have not been removed, in the order in which they joined. */
export const presentIn = (children: Children): Child[] =>
  children
    .all()
    .filter(({ removed }) => !removed)
    .sort((one, other) => one.date - other.date);

/** What a child is called in a game. */
export const ridingName = ({ name, ponyName }: ChildEntry): string | undefined =>
  name.trim() || ponyName.trim() || undefined;
