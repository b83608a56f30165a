// Changes to the children. Each reads its entry afresh, so it undoes nothing that another tab has done, and says whether it held.

import { type Child, type ChildEntry, type Children, type Claim, presentIn } from "./children.js";
import { riderKey, ridesOf } from "./earnings.js";
import type { Library } from "./library.js";
import { now, randomName, same } from "./text.js";

const MOST_CHILDREN = 12;

export const hasRoom = (children: Children): boolean => presentIn(children).length < MOST_CHILDREN;

/** `style` has only the slots that change. An empty name takes off what was worn there. */
export type Changes = Partial<Pick<ChildEntry, "name" | "ponyName" | "style">>;

/** Gives the new child, or nothing if the stable is full. One that the disk refuses is the store's to report, and is kept in memory. */
export function addChild({ children }: Library, details: Changes): Child | undefined {
  if (!hasRoom(children)) return undefined;
  const blank = { name: "", ponyName: "", style: {}, claims: [], removed: false, changed: {} };
  const child = { ...blank, ...details, id: randomName(), date: now() };
  children.set(child.id, child);
  return child;
}

function write(children: Children, id: string, changes: Partial<ChildEntry>): boolean {
  const child = children.get(id);
  if (!child) return false;
  const { style, claims = [], ...fields } = changes;
  const dates = Object.keys({ ...fields, ...style }).map((part) => [part, now()]);
  return children.set(id, {
    ...child,
    ...fields,
    style: { ...child.style, ...style },
    claims: [...child.claims, ...claims],
    changed: { ...child.changed, ...Object.fromEntries(dates) },
  });
}

/** Give it a name once that has been typed in full, since the rosettes that came by the old name stay for good. */
export function changeChild(library: Library, id: string, changes: Changes): boolean {
  const before = library.children.get(id)?.name ?? "";
  const renamed = changes.name !== undefined && riderKey(changes.name) !== riderKey(before);
  const cameByName = renamed && ridesOf(library, id).some(({ by }) => by === "name");
  return write(library.children, id, {
    ...changes,
    claims: cameByName ? [{ rider: riderKey(before), until: now() }] : [],
  });
}

/** `rider` is from `unclaimedOf`. */
export function claim({ children }: Library, id: string, rider: Claim["rider"]): boolean {
  return write(children, id, { claims: [{ rider, until: now() }] });
}

/** Undoes a child's claims on a `rider`. */
export function giveBack({ children }: Library, id: string, rider: Claim["rider"]): boolean {
  const child = children.get(id);
  return !!child && children.set(id, { ...child, claims: child.claims.filter((each) => each.rider !== rider) });
}

/** Their rosettes stay theirs, and come back with them. */
export const removeChild = ({ children }: Library, id: string): boolean => write(children, id, { removed: true });

/** Does nothing while the stable is full. */
export const putBackChild = ({ children }: Library, id: string): boolean =>
  hasRoom(children) && write(children, id, { removed: false });

/** The last removed first. */
export const removedChildren = (children: Children): Child[] =>
  children
    .all()
    .filter(({ removed }) => removed)
    .sort((one, other) => other.changed.removed - one.changed.removed);

/** Two copies of one child as one: each part as it was last changed, and the claims of both. */
export function mergeChild(here: ChildEntry, coming: ChildEntry): ChildEntry {
  const isNewer = (part: string): boolean => (coming.changed[part] ?? 0) > (here.changed[part] ?? 0);
  const newerOf = <T>(parts: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(parts).filter(([part]) => isNewer(part)));
  const { name, ponyName, removed } = coming;
  return {
    ...here,
    ...newerOf({ name, ponyName, removed }),
    style: { ...here.style, ...newerOf(coming.style) },
    claims: [...here.claims, ...coming.claims.filter((theirs) => !here.claims.some((ours) => same(ours, theirs)))],
    changed: { ...here.changed, ...newerOf(coming.changed) },
  };
}
