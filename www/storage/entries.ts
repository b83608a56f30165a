import { failure } from "../engine/failure.js";
import type { Store } from "./store.js";
import type { Unreadable } from "./unreadable.js";

/** How one kind of thing is stored. Each kind has a version of its own. */
export interface Format<T> {
  version: number;
  /** The lowest version that holds `value`, so that an older release still reads what it can. By default, `version`. */
  versionOf?(value: T): number;
  /** Throws unless `data`, which may be anything, is such a thing. */
  check(data: T): T;
}

/** Throws unless `data` is an object of a version from 1 to `latest`. */
export function checkVersion(data: unknown, latest: number, name: string): void {
  const { version } = Object(data);
  if (!Number.isInteger(version) || version < 1) throw failure("bad-save", `${name} has no version`, name);
  if (version > latest) throw failure("newer-save", `${name} has version ${version}`, name);
}

export const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

export function mustBe(valid: unknown, what: string): asserts valid {
  if (!valid) throw new Error(`it is not ${what}`);
}

/**
 * Things of one kind, each under a name of its own, so that no write can undo another tab's write to another.
 * Each is read afresh whenever it is asked for, and parsed again only if its text has changed.
 */
export class Entries<T extends object> {
  readonly #parsed = new Map<string, { text: string; value: T | undefined }>();

  constructor(
    readonly store: Store,
    readonly unreadable: Unreadable,
    readonly prefix: string,
    readonly format: Format<T>,
  ) {}

  ids(): string[] {
    const { prefix } = this;
    return this.store
      .names()
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length));
  }

  /** All that can be read, each with its id. */
  all(): (T & { id: string })[] {
    return [...this.each()];
  }

  /** As `all`, one at a time, for a reader that pauses. */
  *each(): Generator<T & { id: string }> {
    for (const id of this.ids()) {
      const value = this.get(id);
      if (value) yield { ...value, id };
    }
  }

  /** Whether anything, readable or not, has this id. */
  has(id: string): boolean {
    return this.store.get(this.prefix + id) !== null;
  }

  /** One that cannot be read is set aside, and costs no other. */
  get(id: string): T | undefined {
    const text = this.store.get(this.prefix + id);
    if (text === null) return undefined;
    const known = this.#parsed.get(id);
    if (known?.text === text) return known.value;
    try {
      const data = JSON.parse(text);
      checkVersion(data, this.format.version, this.prefix + id);
      const { version: _, ...stored } = data;
      const value = this.format.check(stored);
      this.#parsed.set(id, { text, value });
      return value;
    } catch (error) {
      this.setAside(id, error);
      return undefined;
    }
  }

  /** Treats an entry as unreadable. Its text stays where it is until its place is needed. */
  setAside(id: string, error: unknown): void {
    const text = this.store.get(this.prefix + id) ?? "";
    this.#parsed.set(id, { text, value: undefined });
    this.unreadable.setAside(text, this.prefix + id, error);
  }

  /** As `Store.set`. `null` removes the entry. */
  set(id: string, value: T | null): boolean {
    if (this.#mayOverwrite(id)) return this.store.set(this.prefix + id, this.#textOf(value));
    this.hold(id, value);
    this.store.report(true);
    return false;
  }

  /** As `Store.trySet`. */
  trySet(id: string, value: T | null): boolean {
    return this.#mayOverwrite(id) && this.store.trySet(this.prefix + id, this.#textOf(value));
  }

  /** As `Store.hold`. */
  hold(id: string, value: T | null): void {
    this.store.hold(this.prefix + id, this.#textOf(value));
  }

  #textOf(value: T | null): string | null {
    return (
      value &&
      JSON.stringify({ ...value, id: undefined, version: this.format.versionOf?.(value) ?? this.format.version })
    );
  }

  /** A text that cannot be read is never written over until its copy is safe. */
  #mayOverwrite(id: string): boolean {
    const onDisk = this.store.disk.read(this.prefix + id);
    if (onDisk === null) return true;
    // Reading it is what finds out whether it is unreadable.
    this.get(id);
    return !this.unreadable.texts.includes(onDisk) || this.unreadable.keep([onDisk]);
  }
}
