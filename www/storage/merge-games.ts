// Games from a file or from an earlier release, joined to those that are here: none lost, and none counted twice.

import { checkRecord } from "../engine/rules.js";
import { outcomeOf } from "../engine/steps.js";
import { compare, foundCopy, foundId, ID_FORM, isStartedId, setupPartOf } from "./copy.js";
import { copyOf, entryOf, GAME_FORMAT, type ShelvedGame } from "./game-entry.js";
import type { Games } from "./games.js";
import { digest, hasForm, randomName } from "./text.js";

/** Checks a game as an export or version 1's shelf has it, by replaying it. Only its `record` is required. */
export function readGame(listed: unknown): ShelvedGame {
  const { id, revision, takenBack = [], date, shared, record, occasion } = Object(listed);
  const found = foundCopy(checkRecord(record));
  const copy = hasForm(id, ID_FORM) ? { ...found, id, revision: revision ?? found.revision, takenBack } : found;
  const entry = entryOf({ ...copy, occasion }, outcomeOf(copy.record), new Date(Number(date)).getTime() || Date.now());
  return { ...GAME_FORMAT.check(entry), id: copy.id, from: shared ? "link" : undefined };
}

export interface Merge {
  outcome: "added" | "updated" | "known";
  /** What the shelf is to have. Unless it is `known`, it has yet to be written. */
  game: ShelvedGame;
}

function relation(coming: ShelvedGame, here: ShelvedGame): ReturnType<typeof compare> {
  const [one, other] = [copyOf(coming.id, coming), copyOf(here.id, here)];
  if (one && other) return compare(one, other);
  // One of them is only a result. A game that has ended is not ridden to a second ending from an old copy.
  if (!coming.result) return "older";
  if (!here.result) return "newer";
  if (coming.result.ending !== here.result.ending) return "diverged";
  return one ? "newer" : "same";
}

export class GameMerger {
  readonly #idsBySetup = new Map<string, Set<string>>();

  constructor(readonly games: Games) {
    for (const id of games.entries.ids()) this.#alike(id).add(id);
  }

  /** Works out what becomes of a game. It writes nothing. */
  merge(coming: ShelvedGame): Merge {
    const { entries } = this.games;
    const alike = this.#alike(coming.id);
    const ids = [coming.id, ...[...alike].filter((id) => !isStartedId(id) || !isStartedId(coming.id))];
    for (const id of ids) {
      const entry = entries.get(id);
      // A practice game stands for no other, however alike.
      if (!entry || !entry.occasion?.practice !== !coming.occasion?.practice) continue;
      const here = { ...entry, id };
      const standing = relation(coming, here);
      if (standing === "diverged") continue;
      const [ours, theirs] = [here.from !== "link", coming.from !== "link"];
      // A bare save does not say whose rosettes it won.
      const occasion = here.occasion ?? coming.occasion;
      if (standing !== "newer" && (ours || !theirs))
        return { outcome: occasion === here.occasion ? "known" : "updated", game: { ...here, occasion } };
      // A game that was only watched neither changes one of ours nor stands in for it.
      if (ours !== theirs) {
        if (standing === "same") return { outcome: "added", game: { ...coming, id } };
        continue;
      }
      const revision = Math.max(coming.revision, here.revision + 1);
      const takenBack = [...new Set([...here.takenBack, ...coming.takenBack])];
      return { outcome: "updated", game: { ...coming, id, revision, takenBack, occasion, from: here.from } };
    }
    const id = this.#freeId(coming);
    alike.add(id);
    return { outcome: "added", game: { ...coming, id } };
  }

  /** A copy that has diverged is a game of its own from now on. */
  #freeId({ id, replay, result }: ShelvedGame): string {
    const free = [id, foundId(id, result?.ending ?? digest(replay))].find(
      (each) => ID_FORM.test(each) && !this.games.entries.has(each),
    );
    return free ?? foundId(id, randomName());
  }

  #alike(id: string): Set<string> {
    const ids = this.#idsBySetup.get(setupPartOf(id)) ?? new Set();
    this.#idsBySetup.set(setupPartOf(id), ids);
    return ids;
  }
}
