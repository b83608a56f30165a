import { failure } from "../engine/failure.js";
import {
  type Action,
  type Bot,
  checkRecord,
  type Event,
  type FullSetup,
  RawGame,
  readSave,
  recordOf,
  type Setup,
  type State,
  withGame,
} from "../engine/rules.js";
import { eventsOf, playOn, type Step } from "../engine/steps.js";
import { type Copy, compare, sharedLength, startedCopy } from "../storage/copy.js";
import type { Games } from "../storage/games.js";
import type { Occasion, Staged } from "../storage/occasion.js";
import { digest } from "../storage/text.js";
import { type Seat, seatOf, type TakeBack, takeBackOf } from "./seats.js";
import type { Stager } from "./staging.js";
import type { PartyTransport, Transport } from "./transport.js";

/** The game in play at one moment. Each change makes a new one. */
export interface Current {
  readonly copy: Copy;
  readonly setup: Staged<FullSetup>;
  readonly state: State;
  readonly steps: Step[];
  readonly save: string;
}

/** What has happened elsewhere. */
export type Change = { kind: "action"; step: Step } | { kind: "take-back"; state: State } | { kind: "other-game" };

export function noGame(): Error {
  return failure("no-game", "there is no game: call start() or load() first");
}

/** The game in play. Nothing else changes it, and each change is stored before anyone hears of it. */
export class Match {
  /** It is fetched with the first game that has a party, and is then one of the transports too. */
  party: PartyTransport | undefined;
  #held: { engine: RawGame; current: Current } | null = null;

  constructor(
    readonly games: Games,
    readonly transports: Transport[],
    readonly stage: Stager = (setup) => setup,
  ) {}

  get current(): Current | null {
    return this.#held?.current ?? null;
  }

  /** As `current`, for callers that need a game. */
  get game(): Current {
    return this.#playing.current;
  }

  get unfinished(): boolean {
    return !!this.current && this.current.state.phase !== "over";
  }

  /** Whether the game in play is shared with other devices. */
  get atParty(): boolean {
    return !!this.current && this.games.atParty(this.current.copy.id);
  }

  get takeBack(): TakeBack | undefined {
    const takeBack = takeBackOf(this.current?.steps ?? [], (seat) => this.seat(seat));
    // The others have seen what a real die threw before they came.
    return takeBack?.fleeting || !this.atParty ? takeBack : undefined;
  }

  /** By default, the seat to act. */
  seat(seat = this.game.state.rider): Seat {
    return this.atParty ? (this.party?.seat(seat) ?? "elsewhere") : seatOf(this.game.setup, seat);
  }

  legal(): Action[] {
    return this.#playing.engine.legal();
  }

  preview(action: Action): Event[] {
    return this.#playing.engine.preview(action);
  }

  advice(bot: Bot): Action {
    return this.#playing.engine.advice(bot);
  }

  start(setup: Setup, occasion?: Occasion): void {
    this.#begin(startedCopy(withGame(new RawGame(setup), recordOf), occasion));
  }

  /** Takes up a change to a child's look, or to the site's venue. */
  restage(): void {
    if (this.current) this.#note(this.current.copy, this.current.steps);
  }

  /** Opens a saved game, which has no id. */
  load(text: string): void {
    this.#begin(this.games.identify(readSave(text)));
  }

  /** Goes on with a game from the shelf. Says whether it is still there. */
  resume(id: string): boolean {
    const copy = this.games.checkedCopy(id);
    if (copy) this.#begin(copy);
    return !!copy;
  }

  act(action: Action): Step {
    const { engine, current } = this.#playing;
    if (this.unfinished && this.seat() === "elsewhere")
      throw failure("not-your-turn", "another device rides this seat");
    if (this.atParty && Object(action).faces)
      throw failure("bad-action", "a game at a party uses its own die", "action.faces");
    const events = engine.act(action);
    const index = current.steps.length;
    const record = recordOf(engine);
    // The record's own spelling of the action, not the caller's object.
    const step = { index, before: current.state, action: record.actions[index], events, after: engine.state() };
    this.#note({ ...current.copy, revision: current.copy.revision + 1 }, [...current.steps, step], engine, record);
    this.#publish();
    return step;
  }

  /** Goes back to before the action at `index`. */
  undoTo(index: number): void {
    const { copy } = this.game;
    const takenBack = [...new Set([...copy.takenBack, digest(copy.record.actions)])];
    this.#note({ ...copy, revision: copy.revision + 1, takenBack }, this.#rewind(index));
    this.#publish();
  }

  /** Takes up what has happened elsewhere. */
  catchUp(): Change[] {
    return this.transports.flatMap((transport) =>
      transport.latest(this.current?.copy.id).flatMap((copy) => this.#receive(copy, transport)),
    );
  }

  /** Ends a finished game's time in play. Its entry stays as it is. */
  putAway(): void {
    if (!this.current || this.unfinished) return;
    if (this.games.idInPlay === this.current.copy.id) this.games.setInPlay(null);
    this.release();
  }

  release(): void {
    this.#held?.engine.free();
    this.#held = null;
  }

  get #playing(): { engine: RawGame; current: Current } {
    if (!this.#held) throw noGame();
    return this.#held;
  }

  #begin(copy: Copy): void {
    // The game that is left may have been written over by another tab.
    this.catchUp();
    this.#hold(copy);
    this.#publish();
  }

  #hold(copy: Copy): void {
    const { setup, actions } = copy.record;
    const engine = new RawGame(setup);
    const steps = playOn(engine, 0, actions);
    this.release();
    this.#note(copy, steps, engine);
  }

  /** Notes how the engine now stands, under the identity of `copy`. */
  #note(copy: Copy, steps: Step[], engine = this.#playing.engine, record = recordOf(engine)): void {
    const setup = this.stage(record.setup, copy.occasion);
    const current = { copy: { ...copy, record }, setup, state: engine.state(), steps };
    this.#held = { engine, current: { ...current, save: JSON.stringify(record) } };
  }

  /** Returns the steps that remain. */
  #rewind(count: number): Step[] {
    const { engine, current } = this.#playing;
    for (const _ of current.steps.slice(count)) engine.undo();
    return current.steps.slice(0, count);
  }

  /** Stores the game in hand under the identity of `copy`. A write that fails is the store's to report and to try again. */
  #save(copy: Copy): void {
    const { steps, state } = this.game;
    this.games.save(copy, { events: eventsOf(steps), state });
  }

  #publish(): void {
    const { copy } = this.game;
    if (copy.revision || this.games.entries.has(copy.id)) this.#save(copy);
    for (const transport of this.transports) transport.send(copy);
  }

  #receive(theirs: Copy, from: Transport): Change[] {
    const ours = this.current;
    const standing = ours?.copy.id === theirs.id ? compare(theirs, ours.copy) : "other-game";
    if (standing === "older" && ours) this.#save(ours.copy);
    if (standing === "same" && ours && theirs.revision > ours.copy.revision) this.#note(theirs, ours.steps);
    if (standing === "older" || standing === "same") return [];
    let checked: Copy;
    try {
      checked = { ...theirs, record: checkRecord(theirs.record) };
    } catch (error) {
      from.refused(theirs, error);
      return [];
    }
    // Both tabs moved at once. Ours goes on the shelf as a game of its own.
    if (standing === "diverged" && ours)
      this.#save({ ...this.games.fork(ours.copy.record), occasion: ours.copy.occasion });
    if (standing === "newer") return this.#follow(checked);
    this.#hold(checked);
    return [{ kind: "other-game" }];
  }

  /** Brings the game to a newer copy of itself, action by action. */
  #follow(copy: Copy): Change[] {
    const { engine, current } = this.#playing;
    const { actions } = copy.record;
    const shared = sharedLength(current.copy.record.actions, actions);
    const kept = this.#rewind(shared);
    const changes: Change[] = shared < current.steps.length ? [{ kind: "take-back", state: engine.state() }] : [];
    const steps = playOn(engine, shared, actions.slice(shared));
    this.#note({ ...copy, revision: Math.max(copy.revision, current.copy.revision) }, [...kept, ...steps]);
    return [...changes, ...steps.map((step): Change => ({ kind: "action", step }))];
  }
}
