import type { Action, Face } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Choices, Question } from "../../modes/choices/choices.js";
import { type FaceChoices, faceChoices } from "../../modes/choices/faces.js";
import { IN_PLAY } from "../../modes/in-play.js";
import { HandThrow, isThrow } from "../../play/hand-throw.js";
import { enable, round } from "../../ui/dom.js";
import type { Uses } from "../services.js";
import type { Commentary } from "./commentary.js";

export type AskingNeeds = Uses<"words" | "board" | "match" | "turns" | "preferences" | "background" | "attempt">;

/** The controls in which the choices stand. */
interface Dock {
  readonly commentary: Commentary;
  /** Those on show. */
  readonly choices: Choices | null;
  /** Puts up what `Asking.choices` now gives. */
  offer(): void;
  update(): void;
}

/** A moment in which a person has more to do than tap Roll: a choice, the faces of real dice, or one after the other. */
export class Asking {
  #handThrow: HandThrow | null = null;
  #faces: FaceChoices | null = null;

  constructor(
    readonly uses: AskingNeeds,
    readonly dock: Dock,
  ) {
    const [only, ...others] = uses.match.legal();
    if (uses.preferences.settings.realDie && !others.length && isThrow(only)) this.#throwByHand(only, false);
  }

  get canTakeBack(): boolean {
    return !!this.#handThrow?.canTakeBack;
  }

  /** `name` is who is asked. */
  choices(name: string): Choices | undefined {
    const { words, board, match } = this.uses;
    const { setup, state } = match.game;
    const answer = (action: Action): void => this.#answer(action);
    const preview: Question["preview"] = (action) => match.preview(action);
    const question: Question = { words, board, setup, state, name, legal: match.legal(), preview, answer };
    this.#faces = this.#handThrow && faceChoices(question, (face) => this.#enter(face));
    const choices = this.#faces ?? IN_PLAY[setup.mode].choices[state.phase]?.(question);
    if (choices?.advise)
      choices.content.push(round("bulb", more(words).ride.controls.hint, () => this.uses.attempt(() => this.#hint())));
    return choices;
  }

  /** Takes back a step that is no action yet. Says whether there was one. */
  takeBack(): boolean {
    if (this.#handThrow?.clearFace()) {
      this.#showEntered();
      return true;
    }
    if (!this.#handThrow?.chosen) return false;
    this.#handThrow = null;
    this.#offerAgain();
    return true;
  }

  #throwByHand(action: HandThrow["action"], chosen: boolean): void {
    this.#handThrow = new HandThrow(action, this.uses.match.game.setup.dice ?? 1, chosen);
  }

  /** For a step between a choice and its throw, which is no action yet. */
  #offerAgain(): void {
    this.uses.turns.awaitSecondTap();
    this.dock.offer();
    this.dock.update();
  }

  #answer(action: Action): void {
    if (isThrow(action) && this.uses.preferences.settings.realDie) {
      this.#throwByHand(action, true);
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
    this.dock.commentary.prompt(prompt);
    this.dock.commentary.line(faces.length ? prompt : more(this.uses.words).ride.line.face);
    this.dock.update();
    const ms = this.uses.turns.around.doubleTapMs();
    if (!tapped || !ms) return;
    enable(tapped, false);
    setTimeout(() => enable(tapped, !this.uses.turns.locked), ms);
  }

  async #hint(): Promise<void> {
    const asked = this.dock.choices;
    const advice = await this.uses.background.run("advice", this.uses.match.game.save);
    if (asked?.advise && asked === this.dock.choices) this.dock.commentary.tip(asked.advise(advice), true);
  }
}
