// Moves what version 1 stored, in three long texts, into entries of their own.
//
// A thing leaves its old text only after its entry has been written, and writing it twice changes nothing. So the work can
// be cut off anywhere, or done by two tabs, or done again for what a tab of the old release has written since.
// What does not fit on the disk stays in its old text, and is held in memory for this visit.

import { failure } from "../engine/failure.js";
import { type FullRecord, readSave } from "../engine/rules.js";
import { inSlices } from "../platform/slices.js";
import { sharedLength } from "./copy.js";
import { type Courses, coursesOf } from "./courses.js";
import { type Design, tidyDesign } from "./design.js";
import { checkVersion, type Entries } from "./entries.js";
import type { ShelvedGame } from "./game-entry.js";
import type { Games } from "./games.js";
import { GameMerger, type Merge, readGame } from "./merge-games.js";
import type { Store } from "./store.js";
import { digest, now, same } from "./text.js";
import type { Unreadable } from "./unreadable.js";

interface Stores {
  store: Store;
  unreadable: Unreadable;
  games: Games;
}

/** Where a tab of the old release has its draft, once the designer here has one of its own. Each edit there replaces it. */
function oldDraftId({ entries }: Courses): string {
  for (let count = 1; ; count++) {
    const id = `version-1-draft-${count}`;
    if (!entries.get(id)?.kept) return id;
  }
}

/** Says whether the entry is on the disk. */
function place<T extends object>(entries: Entries<T>, id: string, value: T): boolean {
  const { store, prefix } = entries;
  const isSaved = (): boolean => store.disk.read(prefix + id) === store.get(prefix + id);
  if (same(entries.get(id), { ...value, id: undefined }) && isSaved()) return true;
  if (entries.trySet(id, value)) return true;
  entries.hold(id, value);
  return false;
}

/** Moves one thing, or sets it aside if it is damaged. Says whether it is now safe outside its old text. */
function moveOne<T>({ unreadable }: Stores, name: string, thing: T, move: (thing: T) => boolean): boolean {
  try {
    return move(thing);
  } catch (error) {
    return unreadable.setAside(JSON.stringify(thing), name, error);
  }
}

/** An old text that cannot be read is copied aside and left where it is. */
function readOld<T>(
  { store, unreadable }: Stores,
  name: string,
  read: (text: string) => T,
): [text: string, data: T] | [] {
  const text = store.get(name);
  if (text === null) return [];
  try {
    return [text, read(text)];
  } catch (error) {
    unreadable.setAside(text, name, error);
    return [];
  }
}

/** Parses a text whose list has the text's own name. */
function parseList(text: string, name: string): Record<string, unknown[]> {
  const data = JSON.parse(text);
  checkVersion(data, 1, name);
  if (!Array.isArray(data[name])) throw failure("bad-save", `${name} has no list`, name);
  return data;
}

/** Leaves `rest` in place of `text`, unless an old tab has written there meanwhile. Says whether it did. */
function shrink({ store }: Stores, name: string, text: string, rest: string | null): boolean {
  return store.disk.read(name) === text && store.trySet(name, rest);
}

async function moveShelf(stores: Stores, merger: GameMerger): Promise<void> {
  const [text, data] = readOld(stores, "games", (text) => parseList(text, "games"));
  if (text === undefined || !data) return;
  const breathe = inSlices();
  const moveGame = (listed: unknown): boolean => {
    const { game } = merger.merge(readGame(listed));
    return place(stores.games.entries, game.id, game);
  };
  let [written, left] = [text, data.games];
  // On a nearly full disk each round frees the room for a larger one, since entries are smaller than what they replace.
  while (true) {
    let moved = 0;
    while (moved < left.length && moveOne(stores, "games", left[moved], moveGame)) {
      moved++;
      await breathe();
    }
    if (!moved && left.length) break;
    left = left.slice(moved);
    const rest = left.length ? JSON.stringify({ games: left, version: 1 }) : null;
    if (!shrink(stores, "games", written, rest)) break;
    if (rest === null) return;
    written = rest;
  }
  for (const listed of left) {
    moveOne(stores, "games", listed, moveGame);
    await breathe();
  }
  // Hidden for this visit, so that it is not gone through again until an old tab changes it.
  if (stores.store.disk.read("games") === written) stores.store.hold("games", null);
}

/** An old tab tells of a take-back only by writing a record that lacks the last action of the one that it wrote before. */
function takenBackThere(games: Games, coming: ShelvedGame, record: FullRecord): Merge | undefined {
  const before = games.inPlay();
  if (!before || games.entries.get(before.id)?.from !== "version-1" || !same(before.record.setup, record.setup))
    return undefined;
  const { actions } = before.record;
  if (sharedLength(actions, record.actions) !== actions.length - 1) return undefined;
  const takenBack = [...before.takenBack, digest(actions)];
  return { outcome: "updated", game: { ...coming, id: before.id, revision: before.revision + 1, takenBack } };
}

function moveGameInPlay(stores: Stores, merger: GameMerger): void {
  const { games, store } = stores;
  const [text, record] = readOld(stores, "game", readSave);
  if (text === undefined || !record) return;
  const coming = readGame({ record, date: now() });
  const { outcome, game: merged } = takenBackThere(games, coming, record) ?? merger.merge(coming);
  const game: ShelvedGame = outcome === "known" ? merged : { ...merged, from: "version-1" };
  let safe = place(games.entries, game.id, game);
  const copy = games.copy(game.id);
  // A game that has gone on here is not brought back into play by an outdated copy.
  const isLatest = outcome !== "known" || (same(copy?.record, record) && !game.removed);
  if (copy && isLatest && games.idInPlay !== copy.id) safe = games.setInPlay(copy) && safe;
  if (!safe || !shrink(stores, "game", text, null)) store.hold("game", null);
}

function moveCourses(stores: Stores): void {
  const { store } = stores;
  const courses = coursesOf(stores);
  const [text, data] = readOld(stores, "courses", (text) => parseList(text, "courses"));
  if (text === undefined || !data) return;
  const known = new Map(courses.entries.all().map((course) => [JSON.stringify(course.design), course]));
  const moveCourse = (listed: unknown): boolean => {
    const design = tidyDesign(listed as Design);
    const here = known.get(JSON.stringify(design));
    const course = { id: courses.freeId(design), design, date: now(), ...here, kept: true };
    known.set(JSON.stringify(design), course);
    return place(courses.entries, course.id, course);
  };
  const moveDraft = (listed: unknown): boolean => {
    const design = tidyDesign(listed as Design);
    const { draft } = courses;
    if (draft && !same(draft.design, design))
      return place(courses.entries, oldDraftId(courses), { design, date: now(), kept: false });
    const source = known.get(JSON.stringify(design))?.id;
    return place(courses.drafts, "draft", draft ?? { design, edited: !source, source });
  };
  const safe = data.courses.map((listed) => moveOne(stores, "courses", listed, moveCourse));
  if (data.draft) safe.push(moveOne(stores, "courses", data.draft, moveDraft));
  if (safe.includes(false) || !shrink(stores, "courses", text, null)) store.hold("courses", null);
}

export async function migrate(stores: Stores): Promise<void> {
  const merger = new GameMerger(stores.games);
  // The shelf goes first, as it frees the most room.
  await moveShelf(stores, merger);
  moveGameInPlay(stores, merger);
  moveCourses(stores);
}
