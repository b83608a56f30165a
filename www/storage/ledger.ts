// All that a device knows of a party, as it stores it and as it sends it. docs/together.md describes it.

import { type Action, checkRecord, type FullRecord, limits } from "../engine/rules.js";
import { outcomeOf } from "../engine/steps.js";
import { isCount, mustBe } from "./entries.js";
import { isStyle, isText, isTextOrNone, type Style } from "./occasion.js";
import { digest, hasForm, same } from "./text.js";

/** In bytes of JSON. Sealed, it is still within the 128 KiB of a message. */
const LARGEST_LEDGER = 130_000;
const LONGEST_NOTE = 1000;

export const DEVICE_FORM = /^[a-z\d]{8}$/;
/** Neither has the form of a device's id. */
export const [COMPUTER, ON_OFFER] = ["the-computer", "on-offer"];

/** Who has a seat: the id of a device, `COMPUTER` or `ON_OFFER`. */
export type Holder = string;

/** What other devices are told of whoever is in a seat. */
export interface Guise {
  style: Style;
  ponyName?: string;
}

export interface Handover {
  type: "seat";
  seat: number;
  to: Holder;
  guise?: Guise;
}

/** One thing that a device did. Whether it counts is for the referee to say. */
export interface Note {
  /** One more than the highest that its device had seen, so that a cause sorts before its effect. */
  at: number;
  by: string;
  /** The moment of the game, or of the seat, that it answers. */
  on: string;
  /** Absent for a roll, which most are. */
  did?: Action | { type: "take-back" } | Handover;
}

/** How a round began. */
interface LineUp {
  holders: Holder[];
  guises: Guise[];
  /** All the actions of the round before, for a device that missed its end. */
  before?: Action[];
}

export interface Ledger {
  /** What never changes: who invited, and to which game as it then stood. */
  terms: { host: string; record: FullRecord; venue?: string; practice?: boolean };
  /** Raised by each rematch, which leaves the earlier notes behind. */
  round: number;
  lineUp: LineUp;
  /** In order, and each once. */
  notes: Note[];
  closed: boolean;
}

/** The game as a round begins. Every device works out the same dice for a rematch, so two that ask at once agree. */
export function startOf({ terms: { record } }: Ledger, round: number): FullRecord {
  if (!round) return record;
  return { ...record, setup: { ...record.setup, seed: digest([record.setup.seed, round]) }, actions: [] };
}

function inOrder(notes: Note[]): Note[] {
  const distinct = new Map(notes.map((note) => [JSON.stringify(note), note]));
  return [...distinct]
    .sort(([oneText, one], [otherText, other]) => one.at - other.at || (oneText < otherText ? -1 : 1))
    .map(([, note]) => note);
}

export const fits = (ledger: Ledger): boolean =>
  new TextEncoder().encode(JSON.stringify(ledger)).length <= LARGEST_LEDGER;

/** All that either knows. Neither the order nor the number of merges matters. Gives `ours` itself if nothing is new. */
export function merge(ours: Ledger, theirs: Ledger): Ledger {
  if (!same(ours.terms, theirs.terms)) return ours;
  const round = Math.max(ours.round, theirs.round);
  const latest = [ours, theirs].filter((ledger) => ledger.round === round);
  // Only a rematch can be begun by two devices, each with its own idea of the seats.
  const [lineUp] = (round ? latest : [ours]).map((ledger) => JSON.stringify(ledger.lineUp)).sort();
  const notes = inOrder(latest.flatMap((ledger) => ledger.notes));
  const merged = { terms: ours.terms, round, lineUp: JSON.parse(lineUp), notes, closed: ours.closed || theirs.closed };
  return same(merged, ours) || !fits(merged) ? ours : merged;
}

const isDevice = (id: string): boolean => hasForm(id, DEVICE_FORM);
const isHolder = (holder: Holder): boolean => holder === COMPUTER || holder === ON_OFFER || isDevice(holder);

function isGuise({ style, ponyName = "" }: Guise): boolean {
  return isStyle(style) && isText(ponyName) && [...ponyName].length <= limits().name;
}

function isNote(note: Note, seats: number): boolean {
  const { at, by, on, did = { type: "roll" } } = note;
  if (!isCount(at) || !isDevice(by) || !isText(on) || JSON.stringify(note).length > LONGEST_NOTE) return false;
  if (did.type !== "seat") return isText(did.type);
  const { seat, to, guise = { style: {} } } = did;
  return isCount(seat) && seat < seats && isHolder(to) && isGuise(guise);
}

/** Throws unless `data`, which may be anything, is a ledger whose games the engine accepts. */
export function checkLedger(data: Ledger): Ledger {
  const { terms, round, lineUp, notes, closed } = data;
  const { holders, guises, before } = lineUp;
  const seats = checkRecord(terms.record).setup.riders.length;
  mustBe(terms.record.setup.course && isText(terms.record.setup.seed), "a whole setup");
  mustBe(isDevice(terms.host) && isTextOrNone(terms.venue) && isCount(round) && closed === !!closed, "a ledger");
  mustBe(holders.length === seats && holders.every(isHolder), "a line-up");
  mustBe(guises.length === seats && guises.every(isGuise), "a line-up");
  // No honest stamp is higher, and one that was would leave no room for the next.
  const ordered = inOrder(notes);
  mustBe(
    ordered.every((note, index) => isNote(note, seats) && note.at <= index + 1),
    "a list of notes",
  );
  if (round) {
    const ended = checkRecord({ ...startOf(data, round - 1), actions: before });
    mustBe(outcomeOf(ended).state.phase === "over", "a rematch");
  }
  return { terms, round, lineUp, notes: ordered, closed };
}
