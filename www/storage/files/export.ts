// Everything as one file. docs/formats.md describes it.

import { checkRecord, saveVersion } from "../../engine/rules.js";
import { outcomeOf } from "../../engine/steps.js";
import type { Copy } from "../copy.js";
import { coursesOf } from "../courses.js";
import { copyOf, entryOf, lineUpOf, type ShelvedGame } from "../game-entry.js";
import type { Library } from "../library.js";
import { earns } from "../results.js";
import { now } from "../text.js";

export const EXPORT_KIND = "derby-days";
/** A file is written in the lowest version that holds it: 2 adds `results`, and 3 adds `children`, occasions and Pairs. */
export const EXPORT_VERSION = 3;

/** The oldest first, and the game in play last, even if it has no entry yet. */
function gamesOf({ games }: Library): ShelvedGame[] {
  const all = games.all().reverse();
  const inPlay = games.inPlay();
  if (!inPlay) return all;
  const entry = games.entries.get(inPlay.id) ?? entryOf(inPlay, outcomeOf(inPlay.record), now());
  return [...all.filter(({ id }) => id !== inPlay.id), { ...entry, id: inPlay.id }];
}

/** A replay that the engine refuses would have the whole file refused, so it goes among the texts that cannot be read. */
function soundCopyOf({ games, store, unreadable }: Library, game: ShelvedGame): Copy | undefined {
  const copy = copyOf(game.id, game);
  try {
    return copy && { ...copy, record: checkRecord(copy.record) };
  } catch (error) {
    const name = games.entries.prefix + game.id;
    unreadable.setAside(store.get(name) ?? "", name, error);
    return undefined;
  }
}

export function exportText(library: Library): string {
  const [games, results]: object[][] = [[], []];
  const shelved = gamesOf(library).filter((game) => !game.removed || earns(game));
  for (const game of shelved) {
    const { id, date, throws, result, occasion, from, removed } = game;
    const copy = !removed && soundCopyOf(library, game);
    if (copy) games.push({ date, over: !!result, shared: from === "link" || undefined, ...copy });
    else if (earns(game)) results.push({ id, date, throws, occasion, result });
  }
  const courses = coursesOf(library)
    .shelved()
    .map(({ design, kept }) => ({ ...design, kept: kept ? undefined : false }));
  const children = library.children.all();
  const hasNewMode = [...shelved.map(lineUpOf), library.settings.seating].some(({ mode }) => saveVersion(mode) > 1);
  const needs = [
    true,
    results.length > 0,
    hasNewMode || children.length > 0 || shelved.some(({ occasion }) => occasion),
  ];
  return JSON.stringify({
    kind: EXPORT_KIND,
    version: needs.lastIndexOf(true) + 1,
    games,
    results: results.length ? results : undefined,
    children: children.length ? children : undefined,
    courses,
    draft: coursesOf(library).draft?.design ?? null,
    settings: library.settings,
    // Last, since reading the rest is what finds any that cannot be read.
    kept: library.unreadable.texts,
  });
}
