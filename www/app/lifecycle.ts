// What the host does to the element, carried out in the order in which it was done.

import type { State } from "../engine/rules.js";
import { browserDisk, memoryDisk } from "../platform/disk.js";
import { Library } from "../storage/library.js";
import type { OwnPage } from "./own-page.js";
import { Session } from "./session.js";

/** The attributes that decide which game is in play. */
interface Wanted {
  key: string | null;
  setup: string | null;
}

interface Task {
  /** The attributes as they stood when it was asked for. */
  wanted: Wanted;
  /** A `sync` only brings the element into line with them, and takes in any changes that follow it at once. */
  kind: "sync" | "call" | "leave";
  run?(session: Session): unknown;
  done: Promise<unknown>;
}

export class Lifecycle {
  session: Session | null = null;
  page: OwnPage | null = null;
  readonly #tasks: Task[] = [];
  #ready: Promise<void> | null = null;
  /** In a page, or called on since it was last in one. */
  #inUse = false;
  /** What the last session was brought into line with. Its library outlasts a removal from the page. */
  #applied: (Wanted & { library: Library }) | null = null;
  /** The game as it was when that session ended. */
  #parked: { state: State; save: string } | null = null;

  constructor(
    readonly host: HTMLElement,
    readonly root: ShadowRoot,
  ) {}

  get ready(): Promise<void> {
    return this.#ready ?? this.sync();
  }

  /** The game in play. A new `setup` that waits for nothing else is started first, as a host expects. */
  get game(): { state: State; save: string } | null {
    const { session } = this;
    if (!session?.begun) return this.#parked;
    const [next] = this.#tasks;
    if (next?.kind === "sync" && next.wanted.key === session.key) this.#apply(session, next.wanted);
    return session.match.current;
  }

  /** Changes that are made together are taken together, so their order does not matter. */
  sync(): Promise<void> {
    const last = this.#tasks.at(-1);
    if (last?.kind === "sync") last.wanted = this.#wanted();
    this.#ready = (last?.kind === "sync" ? last.done : this.#add("sync")) as Promise<void>;
    return this.#ready;
  }

  /** A change while the element is out of use waits for whatever next uses it. */
  onAttribute(): void {
    if (this.#inUse) this.sync();
  }

  onRemoved(): void {
    this.#ready = null;
    this.#add("leave");
  }

  /** The next task waits for what `run` returns. */
  call<T>(run: (session: Session) => T): Promise<Awaited<T>> {
    return this.#add("call", run) as Promise<Awaited<T>>;
  }

  #wanted(): Wanted {
    return { key: this.host.getAttribute("storage-key") || null, setup: this.host.getAttribute("setup") };
  }

  #add(kind: Task["kind"], run?: Task["run"]): Promise<unknown> {
    this.#inUse = kind !== "leave";
    const before = this.#tasks.at(-1)?.done ?? Promise.resolve();
    const carryOut = (): Promise<unknown> => this.#carryOut(task);
    const task: Task = { kind, run, wanted: this.#wanted(), done: before.then(carryOut, carryOut) };
    this.#tasks.push(task);
    // Nobody may be waiting for it, and a failure to load is shown as an alert.
    task.done.catch(() => {});
    return task.done;
  }

  async #carryOut(task: Task): Promise<unknown> {
    try {
      // A move within the page is a removal and an insertion in one go.
      if (task.kind === "leave") return this.host.isConnected || this.#close();
      while (!this.session?.begun || this.session.key !== task.wanted.key) {
        if (this.session?.key !== task.wanted.key) this.#close();
        this.session ??= this.#open(task.wanted.key);
        await this.session.loaded;
        // The attributes may have changed while it loaded.
        if (this.session.key === task.wanted.key) this.#begin(this.session, task.wanted);
      }
      const { session } = this;
      // A host's call may lead anywhere in a game, and settles on its being shown.
      if (task.run) await session.fetchLater();
      // From here on, a change is one for a later task.
      if (task.kind === "sync") task.kind = "call";
      this.#apply(session, task.wanted);
      return await task.run?.(session);
    } finally {
      this.#tasks.shift();
    }
  }

  #open(key: string | null): Session {
    const kept = this.#applied?.key === key ? this.#applied.library : undefined;
    const library = kept ?? new Library(key === null ? memoryDisk() : browserDisk(key));
    return new Session(this.host, this.root, key, library, () => this.page);
  }

  /** Picks the game that a new session opens on. */
  #begin(session: Session, wanted: Wanted): void {
    const { match, library } = session;
    const before = this.#applied;
    const isNewSetup = before?.setup !== wanted.setup && wanted.setup !== null;
    let startIt = isNewSetup;
    if (before?.library !== library) {
      // A stored game comes first. Each key has its own games, but the game in hand comes along to or from no key.
      const carried = (before?.key === null || wanted.key === null) && !isNewSetup ? this.#parked : null;
      startIt = !match.unfinished && !carried;
      if (!match.unfinished && carried) match.load(carried.save);
    }
    this.#applied = { ...wanted, library };
    this.#parked = null;
    session.useSetup(wanted.setup, startIt);
  }

  #apply(session: Session, wanted: Wanted): void {
    if (this.#applied?.setup === wanted.setup) return;
    this.#applied = { ...wanted, library: session.library };
    session.useSetup(wanted.setup, true);
  }

  #close(): void {
    const { session } = this;
    if (!session) return;
    if (session.begun) this.#parked = session.match.current;
    this.session = null;
    session.close();
  }
}
