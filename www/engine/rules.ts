// The small build of the engine, which is all that the page needs to play.

import start, { modeFacts as askFacts, limits as askLimits, modes as askModes, RawGame } from "./generated/rules.js";
import type { Course, GameRecord, Limits, Mode, ModeFacts, Setup, State } from "./generated/types.js";
import { wasmLoader } from "./wasm-file.js";

export type * from "./generated/types.js";
export { RawGame };

export const loadRules = wasmLoader(() => new URL(RULES_WASM, import.meta.url), start);

/** A setup as the engine saves it, with the defaults of every mode spelled out. */
export type FullSetup = Setup & { mode: Mode; course: Course };
export type FullRecord = GameRecord & { setup: FullSetup };

// What never changes is asked for once, since a long shelf asks for each of its games.
const known: { limits?: Limits; modes?: Mode[]; facts: Map<Mode, ModeFacts>; versions: Map<Mode, number> } = {
  facts: new Map(),
  versions: new Map(),
};

export function limits(): Limits {
  known.limits ??= askLimits();
  return known.limits;
}

export function modes(): readonly Mode[] {
  known.modes ??= askModes();
  return known.modes;
}

export function modeFacts(mode: Mode): ModeFacts {
  const facts = known.facts.get(mode) ?? askFacts(mode);
  known.facts.set(mode, facts);
  return facts;
}

/** Runs `use` on a game that is freed afterwards. */
export function withGame<T>(game: RawGame, use: (game: RawGame) => T): T {
  try {
    return use(game);
  } finally {
    game.free();
  }
}

export function recordOf(game: RawGame): FullRecord {
  return JSON.parse(game.save());
}

/** The record of a saved game, or the engine's error. */
export function readSave(text: string): FullRecord {
  return withGame(RawGame.load(text), recordOf);
}

/** A record as the engine spells it, or the engine's error. */
export function checkRecord(record: unknown): FullRecord {
  return readSave(JSON.stringify(record ?? null));
}

/** Throws the engine's error if the setup is not valid. */
export function completeSetup(setup: Setup): FullSetup {
  return withGame(new RawGame(setup), recordOf).setup;
}

/** The version of a mode's saves. It is above 1 for a mode that the first release cannot read. */
export function saveVersion(mode: Mode): number {
  const version = known.versions.get(mode) ?? withGame(new RawGame({ mode, riders: [{}, {}] }), recordOf).version;
  known.versions.set(mode, version);
  return version;
}

export function firstState(setup: Setup): State {
  return withGame(new RawGame(setup), (game) => game.state());
}

/** The team's final score, if no roll or choice can change it. */
export function fixedScore(setup: Setup): number | undefined {
  return withGame(new RawGame(setup), (game) => game.fixedScore());
}
