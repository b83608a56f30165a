import type { Action, Face } from "../../engine/rules.js";
import type { Choices, Question } from "../../modes/choices/choices.js";
import { type FaceChoices, faceChoices } from "../../modes/choices/faces.js";
import { MODES } from "../../modes/index.js";
import { actorName, isolated } from "../../modes/names.js";
import { wishOf } from "../../play/foresight.js";
import { HandThrow, isThrow } from "../../play/hand-throw.js";
import { enable, h, put, round } from "../../ui/dom.js";
import { focusOn } from "../../ui/focus.js";
import type { Uses } from "../services.js";
import type { Commentary } from "./commentary.js";

export type ControlsNeed = Uses<"words" | "board" | "match" | "turns" | "preferences" | "background" | "attempt">;

/** All that a person does in their turn: Roll, a choice, the faces of real dice, and Take back. */
export class Controls {
  readonly takeBack: HTMLButtonElement;
  readonly element = h("div.choices");
  choices: Choices | null = null;
  /** What is asked of the person whose turn it is. */
  prompt = "";
  #handThrow: HandThrow | null = null;
  #faces: FaceChoices | null = null;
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
    const { match, turns, preferences } = this.uses;
    const { realDie } = preferences.settings;
    const { id, revision } = match.game.copy;
    const moment = turns.personsTurn ? [id, revision, realDie].join() : "";
    if (moment !== this.#offeredFor) {
      this.#offeredFor = moment;
      const [only, ...others] = moment ? match.legal() : [];
      this.#handThrow = realDie && only && !others.length && isThrow(only) ? this.#throwByHand(only, false) : null;
      this.#offer();
    }
    if (!moment && !turns.showing) this.commentary.line(this.#waitingLine());
    enable(this.roll, turns.personsTurn && !turns.locked && !this.choices);
    for (const control of [this.takeBack, ...this.element.querySelectorAll("button")]) enable(control, !turns.locked);
    const canTakeBack = this.#handThrow?.canTakeBack || !!match.takeBack;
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

  #throwByHand(action: HandThrow["action"], chosen: boolean): HandThrow {
    return new HandThrow(action, this.uses.match.game.setup.dice ?? 1, chosen);
  }

  get #name(): string {
    const { setup, state, steps } = this.uses.match.game;
    return isolated(actorName(this.uses.words, setup, state, steps.length));
  }

  #waitingLine(): string {
    const { words, match } = this.uses;
    return match.game.state.phase === "opening" ? words.line.hunt : words.line.theirTurn(this.#name);
  }

  #offer(): void {
    const { words, board, match } = this.uses;
    const hadFocus =
      [this.roll, this.takeBack].some((each) => each.matches(":focus")) || this.element.matches(":focus-within");
    this.prompt = "";
    this.choices = this.#faces = null;
    if (this.#offeredFor) {
      const { setup, state } = match.game;
      const [name, opening] = [this.#name, state.phase === "opening"];
      const answer = (action: Action): void => this.#answer(action);
      const question: Question = { words, board, setup, state, name, legal: match.legal(), answer };
      this.#faces = this.#handThrow && faceChoices(question, (face) => this.#enter(face));
      this.choices = this.#faces ?? MODES[setup.mode].choices[state.phase]?.(question) ?? null;
      this.prompt = this.choices?.prompt ?? (opening ? words.ask.opening : words.ask.roll)(name);
      this.commentary.line(this.choices?.line ?? (opening ? words.line.hunt : this.prompt));
      if (opening || state.phase === "roll") board.note({ wish: wishOf(match) });
    }
    const hint = this.choices?.advise && round("bulb", words.game.hint, () => this.uses.attempt(() => this.#hint()));
    put(this.element, ...(this.choices?.content ?? []), hint);
    this.choices?.place?.();
    if (hadFocus) this.focus();
    this.commentary.prompt(this.prompt);
  }

  /** For a step between a choice and its throw, which is no action yet. */
  #offerAgain(): void {
    this.uses.turns.awaitSecondTap();
    this.#offer();
    this.update();
  }

  #answer(action: Action): void {
    if (isThrow(action) && this.uses.preferences.settings.realDie) {
      this.#handThrow = this.#throwByHand(action, true);
      this.#offerAgain();
    } else {
      this.uses.turns.tap(action);
    }
  }

  #enter(face: Face): void {
    const { turns } = this.uses;
    if (turns.locked) return;
    const action = this.#handThrow?.enter(face);
    if (action) turns.tap(action);
    else this.#showEntered(this.#faces?.buttonOf(face));
  }

  /** The faces stay where they are, so any other can be tapped at once. `tapped` waits, as a double tap is one face. */
  #showEntered(tapped?: HTMLElement): void {
    const faces = this.#handThrow?.faces ?? [];
    const prompt = this.#faces?.showEntered(faces) ?? "";
    this.commentary.prompt(prompt);
    this.commentary.line(faces.length ? prompt : this.uses.words.line.face);
    this.update();
    const ms = this.uses.turns.around.doubleTapMs();
    if (!tapped || !ms) return;
    enable(tapped, false);
    setTimeout(() => enable(tapped, !this.uses.turns.locked), ms);
  }

  #takeBack(): void {
    if (this.#handThrow?.clearFace()) {
      this.#showEntered();
    } else if (this.#handThrow?.chosen) {
      this.#handThrow = null;
      this.#offerAgain();
    } else if (this.uses.turns.takeBack()) {
      this.commentary.story(this.uses.words.game.takenBack);
    }
  }

  async #hint(): Promise<void> {
    const asked = this.choices;
    const advice = await this.uses.background.run("advice", this.uses.match.game.save);
    if (asked?.advise && asked === this.choices) this.commentary.tip(asked.advise(advice), true);
  }
}
