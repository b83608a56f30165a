import type { Board } from "../../board/board.js";
import type { Drag } from "../../board/drags.js";
import type { Point } from "../../board/maths.js";
import type { Action, Event, FullSetup, State } from "../../engine/rules.js";
import type { Words } from "../../i18n/words.js";
import type { Child } from "../../ui/dom.js";

/** What a person is being asked. */
export interface Question {
  words: Words;
  board: Board;
  setup: FullSetup;
  state: State;
  /** Who is asked. */
  name: string;
  /** The engine's `legal()`: only these are offered. */
  legal: Action[];
  /** The engine's `preview()`. */
  preview(action: Action): Event[];
  answer(action: Action): void;
}

/** The controls that answer a question. */
export interface Choices {
  /** In full for a screen reader and the voice, and in short for the eye. */
  prompt: string;
  line: string;
  content: Child[];
  focus: HTMLElement;
  /** Puts what stands on the board in its place, after the board has been laid out. */
  place?(): void;
  /** Says whether it used the tap. */
  onTap?(place: Point): boolean;
  grab?(place: Point): Drag | undefined;
  /** Says whether it used the key. */
  onKey?(event: KeyboardEvent): boolean;
  /** Points at the advised control, and gives the reason. */
  advise?(action: Action): string;
}

export type Chooser = (question: Question) => Choices;

/** For the story of a game, where the rider did not take the champion's choice: why that was `best`, and a picture of each. */
export type Reviewer = (
  question: Omit<Question, "board" | "name" | "answer">,
  best: Action,
) => { reason: string; chosen: Child; best: Child };
