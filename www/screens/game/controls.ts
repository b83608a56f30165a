import type { Choices } from "../../modes/choices/choices.js";
import { actorName, isolated } from "../../modes/names.js";
import { wishOf } from "../../play/foresight.js";
import { enable, h, labelled, put, round } from "../../ui/dom.js";
import { focusOn } from "../../ui/focus.js";
import type { Uses } from "../services.js";
import type { Asking, AskingNeeds } from "./asking.js";
import type { Commentary } from "./commentary.js";
import type { LaterNeeds } from "./needs.js";

export type ControlsNeed = AskingNeeds & LaterNeeds & Uses<"nav">;

/** All that a person does in their turn: Roll, Take back, and whatever else they are asked. */
export class Controls {
  readonly takeBack: HTMLButtonElement;
  readonly element = h("div.choices");
  choices: Choices | null = null;
  /** What is asked of the person whose turn it is. */
  prompt = "";
  #asking: Asking | undefined;
  /** The moment that the controls on show were made for; empty while it is nobody's turn here. */
  #offeredFor: string | undefined;

  constructor(
    readonly uses: ControlsNeed,
    readonly commentary: Commentary,
    readonly roll: HTMLButtonElement,
  ) {
    this.takeBack = round("undo", uses.words.game.takeBack, () => this.#takeBack());
  }

  update(): void {
    const { match, turns, later } = this.uses;
    const { id, revision } = match.game.copy;
    const moment = turns.personsTurn ? [id, revision, turns.realDie].join() : "";
    if (moment !== this.#offeredFor) {
      this.#offeredFor = moment;
      this.#asking = later && this.#rollWontDo ? new later.Asking(this.uses, this) : undefined;
      this.offer();
    }
    if (!moment && !turns.showing) this.commentary.line(this.#waitingLine());
    enable(this.roll, turns.personsTurn && !turns.locked && !this.choices);
    for (const control of [this.takeBack, ...this.element.querySelectorAll("button")]) enable(control, !turns.locked);
    const canTakeBack = this.#asking?.canTakeBack || !!match.takeBack;
    if (!canTakeBack && this.takeBack.matches(":focus")) this.focus();
    this.takeBack.hidden = !canTakeBack;
  }

  /** The board has been staged anew, so the next `update` offers everything again. */
  withdraw(): void {
    this.#offeredFor = undefined;
  }

  /** Moves the focus to what is to be done now. */
  focus(): void {
    focusOn(this.choices?.focus ?? this.roll);
  }

  offer(): void {
    const { words, board, match } = this.uses;
    const hadFocus =
      [this.roll, this.takeBack].some((each) => each.matches(":focus")) || this.element.matches(":focus-within");
    this.prompt = "";
    this.choices = null;
    if (this.#offeredFor) {
      const { phase } = match.game.state;
      const [name, opening] = [this.#name, phase === "opening"];
      if (this.#rollWontDo) this.choices = this.#asking ? (this.#asking.choices(name) ?? null) : this.#standIn();
      this.prompt = this.choices?.prompt ?? (opening ? words.ask.opening : words.ask.roll)(name);
      this.commentary.line(this.choices?.line ?? (opening ? words.line.hunt : this.prompt));
      if (opening || phase === "roll") board.note({ wish: wishOf(match) });
    }
    put(this.element, ...(this.choices?.content ?? []));
    this.choices?.place?.();
    if (hadFocus) this.focus();
    this.commentary.prompt(this.prompt);
  }

  get #rollWontDo(): boolean {
    const { match, turns } = this.uses;
    return !!this.#offeredFor && (turns.realDie || match.legal().some(({ type }) => type !== "roll"));
  }

  /** Holds the place of choices that have not been fetched. If they cannot be, an alert says so, and its button tries again. */
  #standIn(): Choices {
    const { uses } = this;
    const { loading, game } = uses.words;
    const fetchChoices = (): Promise<void> =>
      uses.attempt(async () => {
        await uses.needLater();
        if (retry.isConnected) await uses.nav.go({ to: "game" });
      });
    const retry = labelled("again", game.carryOn, fetchChoices);
    fetchChoices();
    return { prompt: loading, line: loading, content: [retry], focus: retry };
  }

  get #name(): string {
    const { setup, state, steps } = this.uses.match.game;
    return isolated(actorName(this.uses.words, setup, state, steps.length));
  }

  #waitingLine(): string {
    const { words, match } = this.uses;
    return match.game.state.phase === "opening" ? words.line.hunt : words.line.theirTurn(this.#name);
  }

  #takeBack(): void {
    const { turns, words } = this.uses;
    if (!this.#asking?.takeBack() && turns.takeBack()) this.commentary.story(words.game.takenBack);
  }
}
