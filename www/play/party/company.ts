// Who else is connected. Only a beat that names this very connection is believed, so an old one shows nobody and cheers nothing.

import { DEVICE_FORM } from "../../storage/ledger.js";
import { hasForm } from "../../storage/text.js";
import { newId } from "./seal.js";

export const CHEERS = ["heart", "star", "laugh", "wow"] as const;
export type Cheer = (typeof CHEERS)[number];

/** Two heartbeats and a half. */
const SILENCE_MS = 50_000;
const MOST_HEARD = 16;
const MOST_REMEMBERED = 200;

/** A sign of life. It is never retained. */
export interface Beat {
  device: string;
  /** Names one connection of one tab. */
  visit: string;
  /** Rises with each beat of the visit. */
  count: number;
  /** The digest of the sender's ledger. */
  has: string;
  /** The visits that the sender hears. */
  hears: string[];
  cheer?: Cheer;
}

interface Visitor {
  beat: Beat;
  silence: ReturnType<typeof setTimeout>;
}

export function isBeat(beat: Beat): boolean {
  const { device, visit, count, has, hears } = Object(beat);
  const isId = (id: unknown): boolean => hasForm(id, DEVICE_FORM);
  return isId(device) && isId(visit) && Number.isSafeInteger(count) && typeof has === "string" && Array.isArray(hears);
}

/** The others, as one connection hears them. */
export class Company {
  readonly visit = newId();
  readonly #visitors = new Map<string, Visitor>();
  /** The highest count of each visit, which outlasts its silence. */
  readonly #counts = new Map<string, number>();

  constructor(readonly onSilence: () => void) {}

  get visits(): string[] {
    return [...this.#visitors.keys()];
  }

  get present(): string[] {
    return this.#beats.filter((beat) => this.hearsUs(beat)).map(({ device }) => device);
  }

  hearsUs({ hears }: Beat): boolean {
    return hears.includes(this.visit);
  }

  /** Whether everyone who is heard has answered, with this ledger. */
  allHave(has: string): boolean {
    return this.#beats.every((beat) => this.hearsUs(beat) && beat.has === has);
  }

  /** Says whether the beat is news, and not a repeat or a late one. */
  hear(beat: Beat): boolean {
    const { visit, count } = beat;
    const known = this.#visitors.get(visit);
    if (count <= (this.#counts.get(visit) ?? 0) || (!known && this.#visitors.size >= MOST_HEARD)) return false;
    this.#remember(visit, count);
    clearTimeout(known?.silence);
    const silence = setTimeout(() => {
      this.#visitors.delete(visit);
      this.onSilence();
    }, SILENCE_MS);
    this.#visitors.set(visit, { beat, silence });
    return true;
  }

  /** A visit that has ended never begins again. */
  farewell(visit: string): void {
    clearTimeout(this.#visitors.get(visit)?.silence);
    this.#visitors.delete(visit);
    this.#remember(visit, Infinity);
  }

  close(): void {
    for (const visit of this.visits) this.farewell(visit);
  }

  get #beats(): Beat[] {
    return [...this.#visitors.values()].map(({ beat }) => beat);
  }

  #remember(visit: string, count: number): void {
    this.#counts.delete(visit);
    this.#counts.set(visit, count);
    const [oldest] = this.#counts.keys();
    if (this.#counts.size > MOST_REMEMBERED) this.#counts.delete(oldest);
  }
}
