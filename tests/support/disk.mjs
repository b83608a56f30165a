// A disk for tests in Node, and the tabs that share it.

import { importSource } from "./source.mjs";

export const source = await importSource(
  "play",
  "storage/library",
  "storage/results",
  "storage/bests",
  "storage/courses",
  "storage/games",
  "storage/shelving",
  "storage/children",
  "storage/stable",
  "storage/earnings",
  "storage/gifts",
  "storage/design",
  "storage/seating",
  "storage/files/export",
  "storage/files/import",
  "storage/files/read",
  "play/match",
  "play/tabs",
  "play/turns",
  "play/lobby",
  "play/riders",
  "play/seats",
  "play/story",
  "play/tour",
);

/** As `localStorage`: it counts names and texts against a quota, and always takes a write that frees space. */
export class FakeDisk {
  lasting = true;
  quota = 5_000_000;
  used = 0;
  /** How many more writes are made before the tab is closed. */
  writesLeft = Infinity;

  constructor(texts = {}) {
    this.texts = new Map();
    for (const [name, text] of Object.entries(texts)) this.write(name, text);
  }

  read(name) {
    return this.texts.get(name) ?? null;
  }

  write(name, text) {
    if (this.writesLeft-- <= 0) return false;
    const sizeOf = (each) => (each === null ? 0 : name.length + each.length);
    const growth = sizeOf(text) - sizeOf(this.read(name));
    if (growth > 0 && this.used + growth > this.quota) return false;
    this.used += growth;
    if (text === null) this.texts.delete(name);
    else this.texts.set(name, text);
    return true;
  }

  names() {
    return [...this.texts.keys()];
  }

  leave(room) {
    this.quota = this.used + room;
    return this;
  }

  get contents() {
    return Object.fromEntries(this.texts);
  }
}

/** One visit to the game. It hears of other tabs only when it catches up. */
export async function openTab(disk = new FakeDisk()) {
  const library = new source.Library(disk);
  const told = [];
  library.store.onFailing = (failing) => told.push(failing ? "not saved" : "saved");
  library.unreadable.onFound = (_, name) => told.push(`unreadable ${name}`);
  await library.open();
  const match = new source.Match(library.games, [new source.Tabs(library.games)]);
  match.catchUp();
  const tab = {
    disk,
    library,
    match,
    told,
    play(count = Infinity) {
      for (let left = count; left > 0 && match.unfinished; left--) match.act(match.advice("novice"));
      return tab;
    },
    /** Starts a game, and makes `count` actions or finishes it. */
    ride(seed, count, setup = {}, occasion = undefined) {
      match.start({ riders: [{ name: "Zoë" }, { name: "Sam" }], seed, ...setup }, occasion);
      return tab.play(count);
    },
    results: () => source.resultsOf(library.games.all()),
    exportText: () => source.exportText(library),
    /** The saves of all games with a replay, in an order of their own. */
    saves: () => savesIn(JSON.parse(tab.exportText())),
    async import(...texts) {
      const parts = [];
      for (const text of texts) await source.readFile(new File([text], "file.json"), async (part) => parts.push(part));
      return source.importParts(library, parts, () => {});
    },
  };
  return tab;
}

export const savesIn = ({ games }) => games.map(({ record }) => JSON.stringify(record)).sort();
