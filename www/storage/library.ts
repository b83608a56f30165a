import type { Disk } from "../platform/disk.js";
import { CHILD_FORMAT, type Children } from "./children.js";
import { Entries } from "./entries.js";
import { Games } from "./games.js";
import { JOURNAL, VERSION_1_NAMES } from "./names.js";
import { FIRST_SETTINGS, SETTINGS_FORMAT, type Settings } from "./settings.js";
import { Store } from "./store.js";
import { Unreadable } from "./unreadable.js";

/** All that is stored under one `storage-key`; `coursesOf` gives its courses. docs/formats.md describes each text. */
export class Library {
  readonly store: Store;
  readonly unreadable: Unreadable;
  readonly games: Games;
  readonly children: Children;
  readonly #settings: Entries<Settings>;
  #longWork: Promise<unknown> = Promise.resolve();

  constructor(disk: Disk) {
    this.store = new Store(disk);
    this.unreadable = new Unreadable(this.store);
    this.games = new Games(this.store, this.unreadable);
    this.children = new Entries(this.store, this.unreadable, "children/", CHILD_FORMAT);
    this.#settings = new Entries(this.store, this.unreadable, "", SETTINGS_FORMAT);
    this.store.makeRoom = () => this.games.trim();
  }

  get settings(): Settings {
    return this.#settings.get("settings") ?? FIRST_SETTINGS;
  }

  /** Says whether that held. */
  changeSettings(changes: Partial<Settings>): boolean {
    return this.#settings.set("settings", { ...this.settings, ...changes });
  }

  /** Brings the disk into order at the start of a visit. */
  async open(): Promise<void> {
    if (this.store.get(JOURNAL) !== null)
      await this.inTurn(async () => (await import("./transaction.js")).rollBack(this.store));
    await this.migrate();
  }

  /** Takes up whatever the first release has stored. Its code is fetched only if there is any. */
  async migrate(): Promise<void> {
    if (VERSION_1_NAMES.every((name) => this.store.get(name) === null)) return;
    await this.inTurn(async () => (await import("./migration.js")).migrate(this));
  }

  /** Runs long work on the disk after any other such work has ended. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#longWork.then(work);
    this.#longWork = done.catch(() => {});
    return done;
  }
}
