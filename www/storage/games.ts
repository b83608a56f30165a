import { checkRecord, type FullRecord } from "../engine/rules.js";
import type { Outcome } from "../engine/steps.js";
import { type Copy, continues, foundCopy, foundId, ID_FORM, isStartedId, setupPartOf } from "./copy.js";
import { Entries, type Format, mustBe } from "./entries.js";
import { copyOf, entryOf, GAME_FORMAT, type GameEntry, type ShelvedGame } from "./game-entry.js";
import { PARTIES } from "./names.js";
import { checkOccasion } from "./occasion.js";
import { earns } from "./results.js";
import type { Store } from "./store.js";
import { hasForm, now, randomName, same } from "./text.js";
import type { Unreadable } from "./unreadable.js";

/** However full the disk, this many of the newest replays stay. */
export const SAFE_REPLAYS = 500;
/** So many replays make way at a time, since finding the oldest reads the whole shelf. */
const TRIMMED_AT_ONCE = 20;

/** Which game is in play. It has the start of the record, as a game has no entry until its first action. */
type InPlay = Pick<Copy, "record" | "occasion"> & { game: string };

const IN_PLAY_FORMAT: Format<InPlay> = {
  version: 1,
  check({ game, record, occasion }) {
    checkOccasion(occasion);
    mustBe(hasForm(game, ID_FORM), "the id of a game");
    return { game, record: checkRecord(record), occasion };
  },
};

export const newestFirst = (one: GameEntry, other: GameEntry): number => other.date - one.date;

/** Every game, the one in play included, has one entry all its life. Leaving it copies nothing, so nothing can be dropped. */
export class Games {
  readonly entries: Entries<GameEntry>;
  readonly #inPlay: Entries<InPlay>;

  constructor(store: Store, unreadable: Unreadable) {
    this.entries = new Entries(store, unreadable, "games/", GAME_FORMAT);
    this.#inPlay = new Entries(store, unreadable, "", IN_PLAY_FORMAT);
  }

  get idInPlay(): string | undefined {
    return this.#inPlay.get("playing")?.game;
  }

  /** The game in play, not yet checked by the engine. */
  inPlay(): Copy | undefined {
    const inPlay = this.#inPlay.get("playing");
    if (!inPlay) return undefined;
    const { game, record, occasion } = inPlay;
    return this.entries.has(game) ? this.copy(game) : { ...foundCopy(record), id: game, occasion };
  }

  /** `null` puts the game away. Says whether that held. */
  setInPlay(copy: Copy | null): boolean {
    const inPlay = copy && { game: copy.id, record: { ...copy.record, actions: [] }, occasion: copy.occasion };
    return this.#inPlay.set("playing", inPlay);
  }

  /** Whether a game is shared with other devices. */
  atParty(id: string): boolean {
    return !!this.entries.store.get(PARTIES + id);
  }

  /** Not yet checked by the engine. */
  copy(id: string): Copy | undefined {
    const entry = this.entries.get(id);
    return entry && copyOf(id, entry);
  }

  /** A copy that the engine accepts. One that it refuses is set aside. */
  checkedCopy(id: string): Copy | undefined {
    try {
      const copy = this.copy(id);
      return copy && { ...copy, record: checkRecord(copy.record) };
    } catch (error) {
      this.entries.setAside(id, error);
      return undefined;
    }
  }

  /** Stores a game that is being played here. Says whether that held. */
  save(copy: Copy, outcome: Outcome): boolean {
    const entry = entryOf(copy, outcome, now());
    const before = this.entries.get(copy.id);
    // Opening a finished game again does not ride it again, and a claim goes by the day that it was ridden.
    if (before?.result && before.result.ending === entry.result?.ending) entry.date = before.date;
    const twin = entry.result && !before?.result && this.#twinOf(copy);
    // The rosettes of the first time stay with the same children.
    const held = this.entries.set(copy.id, twin ? { ...entry, occasion: twin.occasion } : entry);
    if (twin && (held || !this.entries.store.disk.lasting)) this.entries.trySet(twin.id, null);
    return held;
  }

  /** The identity for a record that came without one: that of the game which it equals or continues, or a new one. */
  identify(record: FullRecord): Copy {
    const alike = this.withSetupOf(record).filter(({ id }) => this.entries.get(id)?.from !== "link");
    const [earlier] = alike
      .filter((copy) => continues(record, copy.record))
      .sort((one, other) => other.record.actions.length - one.record.actions.length);
    if (earlier)
      return { ...earlier, record, revision: earlier.revision + record.actions.length - earlier.record.actions.length };
    return this.fork(record);
  }

  /** An identity that no game on the shelf has. */
  fork(record: FullRecord): Copy {
    const found = foundCopy(record);
    return this.entries.has(found.id) ? { ...found, id: foundId(found.id, randomName()) } : found;
  }

  /** All entries, the newest first: deleted and trimmed ones too, whose results still count. */
  all(): ShelvedGame[] {
    return this.entries.all().sort(newestFirst);
  }

  /** The unfinished game that was last left for another. One that came from a file or a link was never left. */
  lastLeft(): string | undefined {
    const inPlay = this.idInPlay;
    const ridden = this.all().filter(({ from }) => from !== "file" && from !== "link");
    return ridden.find(({ id, result, removed }) => id !== inPlay && !result && !removed)?.id;
  }

  /** Frees space by dropping the oldest replays of finished games. Says whether there were any to drop. */
  trim(): boolean {
    const { store, prefix } = this.entries;
    const inPlay = this.idInPlay;
    const replays = this.all().filter(({ id, replay, result }) => replay && result && id !== inPlay);
    // One that the disk has refused is not among those that are safe.
    const old = replays.filter(({ id }) => store.disk.read(prefix + id) !== null).slice(SAFE_REPLAYS);
    return old.slice(-TRIMMED_AT_ONCE).filter((game) => this.dropReplay(game)).length > 0;
  }

  /** An earlier save that is ridden to the ending that it already had is that game again, not a second win. */
  #twinOf({ id, record }: Copy): Copy | undefined {
    if (isStartedId(id)) return undefined;
    return this.withSetupOf(record).find((other) => other.id !== id && same(other.record, record));
  }

  /** Its result stays, if it earns anything. Says whether that held. */
  dropReplay(game: ShelvedGame): boolean {
    return this.entries.trySet(game.id, earns(game) ? { ...game, replay: undefined, takenBack: [] } : null);
  }

  /** A practice game stands for no other, however alike. */
  withSetupOf(record: FullRecord): Copy[] {
    const setupPart = setupPartOf(foundCopy(record).id);
    const copies = this.entries.ids().flatMap((id) => (id.startsWith(setupPart) && this.copy(id)) || []);
    return copies.filter(({ occasion }) => !occasion?.practice);
  }
}
