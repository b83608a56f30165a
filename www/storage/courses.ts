import { type Design, tidyDesign } from "./design.js";
import { Entries, type Format, mustBe } from "./entries.js";
import type { Store } from "./store.js";
import { digest, now, randomName, same } from "./text.js";
import type { Unreadable } from "./unreadable.js";

/** The latest removals and updates that can be undone. */
const MOST_REMOVED = 50;

export interface CourseEntry {
  design: Design;
  /** When it was first stored, in milliseconds since 1970. */
  date: number;
  /** False for one that nobody asked to keep: a design that was left for another, or a course from a link. */
  kept: boolean;
  /** When it was removed. */
  removed?: number;
}

export type ShelvedCourse = CourseEntry & { id: string };

/** What is in the designer. */
export interface Draft {
  design: Design;
  /** Whether somebody has worked on it since it was opened or kept. */
  edited: boolean;
  /** The id of the kept course that Keep updates. */
  source?: string;
  /** The design before it was switched to the other game, for as long as switching back would give just that. */
  beforeSwitch?: Design;
}

const COURSE_FORMAT: Format<CourseEntry> = {
  version: 1,
  check({ design, date, kept, removed }) {
    mustBe(Number.isFinite(date) && Number.isFinite(removed ?? 0), "a course");
    return { design: tidyDesign(design), date, kept: !!kept, removed };
  },
};

const DRAFT_FORMAT: Format<Draft> = {
  version: 1,
  check: ({ design, edited, source, beforeSwitch }) => ({
    design: tidyDesign(design),
    edited: !!edited,
    source: source && String(source),
    beforeSwitch: beforeSwitch && tidyDesign(beforeSwitch),
  }),
};

/** Each method that writes says whether it held. */
export class Courses {
  readonly entries: Entries<CourseEntry>;
  readonly drafts: Entries<Draft>;

  constructor(store: Store, unreadable: Unreadable) {
    this.entries = new Entries(store, unreadable, "courses/", COURSE_FORMAT);
    this.drafts = new Entries(store, unreadable, "", DRAFT_FORMAT);
  }

  get draft(): Draft | undefined {
    return this.drafts.get("draft");
  }

  setDraft(draft: Draft): boolean {
    // The stored draft may be the only copy of a design that could not be put by.
    if (this.entries.store.retry(this.entries.prefix)) return this.drafts.set("draft", draft);
    this.drafts.hold("draft", draft);
    return false;
  }

  /** The oldest first. */
  shelved(): ShelvedCourse[] {
    return this.entries
      .all()
      .filter(({ removed }) => !removed)
      .sort((one, other) => one.date - other.date);
  }

  /** Those that can be put back, the last removed first. */
  removed(): ShelvedCourse[] {
    return this.entries
      .all()
      .filter(({ removed }) => removed)
      .sort((one, other) => (other.removed ?? 0) - (one.removed ?? 0));
  }

  /** Keeps a design: in place of the course `updated`, if that is given, and never as the twin of another. */
  keep(design: Design, updated?: string): { id: string; held: boolean } {
    const shelved = this.shelved();
    const twin = shelved.find((course) => same(course.design, design));
    const earlier = twin ?? shelved.find(({ id }) => id === updated);
    const id = earlier?.id ?? this.freeId(design);
    // What is replaced goes where a removed course does, so that a slip of Keep can be undone too.
    if (earlier && !twin && !this.#bin(randomName(), earlier)) return this.keep(design);
    return { id, held: this.entries.set(id, { design, date: earlier?.date ?? now(), kept: true }) };
  }

  /** Puts a design where it can be found again, without calling it kept. */
  putBy(design: Design): boolean {
    const twin = this.shelved().find((course) => same(course.design, design));
    return this.entries.set(twin?.id ?? this.freeId(design), twin ?? { design, date: now(), kept: false });
  }

  remove(id: string): boolean {
    const entry = this.entries.get(id);
    if (!entry || this.#bin(id, entry)) return true;
    // On a full disk removing must still free space, so the way back lasts only for this visit.
    const dropped = this.entries.trySet(id, null);
    if (dropped) this.entries.hold(id, { ...entry, removed: now() });
    return dropped;
  }

  putBack(id: string): boolean {
    const entry = this.entries.get(id);
    if (!entry) return false;
    const twin = this.shelved().some(({ design, kept }) => same(design, entry.design) && kept === entry.kept);
    return this.entries.set(id, twin ? null : { ...entry, removed: undefined });
  }

  /** Made from the design where that is free, so that two tabs that store one design store it once. */
  freeId(design: Design): string {
    return this.entries.has(digest(design)) ? randomName() : digest(design);
  }

  #bin(id: string, entry: CourseEntry): boolean {
    for (const old of this.removed().slice(MOST_REMOVED - 1)) this.entries.trySet(old.id, null);
    return this.entries.trySet(id, { ...entry, removed: now() });
  }
}

const opened = new WeakMap<Store, Courses>();

/** A library does not open its courses itself, since the first screens need none of this. */
export function coursesOf({ store, unreadable }: { store: Store; unreadable: Unreadable }): Courses {
  const courses = opened.get(store) ?? new Courses(store, unreadable);
  opened.set(store, courses);
  return courses;
}
