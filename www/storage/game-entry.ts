// A game as it is stored: its identity, its replay, and the facts that outlast the replay.

import {
  type Action,
  type Course,
  type Event,
  type FullRecord,
  type FullSetup,
  limits,
  type Mode,
  modeFacts,
  modes,
  type Rider,
  saveVersion,
  type Team,
} from "../engine/rules.js";
import type { Outcome } from "../engine/steps.js";
import type { Copy } from "./copy.js";
import { type Deed, deedsOf } from "./deeds.js";
import { type Format, isCount, mustBe } from "./entries.js";
import { checkOccasion, isText, isTextOrNone } from "./occasion.js";
import { digest } from "./text.js";

/** How a game ended: all that its rosettes and its score need. It is never trimmed. */
export interface Result {
  mode: Mode;
  riders: Rider[];
  places: number[];
  /** The digest of the actions, by which the game is known once its replay has gone. */
  ending: string;
  /** By seat. A computer has none. */
  deeds?: Deed[][];
  team?: Team;
  score?: number;
  /** With a score: what it was made on, since only scores on the same terms compare. */
  terms?: Terms;
}

export interface Terms {
  course: Course;
  rails?: number[];
  resetRails?: boolean;
}

/** A record in which a number stands for that many plain rolls, which halves the size of a shelf. */
interface PackedRecord extends Omit<FullRecord, "actions"> {
  actions: (Action | number)[];
}

export interface GameEntry extends Pick<Copy, "revision" | "takenBack" | "occasion"> {
  /** When it was last played, in milliseconds since 1970. */
  date: number;
  /** How it came here, unless it has been played here. A game from a link is somebody else's, and earns nothing. */
  from?: "file" | "link" | "version-1";
  /** When it was deleted from the shelf. */
  removed?: number;
  /** How often the engine threw each face of the mode's die. */
  throws: number[];
  /** Absent once the replay has been trimmed, which leaves the result. */
  replay?: PackedRecord;
  /** Absent while the game is unfinished. */
  result?: Result;
}

export type ShelvedGame = GameEntry & { id: string };

function packed(record: FullRecord): PackedRecord {
  const actions: PackedRecord["actions"] = [];
  for (const action of record.actions) {
    const last = actions.at(-1);
    if (action.type !== "roll" || action.faces) actions.push(action);
    else if (typeof last === "number") actions[actions.length - 1] = last + 1;
    else actions.push(1);
  }
  return { ...record, actions };
}

/** Not yet checked by the engine. */
export function copyOf(id: string, { revision, takenBack, replay, occasion }: GameEntry): Copy | undefined {
  if (!replay) return undefined;
  const actions = replay.actions.flatMap((action): Action[] =>
    typeof action === "number" ? Array(action).fill({ type: "roll" }) : [action],
  );
  return { id, revision, takenBack, record: { ...replay, actions }, occasion };
}

export function termsOf({ course, rails, resetRails }: FullSetup): Terms {
  return { course, rails, resetRails };
}

function resultOf({ setup, actions }: FullRecord, { events, state }: Outcome): Result | undefined {
  const { places, score, faults } = state;
  if (!places) return undefined;
  const { mode, riders, team } = setup;
  return {
    mode,
    riders,
    places,
    ending: digest(actions),
    deeds: riders.map(({ bot }, seat) => (bot ? [] : deedsOf(events, seat, !!faults, modeFacts(mode).levels.at(-1)))),
    team,
    score,
    terms: score === undefined ? undefined : termsOf(setup),
  };
}

export function throwsIn(mode: Mode, events: Event[]): number[] {
  const thrown = events.flatMap((event) => (event.type === "roll" && !event.byHand ? event.faces : []));
  return modeFacts(mode).die.map((face) => thrown.filter((each) => each === face).length);
}

export function entryOf({ revision, takenBack, record, occasion }: Copy, outcome: Outcome, date: number): GameEntry {
  const throws = throwsIn(record.setup.mode, outcome.events);
  return { revision, takenBack, date, throws, occasion, replay: packed(record), result: resultOf(record, outcome) };
}

/** Who rode which game. Every entry has this, from its result or from its replay. */
export function lineUpOf({ result, replay }: GameEntry): Pick<Result, "mode" | "riders" | "team"> {
  const lineUp = result ?? replay?.setup;
  mustBe(lineUp, "a game");
  return lineUp;
}

/** A rider has one of these, however few riders the mode takes. */
const BOX_PONIES = 4;

function checkLineUp({ mode, riders, team }: ReturnType<typeof lineUpOf>): void {
  if (!modes().includes(mode)) throw new Error(`it has the unknown mode "${mode}"`);
  const isRider = ({ name, pony = BOX_PONIES }: Rider): boolean =>
    isTextOrNone(name) && isCount(pony) && pony < BOX_PONIES;
  mustBe(riders.length && riders.every(isRider), "a list of riders");
  mustBe(isTextOrNone(team?.name) && isTextOrNone(team?.banner) && (team?.people ?? []).every(isText), "a team");
}

function checkResult({ riders, places, ending, deeds = [], score, terms }: Result): void {
  mustBe(deeds.every(Array.isArray), "a list of deeds");
  mustBe(places.length === riders.length && places.every(isCount) && places.includes(1) && isText(ending), "a result");
  if (score === undefined && !terms) return;
  mustBe(isCount(score) && isCount(terms?.course.finish) && isTextOrNone(terms?.course.name), "a score");
  mustBe(terms?.course.hurdles.every(isCount) && (terms.rails ?? []).every(isCount), "a course");
}

/** Checks all that a list of games shows. The engine checks a replay when it is opened, so a long shelf costs no replays. */
export const GAME_FORMAT: Format<GameEntry> = {
  version: 2,
  versionOf: (entry) => saveVersion(lineUpOf(entry).mode),
  check(entry) {
    const { revision, takenBack, date, removed = 0, throws, replay, result } = entry;
    mustBe([revision, removed].every(isCount) && takenBack.every(isText), "a game");
    mustBe(Number.isFinite(date) && !Number.isNaN(new Date(date).getTime()), "a date");
    mustBe(throws.length === 6 && throws.every(isCount), "a tally");
    checkLineUp(lineUpOf(entry));
    checkOccasion(entry.occasion);
    if (result) checkResult(result);
    const lengths = replay?.actions.map((action) => (typeof action === "number" ? action : 1)) ?? [];
    mustBe(lengths.every(isCount) && lengths.reduce((sum, length) => sum + length, 0) <= limits().actions, "a replay");
    return entry;
  },
};
