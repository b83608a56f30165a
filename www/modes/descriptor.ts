import type { Look } from "../board/art/look.js";
import type { Pen } from "../board/art/pen.js";
import type { VenueName } from "../board/venues/index.js";
import type { Phase, State } from "../engine/rules.js";
import type { Words } from "../i18n/words.js";
import type { Result } from "../storage/game-entry.js";
import type { Chooser, Reviewer } from "./choices/choices.js";

/** A short note beside a rider's name, and what it means in full. */
interface Note {
  short: string;
  full: string;
}

/** How a game ended, whether it comes from a state or from the shelf. */
export type Ending = Pick<Result, "riders" | "team" | "score"> & { winners: number[] };

/**
 * All that the screens need to know of a mode and the engine does not say. Its riders, die and options are the engine's:
 * see `modeFacts`.
 */
export interface Descriptor {
  /** Where it is ridden. */
  venue: VenueName;
  /** Its card on the home screen: 240 by 160 about the origin, under a `sky` that no other mode has. */
  picture(pen: Pen): void;
  sky: string;
  /** Whether all ride for one score, rather than against each other. */
  together: boolean;
  /** Where a seat has more than one pony: how each looks, given the seat's own look. */
  ponies?(look: Look): Look[];
  /** Beside a rider on the scoreboard. */
  progress?(words: Words, state: State, seat: number): Note | undefined;
  verdict(words: Words, ending: Ending): string;
}

/** The half of a descriptor that is fetched on demand: all that neither the home screen nor a first roll needs. */
export interface InPlay {
  /** A rider's figures, on the podium and for those who cannot see the board. */
  figures?(words: Words, state: State, seat: number): string;
  /** The controls for each of its phases in which there is more to do than roll. */
  choices: Partial<Record<Phase, Chooser>>;
  reviews?: Partial<Record<Phase, Reviewer>>;
  /** Where two choices share the error of the odds, so that its margin does not apply: the least cost worth telling. */
  leastCost?: number;
}
