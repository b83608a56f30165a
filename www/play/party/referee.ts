// What a ledger comes to. It is a pure function, so devices that know the same notes have the same game.

import { type Action, type FullRecord, RawGame, recordOf, type State, withGame } from "../../engine/rules.js";
import {
  COMPUTER,
  type Guise,
  type Handover,
  type Holder,
  type Ledger,
  type Note,
  ON_OFFER,
  startOf,
} from "../../storage/ledger.js";
import { digest, same } from "../../storage/text.js";
import { isThrow } from "../hand-throw.js";

/** Each costs one more replay. */
const MOST_APPEALS = 12;

export interface Standing {
  record: FullRecord;
  state: State;
  holders: Holder[];
  guises: Guise[];
  /** The host, and every device that has had a seat in this round. They may hand seats over, and play the computer's. */
  members: Set<string>;
  /** What the next action or take-back must answer. */
  moment: string;
  /** What each seat's next handover must answer. */
  seatMoments: string[];
  /** The note that counted, for each moment that has been answered. */
  answers: Map<string, Note>;
}

/** Names a moment by all that led to it, so that a note cannot count in a game that went another way. */
const momentAfter = (...history: unknown[]): string => digest(history).slice(-8);

/** Goes through notes in order, and passes over each that is not allowed where it stands. */
class Replay {
  readonly #standing: Omit<Standing, "record" | "state">;
  #state: State;
  /** The seat whose choice was the last action. A throw can never be taken back. */
  #chooser: number | undefined;

  constructor(
    readonly game: RawGame,
    { terms, round, lineUp: { holders, guises } }: Ledger,
  ) {
    this.#state = game.state();
    this.#standing = {
      holders: [...holders],
      guises: [...guises],
      members: new Set([terms.host, ...holders]),
      moment: momentAfter(round),
      seatMoments: holders.map((_, seat) => momentAfter(round, seat)),
      answers: new Map(),
    };
  }

  through(notes: Note[]): Standing {
    for (const note of notes) if (this.#apply(note)) this.#standing.answers.set(note.on, note);
    return { ...this.#standing, record: recordOf(this.game), state: this.#state };
  }

  #apply({ by, on, did = { type: "roll" } }: Note): boolean {
    if (did.type === "seat") return on === this.#standing.seatMoments[did.seat] && this.#handOver(by, did);
    if (on !== this.#standing.moment) return false;
    if (!(did.type === "take-back" ? this.#takeBack(by) : this.#act(by, did))) return false;
    this.#standing.moment = momentAfter(on, did);
    this.#state = this.game.state();
    return true;
  }

  #handOver(by: string, { seat, to, guise }: Handover): boolean {
    const { holders, guises, members, seatMoments } = this.#standing;
    const takes = to === by;
    const allowed = members.has(by) ? takes || to === COMPUTER || to === ON_OFFER : takes && holders[seat] === ON_OFFER;
    if (!allowed) return false;
    holders[seat] = to;
    seatMoments[seat] = momentAfter(seatMoments[seat], to);
    members.add(by);
    if (takes && guise) guises[seat] = guise;
    return true;
  }

  #act(by: string, action: Action): boolean {
    const { holders, members } = this.#standing;
    const { rider } = this.#state;
    const mayRide = holders[rider] === COMPUTER ? members.has(by) : holders[rider] === by;
    // Nobody else can see a real die.
    if (!mayRide || "faces" in action) return false;
    try {
      this.game.act(action);
    } catch {
      return false;
    }
    this.#chooser = isThrow(action) ? undefined : rider;
    return true;
  }

  #takeBack(by: string): boolean {
    if (this.#chooser === undefined || this.#standing.holders[this.#chooser] !== by) return false;
    this.game.undo();
    this.#chooser = undefined;
    return true;
  }
}

function replay(ledger: Ledger, notes: Note[]): Standing {
  const start = JSON.stringify(startOf(ledger, ledger.round));
  return withGame(RawGame.load(start), (game) => new Replay(game, ledger).through(notes));
}

/** Whether another note has answered the same moment differently. */
function isBeaten({ on, did }: Note, { answers }: Standing): boolean {
  const winner = answers.get(on);
  return !!winner && !same(winner.did, did);
}

/**
 * Of two notes that answer one moment the first counts, unless the game has gone further with the other. So a device that
 * comes back with an old claim or an old move cannot undo what the others have ridden since.
 */
export function standingOf(ledger: Ledger): Standing {
  let { notes } = ledger;
  let standing = replay(ledger, notes);
  let appeals = 0;
  for (const note of ledger.notes) {
    if (!isBeaten(note, standing) || !notes.includes(note) || appeals++ >= MOST_APPEALS) continue;
    const unopposed = notes.filter((other) => other === note || other.on !== note.on);
    const other = replay(ledger, unopposed);
    if (other.answers.get(note.on) === note && other.record.actions.length > standing.record.actions.length)
      [notes, standing] = [unopposed, other];
  }
  return standing;
}

/** The seats that `device` asked for and another device got. */
export function seatsLost({ notes }: Ledger, standing: Standing, device: string): number[] {
  return notes.flatMap((note) => {
    const { did } = note;
    return did?.type === "seat" && did.to === device && isBeaten(note, standing) ? did.seat : [];
  });
}
