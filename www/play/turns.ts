import type { Step } from "../engine/steps.js";
import type { Action, Event, State } from "../engine/types.js";
import type { Speed } from "../storage/settings.js";
import type { Current, Match } from "./match.js";

/** After an action no press counts for this long, so that a flurry of them is one action at any speed. */
const LOCK_MS = 220;
/** Far longer than any device thinks. After it the solvers are taken not to have loaded, and a rule of thumb plays. */
const GIVE_UP_MS = 8000;
/** The pause before a computer's action: as a rule, and when it would end a person's chance to take something back. */
const PAUSE_MS: Record<Speed, { usual: number; patient: number }> = {
  normal: { usual: 300, patient: 2200 },
  fast: { usual: 60, patient: 1200 },
  instant: { usual: 0, patient: 500 },
};

type Lock = "flurry" | "double-tap";

/** The screen that shows the game. */
export interface Audience {
  /** Shows the game at rest, dropping whatever is under way. */
  showGame(game: Current): void;
  /** Settles when the action has been shown, or cut short. Only one that a person here `tapped` may wait for their gestures. */
  showStep(step: Step, tapped: boolean): Promise<void>;
  /** Who may act, or the game itself, has changed. */
  onChange(): void;
}

/** What the host's page is told. */
interface News {
  state: State;
  events: Event[];
}

/** What the flow of turns needs of the world around it. */
export interface Surroundings {
  speed(): Speed;
  realDie(): boolean;
  hidden(): boolean;
  /** How much longer a second tap would be taken for half of a double tap; 0 after a key. */
  doubleTapMs(): number;
  /** Settles when the reading aloud has caught up. */
  quiet(): Promise<void>;
  /** The champion's choice in a saved game. */
  advice(save: string): Promise<Action>;
  /** Lets the champion work ahead, which saves the wait at its first choice. */
  prepare(save: string): void;
  announce(name: "derby-change" | "derby-finish", news: News): void;
  report(error: unknown): void;
}

/** The flow of turns: it passes actions to the match, has them shown, and plays the computer's seats. */
export class Turns {
  #audience: Audience | null = null;
  #paused = false;
  #showing = false;
  /** Why the controls are held, each with the timer that ends it. */
  readonly #locks = new Map<Lock, ReturnType<typeof setTimeout>>();
  /** One tap plays all the opening rolls. */
  #playingOpening = false;
  /** The last step of the game, until its finish has been announced. */
  #finishing: Step | null = null;
  /** Goes up at every change, so that whatever was waiting knows that it is out of date. */
  #epoch = 0;
  #pauseTimer: ReturnType<typeof setTimeout> | undefined;
  /** The champion still owes an answer that was given up on, so it is not waited for again. */
  #overdue = false;

  constructor(
    readonly match: Match,
    readonly around: Surroundings,
  ) {}

  get showing(): boolean {
    return this.#showing;
  }

  get locked(): boolean {
    return this.#locks.size > 0;
  }

  /** Whether people here enter what a real die shows. Other devices could not see one. */
  get realDie(): boolean {
    return this.around.realDie() && !this.match.atParty;
  }

  /** Whether the game waits for a person here. */
  get personsTurn(): boolean {
    return this.match.unfinished && !this.#showing && !this.#playingOpening && this.match.seat() === "here";
  }

  /** With no audience, the game stands still. */
  attend(audience: Audience | null): void {
    this.#audience = audience;
    this.#restage();
    const game = this.match.current;
    if (audience && game && this.match.unfinished && game.setup.riders.some(({ bot }) => bot === "champion"))
      this.around.prepare(game.save);
  }

  pause(paused: boolean): void {
    this.#paused = paused;
    this.carryOn();
  }

  /** Shows what has happened elsewhere, as if it had happened here. Says whether anything had. */
  catchUp(): boolean {
    const changes = this.match.catchUp();
    for (const change of changes) {
      if (change.kind === "take-back") this.#showTakeBack(change.state);
      else if (change.kind === "other-game") this.#restage();
      // Of several actions that came at once, only the last is worth an animation.
      else if (change !== changes.at(-1)) this.#announceUnseen(change.step);
      else this.#show(change.step, false).catch(this.around.report);
    }
    return changes.length > 0;
  }

  /** A person's tap or key, which is dropped, never queued, unless it is their moment. */
  tap(action: Action): void {
    if (!this.personsTurn || this.locked || this.catchUp()) return;
    this.#lockAfterAction();
    this.perform(action, !this.realDie, true).catch(this.around.report);
  }

  /** Says whether anything was taken back. */
  takeBack(): boolean {
    if (this.locked || this.catchUp() || !this.match.takeBack) return false;
    this.#lockAfterAction();
    this.match.undoTo(this.match.takeBack.index);
    this.#showTakeBack(this.match.game.state);
    return true;
  }

  /** Makes one action, and settles once it has been shown. */
  async perform(action: Action, playOpening = false, tapped = false): Promise<void> {
    await this.#show(this.match.act(action), playOpening, tapped);
  }

  /** After a tap that has changed the controls, they are not offered while a second tap would be ignored. */
  awaitSecondTap(): void {
    const ms = this.around.doubleTapMs();
    if (ms) this.#lock("double-tap", ms);
  }

  /** A key is never the second half of a double tap. */
  onKey(): void {
    this.#unlock("double-tap");
  }

  /** Lets the computer act, if it is its turn and somebody is watching. */
  carryOn(): void {
    if (this.#showing) return;
    const epoch = this.#interrupt();
    const { match, around } = this;
    match.party?.onRest();
    if (!this.#audience || this.#paused || around.hidden() || !match.unfinished) return;
    const opening = this.#playingOpening && match.seat() !== "elsewhere";
    if (match.seat() !== "computer" && !opening) return;
    const speed = around.speed();
    const pause = opening ? 0 : PAUSE_MS[speed][match.takeBack?.fleeting ? "patient" : "usual"];
    const waited = new Promise((resolve) => {
      this.#pauseTimer = setTimeout(resolve, pause);
    });
    Promise.all([this.#decide(), waited, speed === "normal" && !opening && around.quiet()])
      .then(([action]) => (epoch !== this.#epoch || this.catchUp() ? undefined : this.perform(action, opening)))
      .catch(around.report);
  }

  close(): void {
    this.attend(null);
    for (const timer of this.#locks.values()) clearTimeout(timer);
  }

  #lockAfterAction(): void {
    this.#lock("flurry", LOCK_MS);
    this.awaitSecondTap();
  }

  #lock(lock: Lock, ms: number): void {
    clearTimeout(this.#locks.get(lock));
    this.#locks.set(
      lock,
      setTimeout(() => this.#unlock(lock), ms),
    );
  }

  #unlock(lock: Lock): void {
    clearTimeout(this.#locks.get(lock));
    if (this.#locks.delete(lock)) this.#audience?.onChange();
  }

  #restage(): void {
    this.#interrupt();
    this.#showing = this.#playingOpening = false;
    this.#announceFinish();
    const game = this.match.current;
    if (!game) return;
    this.#audience?.showGame(game);
    this.#audience?.onChange();
    this.carryOn();
  }

  async #show(step: Step, playOpening: boolean, tapped = false): Promise<void> {
    const epoch = this.#interrupt();
    const { after, events } = step;
    this.#showing = true;
    this.#playingOpening = playOpening && after.phase === "opening" && this.match.seat() !== "elsewhere";
    if (after.phase === "over" && this.#audience) this.#finishing = step;
    const shown = this.#audience?.showStep(step, tapped);
    this.around.announce("derby-change", { state: after, events });
    this.#audience?.onChange();
    await shown;
    if (epoch !== this.#epoch) return;
    this.#showing = false;
    this.#audience?.onChange();
    this.carryOn();
    this.#announceFinish();
  }

  #announceUnseen({ after, events }: Step): void {
    this.around.announce("derby-change", { state: after, events });
  }

  #showTakeBack(state: State): void {
    this.#restage();
    this.around.announce("derby-change", { state, events: [{ type: "take-back" }] });
  }

  /** A finish is announced once, when it has been shown or when anything cuts its showing short. */
  #announceFinish(): void {
    const step = this.#finishing;
    this.#finishing = null;
    if (step) this.around.announce("derby-finish", { state: step.after, events: step.events });
  }

  async #decide(): Promise<Action> {
    const { setup, state, save } = this.match.game;
    const bot = setup.riders[state.rider].bot ?? "novice";
    const offhand = this.match.advice(bot);
    if (bot === "novice" || this.match.legal().length === 1) return offhand;
    // Any device at a party may move for the computer, so all must choose alike, however slow they are.
    if (this.match.atParty) return this.around.advice(save);
    if (this.#overdue) return offhand;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#overdue = true;
        resolve(offhand);
      }, GIVE_UP_MS);
      const answer = (action: Action): void => {
        clearTimeout(timer);
        this.#overdue = false;
        resolve(action);
      };
      this.around.advice(save).then(answer, () => answer(offhand));
    });
  }

  #interrupt(): number {
    clearTimeout(this.#pauseTimer);
    return ++this.#epoch;
  }
}
