// Adds what files hold to the library: all of it, or none.

import { inSlices } from "../../platform/slices.js";
import type { Child } from "../children.js";
import type { CourseEntry, ShelvedCourse } from "../courses.js";
import { coursesOf } from "../courses.js";
import type { Design } from "../design.js";
import type { ShelvedGame } from "../game-entry.js";
import { Library } from "../library.js";
import { GameMerger } from "../merge-games.js";
import { FIRST_SEATING } from "../seating.js";
import { FIRST_SETTINGS, type Settings } from "../settings.js";
import { hasRoom, mergeChild } from "../stable.js";
import { now, same } from "../text.js";
import { Transaction } from "../transaction.js";
import type { FilePart } from "./read.js";

export interface ImportReport {
  games: { added: number; updated: number; known: number };
  courses: { added: number; known: number };
  /** Those who found the stable full are `waiting` among the removed, and can be put back. */
  children: { added: number; updated: number; waiting: number };
  /** Rosettes and scores of games whose replays are not in the file. */
  results: number;
  /** Where the file's design in progress went. */
  draft?: "designer" | "courses";
  settingsTaken: boolean;
  /** The settings as the file would have them, if any were left because the player has chosen otherwise here. */
  settingsLeft?: Settings;
  /** False where nothing outlasts the visit. */
  lasting: boolean;
}

/** Takes each value that `preferred` has changed from its first, and the rest from `other`. */
function overlay<T extends object>(first: T, preferred: T, other: T): T {
  const keys = Object.keys(first) as (keyof T)[];
  const merged = { ...first };
  for (const key of keys) merged[key] = same(preferred[key], first[key]) ? other[key] : preferred[key];
  return merged;
}

function mergeSettings(preferred: Settings, other: Settings): Settings {
  return {
    ...overlay(FIRST_SETTINGS, preferred, other),
    hints: [...new Set([...preferred.hints, ...other.hints])],
    seating: overlay(FIRST_SEATING, preferred.seating, other.seating),
  };
}

/** The parts of files, merged into a library that writes to a transaction. */
class Importer {
  readonly report: ImportReport;
  readonly #merger: GameMerger;
  readonly #courses: Map<string, ShelvedCourse>;

  constructor(
    readonly library: Library,
    lasting: boolean,
  ) {
    const [games, courses] = [
      { added: 0, updated: 0, known: 0 },
      { added: 0, known: 0 },
    ];
    const children = { added: 0, updated: 0, waiting: 0 };
    this.report = { games, courses, children, results: 0, settingsTaken: false, lasting };
    this.#merger = new GameMerger(library.games);
    this.#courses = new Map(
      coursesOf(library)
        .shelved()
        .map((course) => [JSON.stringify(course.design), course]),
    );
  }

  addGame(coming: ShelvedGame): void {
    const { outcome, game } = this.#merger.merge({ ...coming, from: coming.from ?? "file" });
    // Importing a deleted game is asking for it back.
    const wanted = outcome === "known" && game.removed && game.replay && coming.replay;
    if (outcome !== "known" || wanted) this.library.games.entries.set(game.id, { ...game, removed: undefined });
    if (coming.replay) this.report.games[wanted ? "added" : outcome]++;
    else if (outcome !== "known") this.report.results++;
  }

  addChild({ id, ...coming }: Child): void {
    const { children } = this.library;
    const here = children.get(id);
    const merged = here ? mergeChild(here, coming) : coming;
    if (same(merged, here)) return;
    const arrives = !merged.removed && (!here || here.removed);
    const waits = arrives && !hasRoom(children);
    children.set(id, waits ? { ...merged, removed: true, changed: { ...merged.changed, removed: now() } } : merged);
    if (arrives) this.report.children[waits ? "waiting" : "added"]++;
    else if (!merged.removed || here) this.report.children.updated++;
  }

  addCourse(course: Pick<CourseEntry, "design" | "kept">): void {
    this.report.courses[this.#shelve(course) ? "added" : "known"]++;
  }

  addDraft(design: Design): void {
    const courses = coursesOf(this.library);
    const { draft } = courses;
    if (same(draft?.design, design)) return;
    if (draft) {
      if (this.#shelve({ design, kept: false })) this.report.draft = "courses";
      return;
    }
    const twin = this.#courses.get(JSON.stringify(design));
    courses.setDraft({ design, edited: !twin, source: twin?.kept ? twin.id : undefined });
    this.report.draft = "designer";
  }

  addSettings(coming: Settings): void {
    const here = this.library.settings;
    const [merged, theirs] = [mergeSettings(here, coming), mergeSettings(coming, here)];
    const differ = (one: Settings, other: Settings): boolean =>
      !same({ ...one, hints: [], removedRiders: [] }, { ...other, hints: [], removedRiders: [] });
    if (!same({ ...here, ...merged }, here)) this.library.changeSettings(merged);
    this.report.settingsTaken ||= differ({ ...here, ...merged }, here);
    if (differ(merged, theirs)) this.report.settingsLeft = theirs;
  }

  /** Says whether the course is new here. */
  #shelve({ design, kept }: Pick<CourseEntry, "design" | "kept">): boolean {
    const courses = coursesOf(this.library);
    const here = this.#courses.get(JSON.stringify(design));
    if (here && (here.kept || !kept)) return false;
    const course = { id: here?.id ?? courses.freeId(design), design, date: now(), kept };
    courses.entries.set(course.id, course);
    this.#courses.set(JSON.stringify(design), course);
    return true;
  }
}

/** Merging is quick beside writing. */
const MERGING_SHARE = 0.3;

/** Rejects, with nothing changed, unless all of it can be kept. */
export async function importParts(
  library: Library,
  parts: FilePart[],
  onProgress: (share: number) => void,
): Promise<ImportReport> {
  const transaction = new Transaction(library.store);
  const importer = new Importer(new Library(transaction), library.store.disk.lasting);
  const breathe = inSlices();
  for (const [index, { games = [], children = [], courses = [], draft, settings, unreadable }] of parts.entries()) {
    for (const game of games) importer.addGame(game);
    for (const child of children) importer.addChild(child);
    for (const course of courses) importer.addCourse(course);
    if (draft) importer.addDraft(draft);
    if (settings) importer.addSettings(settings);
    if (unreadable) importer.library.unreadable.keep(unreadable);
    onProgress((MERGING_SHARE * (index + 1)) / parts.length);
    await breathe();
  }
  await transaction.commit((share) => onProgress(MERGING_SHARE + (1 - MERGING_SHARE) * share));
  return importer.report;
}
