// All that is stored. docs/formats.md describes each text.

import type { Speed } from "../board/board.js";
import { failure } from "../engine/failure.js";
import { completeSetup, type FullRecord, RawGame, recordOf, withGame } from "../engine/rules.js";
import type { Store } from "../platform/store.js";
import { type Design, FIRST_SEATING, type Seating, setupOf, tidyDesign } from "./seating.js";

export const FORMAT = 1;
export const MOST_GAMES = 500;
export const SPEEDS: Speed[] = ["normal", "fast", "instant"];

export interface Settings {
  /** Empty until the player picks one. */
  lang: string;
  speed: Speed;
  muted: boolean;
  readAloud: boolean;
  realDie: boolean;
  odds: boolean;
  /** The first-time hints that have been shown. */
  hints: string[];
  seating: Seating;
}

export interface Shelved {
  /** In milliseconds since 1970. */
  date: number;
  over: boolean;
  record: FullRecord;
}

export interface Courses {
  courses: Design[];
  /** What was last in the designer. */
  draft: Design | null;
}

export const FIRST_SETTINGS: Settings = {
  lang: "",
  speed: "normal",
  muted: false,
  readAloud: false,
  realDie: false,
  odds: false,
  hints: [],
  seating: FIRST_SEATING,
};

/** Throws unless `data` is an object of a version that this release reads. */
export function checkVersion(data: { version?: unknown } | null, name: string): void {
  const version = data?.version;
  if (typeof version === "number" && version > FORMAT)
    throw failure("newer-save", `${name} has version ${version}`, name);
  if (version !== FORMAT) throw failure("bad-save", `${name} has no version`, name);
}

export function checkSettings(data: Settings): Settings {
  const { version: _, ...stored } = data as Settings & { version?: number };
  const settings = { ...FIRST_SETTINGS, ...stored, seating: { ...FIRST_SEATING, ...data.seating } };
  const sound = typeof settings.lang === "string" && SPEEDS.includes(settings.speed) && Array.isArray(settings.hints);
  if (!sound) throw failure("bad-save", "the settings are damaged", "settings");
  for (const mode of [settings.seating.mode, "race", "team", "show", "steeple"] as const)
    completeSetup(setupOf({ ...settings.seating, mode }));
  return settings;
}

export function checkShelved({ date, record }: Pick<Shelved, "date" | "record">): Shelved {
  return withGame(RawGame.load(JSON.stringify(record)), (game) => ({
    date: new Date(Number(date)).getTime() || Date.now(),
    over: game.state().phase === "over",
    record: recordOf(game),
  }));
}

/** Keeps texts that this release cannot read, so that writing over their place loses nothing. */
export class Attic {
  constructor(readonly store: Store) {}

  get texts(): string[] {
    const stored = this.store.get("kept");
    try {
      return stored === null ? [] : JSON.parse(stored).texts.map(String);
    } catch {
      return [stored ?? ""];
    }
  }

  /** Says whether the text is now safe. */
  keep(text: string): boolean {
    return this.store.set("kept", JSON.stringify({ version: FORMAT, texts: [...new Set([...this.texts, text])] }));
  }
}

/** One stored text. It is read afresh each time, since another tab may have changed it. */
export class Slot<T> {
  #text: string | null = null;
  #value: T;
  #unreadable = false;

  constructor(
    readonly library: Library,
    readonly name: string,
    readonly empty: T,
    readonly parse: (text: string) => T,
  ) {
    this.#value = empty;
  }

  read(): T {
    const text = this.library.store.get(this.name);
    if (text === this.#text) return this.#value;
    [this.#text, this.#value, this.#unreadable] = [text, this.empty, false];
    try {
      if (text !== null) this.#value = this.parse(text);
    } catch (error) {
      this.#unreadable = true;
      this.library.attic.keep(text ?? "");
      this.library.onUnreadable(error, this.name);
    }
    return this.#value;
  }

  write(value: T, text: string | null = JSON.stringify({ ...value, version: FORMAT })): void {
    const { store, attic } = this.library;
    this.read();
    if (this.#unreadable && !attic.keep(this.#text ?? "")) store.hold(this.name, text);
    else store.set(this.name, text);
    [this.#text, this.#value, this.#unreadable] = [text, value, false];
  }
}

export class Library {
  readonly attic: Attic;
  readonly settings = this.#slot<Settings>("settings", FIRST_SETTINGS, checkSettings);
  /** The oldest first. */
  readonly games = this.#slot<{ games: Shelved[] }>("games", { games: [] }, ({ games }) => ({
    games: this.#sound(games, "games", checkShelved),
  }));
  readonly courses = this.#slot<Courses>("courses", { courses: [], draft: null }, ({ courses, draft }) => ({
    courses: this.#sound(courses, "courses", tidyDesign),
    draft: this.#sound(draft ? [draft] : [], "courses", tidyDesign)[0] ?? null,
  }));

  constructor(
    readonly store: Store,
    readonly onUnreadable: (error: unknown, name: string) => void,
  ) {
    this.attic = new Attic(store);
  }

  #slot<T>(name: string, empty: T, check: (data: T) => T): Slot<T> {
    return new Slot(this, name, empty, (text) => {
      const data = JSON.parse(text);
      checkVersion(data, name);
      return check(data);
    });
  }

  /** One damaged entry is set aside, and does not cost the others. */
  #sound<T>(entries: T[], name: string, check: (entry: T) => T): T[] {
    return entries.flatMap((entry) => {
      try {
        return [check(entry)];
      } catch (error) {
        this.attic.keep(JSON.stringify(entry));
        this.onUnreadable(error, name);
        return [];
      }
    });
  }

  change(changes: Partial<Settings>): void {
    this.settings.write({ ...this.settings.read(), ...changes });
  }

  /** At most one old game makes way for a new one, so a large import is never cut down at a stroke. */
  shelve(record: FullRecord, over: boolean): void {
    const { games } = this.games.read();
    if (games.some((game) => same(game.record, record))) return;
    this.games.write({
      games: [...games.slice(games.length < MOST_GAMES ? 0 : 1), { date: Date.now(), over, record }],
    });
  }

  unshelve(record: FullRecord): void {
    const { games } = this.games.read();
    const others = games.filter((game) => !same(game.record, record));
    if (others.length < games.length) this.games.write({ games: others });
  }

  keepCourse(design: Design): void {
    const stored = this.courses.read();
    if (!stored.courses.some((kept) => same(kept, design)))
      this.courses.write({ ...stored, courses: [...stored.courses, design] });
  }
}

export function same(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
