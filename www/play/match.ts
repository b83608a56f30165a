import { failure } from "../engine/failure.js";
import {
  type Action,
  type Bot,
  type FullRecord,
  type FullSetup,
  RawGame,
  recordOf,
  type Setup,
  type State,
  withGame,
} from "../engine/rules.js";
import { type Step, stepsOf } from "./history.js";
import { type Library, Slot } from "./library.js";

interface Current {
  game: RawGame;
  save: string;
  setup: FullSetup;
  state: State;
  steps: Step[];
}

/** The game in play. Nothing else changes it, and each change is stored before anyone hears of it. */
export class Match {
  readonly #slot: Slot<string | null>;
  #current: Current | null = null;

  constructor(readonly library: Library) {
    this.#slot = new Slot<string | null>(library, "game", null, (text) =>
      withGame(RawGame.load(text), (game) => game.save()),
    );
  }

  get current(): Readonly<Omit<Current, "game">> | null {
    return this.#current;
  }

  get unfinished(): boolean {
    return !!this.#current && this.#current.state.phase !== "over";
  }

  /** A person's choice, or a face tapped in by hand, until the next die is thrown. Never the engine's throw. */
  get canTakeBack(): boolean {
    const last = this.#current?.steps.at(-1);
    if (!last || this.#current?.setup.riders[last.before.rider].bot) return false;
    const [first] = last.events;
    return first.type !== "roll" || first.byHand;
  }

  /** Takes up the stored game if it is not the one in hand, as after another tab's move. Says whether it did. */
  refresh(): boolean {
    const stored = this.#slot.read();
    if (stored === null || stored === this.#current?.save) return false;
    this.#hold(RawGame.load(stored));
    return true;
  }

  start(setup: Setup): void {
    this.#replace(new RawGame(setup));
  }

  load(text: string): void {
    this.#replace(RawGame.load(text));
  }

  act(action: Action): Step {
    const current = this.#playing;
    const before = current.state;
    const events = current.game.act(action);
    this.#store(current);
    const step = { before, action: this.record.actions[current.steps.length], events, after: current.state };
    current.steps.push(step);
    return step;
  }

  takeBack(): void {
    const current = this.#playing;
    if (current.state.phase === "over") this.library.unshelve(this.record);
    current.game.undo();
    current.steps.pop();
    this.#store(current);
  }

  advice(bot: Bot): Action {
    return this.#playing.game.advice(bot);
  }

  get record(): FullRecord {
    return JSON.parse(this.#playing.save);
  }

  /** Clears a finished game from the table. */
  putAway(): void {
    this.refresh();
    if (!this.#current || this.unfinished) return;
    this.library.shelve(this.record, true);
    this.#slot.write(null, null);
    this.release();
  }

  release(): void {
    this.#current?.game.free();
    this.#current = null;
  }

  get #playing(): Current {
    if (!this.#current) throw noGame();
    return this.#current;
  }

  #replace(game: RawGame): void {
    this.refresh();
    if (this.#current?.steps.length) this.library.shelve(this.record, !this.unfinished);
    const current = this.#hold(game);
    this.#store(current);
    if (this.unfinished) this.library.unshelve(this.record);
  }

  #hold(game: RawGame): Current {
    this.release();
    const record = recordOf(game);
    this.#current = { game, save: game.save(), setup: record.setup, state: game.state(), steps: stepsOf(record) };
    return this.#current;
  }

  #store(current: Current): void {
    current.save = current.game.save();
    current.state = current.game.state();
    this.#slot.write(current.save, current.save);
    if (current.state.phase === "over") this.library.shelve(this.record, true);
  }
}

export function noGame(): Error {
  return failure("no-game", "there is no game: call start() or load() first");
}
