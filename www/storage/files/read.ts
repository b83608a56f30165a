// Reads and checks a saved game or an export. It changes nothing, and runs off the page's thread where it can.

import { type DerbyError, failure } from "../../engine/failure.js";
import { CHILD_FORMAT, type Child } from "../children.js";
import { ID_FORM } from "../copy.js";
import type { CourseEntry } from "../courses.js";
import { type Design, tidyDesign } from "../design.js";
import { checkVersion, mustBe } from "../entries.js";
import { GAME_FORMAT, type ShelvedGame } from "../game-entry.js";
import { readGame } from "../merge-games.js";
import { SETTINGS_FORMAT, type Settings } from "../settings.js";
import { hasForm } from "../text.js";
import { EXPORT_KIND, EXPORT_VERSION } from "./export.js";

/** Room for the export of a shelf that fills the disk. */
const MOST_MEGABYTES = 20;
/** So many things are handed over at a time, since copying all at once would hold up the page. */
const BATCH = 50;

/** Some of what a file holds, checked. */
export interface FilePart {
  games?: ShelvedGame[];
  courses?: Pick<CourseEntry, "design" | "kept">[];
  children?: Child[];
  draft?: Design;
  settings?: Settings;
  /** Stored texts that could not be read. */
  unreadable?: string[];
  /** How much of the file has now been read, from 0 to 1. */
  share: number;
}

/** JSON starts with an ASCII sign, so a zero byte beside it gives UTF-16 away even with no byte-order mark. */
function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // What older editors on Windows save as "ANSI".
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function parse(text: string, name: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(text));
  } catch {
    throw failure(/^(\{|$)/.test(text) ? "cut-file" : "other-file", "it is not JSON", name);
  }
}

function readResult(listed: unknown): ShelvedGame {
  const { id, date, throws, occasion, result } = Object(listed);
  mustBe(hasForm(id, ID_FORM) && result, "a result");
  return { ...GAME_FORMAT.check({ revision: 0, takenBack: [], date, throws, occasion, result }), id };
}

function readChild(listed: unknown): Child {
  const { id, ...entry } = Object(listed);
  mustBe(hasForm(id, /^[a-z\d]{11}$/), "a child");
  return { ...CHILD_FORMAT.check(entry), id };
}

function readCourse(listed: unknown): Pick<CourseEntry, "design" | "kept"> {
  return { design: tidyDesign(listed as Design), kept: Object(listed).kept !== false };
}

/** Names the place of a fault. A value of the wrong shape would otherwise be told in the browser's own words. */
function at<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const { code, message } = cause as DerbyError;
    throw failure(code, `${path} ${cause instanceof TypeError ? "has the wrong shape" : `is not valid: ${message}`}`);
  }
}

function* partsOf(data: Record<string, unknown>, name: string): Generator<FilePart> {
  checkVersion(data, EXPORT_VERSION, name);
  const listAt = (key: string, list = data[key]): unknown[] => {
    if (!Array.isArray(list)) throw new Error(`${key} is not a list`);
    return list;
  };
  const lists = {
    games: listAt("games"),
    results: listAt("results", data.results ?? []),
    children: listAt("children", data.children ?? []),
    courses: listAt("courses"),
  };
  const total = Object.values(lists).reduce((sum, list) => sum + list.length, 0);
  let done = 0;
  function* batches<T>(key: keyof typeof lists, read: (listed: unknown) => T): Generator<T[]> {
    for (let start = 0; start < lists[key].length; start += BATCH) {
      const batch = lists[key].slice(start, start + BATCH);
      done += batch.length;
      yield batch.map((listed, index) => at(`${key}[${start + index}]`, () => read(listed)));
    }
  }
  for (const games of batches("games", readGame)) yield { games, share: done / total };
  for (const games of batches("results", readResult)) yield { games, share: done / total };
  for (const children of batches("children", readChild)) yield { children, share: done / total };
  for (const courses of batches("courses", readCourse)) yield { courses, share: done / total };
  yield {
    draft: data.draft ? at("draft", () => tidyDesign(data.draft as Design)) : undefined,
    settings: data.settings ? at("settings", () => SETTINGS_FORMAT.check(data.settings as Settings)) : undefined,
    unreadable: listAt("kept", data.kept ?? []).map(String),
    share: 1,
  };
}

/** Hands over the file's contents part by part, and rejects at the first fault. */
export async function readFile(file: File, onPart: (part: FilePart) => Promise<void>): Promise<void> {
  const { name } = file;
  if (file.size > MOST_MEGABYTES * 1e6) throw failure("large-file", `${MOST_MEGABYTES}`, name);
  const bytes = await file.arrayBuffer().catch(() => {
    throw failure("other-file", "it cannot be opened", name);
  });
  const data = parse(decodeText(new Uint8Array(bytes)).trim(), name);
  // Many files have a version, so that alone makes a saved game only of one that has nothing else.
  const isSave = "setup" in data || "actions" in data || Object.keys(data).join() === "version";
  if (data.kind !== EXPORT_KIND && !isSave) throw failure("other-file", "it is no saved game or export", name);
  try {
    if (data.kind === EXPORT_KIND) for (const part of partsOf(data, name)) await onPart(part);
    else await onPart({ games: [readGame({ record: data })], share: 1 });
  } catch (cause) {
    const { code, message } = cause as DerbyError;
    throw failure(code === "newer-save" ? code : "bad-file", message, name);
  }
}
