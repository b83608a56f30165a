// Counting along: the pony waits while a child taps each hoofprint.

import { type Drag, watchDrags } from "../../board/drags.js";
import { placeOf } from "../../board/layout/print.js";
import type { Point } from "../../board/maths.js";
import { ponyAt } from "../../board/targets.js";
import type { Halt } from "../../board/timeline.js";
import { more } from "../../i18n/more.js";
import { button, h, icon, write } from "../../ui/dom.js";
import { focusOn } from "../../ui/focus.js";
import { pointingHand } from "../../ui/hand.js";
import type { Uses } from "../services.js";
import type { Commentary } from "./commentary.js";

export type CountAlongNeeds = Uses<"words" | "board" | "count">;

/** A button that lies over the next hoofprint, so that a key and a screen reader can count too. */
export class CountAlong {
  readonly #number = h("b");
  readonly element = button(
    "hoofprint repeats",
    { hidden: true },
    () => this.#pass(),
    this.#number,
    icon("M4 19C5 3 17 3 19 16M14 13l5 4 3-6"),
    pointingHand(),
  );
  #halt: Halt | undefined;

  constructor(
    readonly uses: CountAlongNeeds,
    readonly commentary: Commentary,
    /** What has the focus before and after. */
    readonly roll: HTMLElement,
  ) {
    watchDrags(this.element, () => this.#swipe());
  }

  get active(): boolean {
    return !!this.#halt;
  }

  onFrame(halt: Halt | undefined): void {
    const { element, roll } = this;
    const { board, words } = this.uses;
    if (halt && board.view) {
      const { x, y } = board.toCanvas(placeOf(board.view.track, halt.print));
      element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    }
    if (halt === this.#halt) return;
    this.#halt = halt;
    if (!halt && element.matches(":focus")) focusOn(roll);
    element.hidden = !halt;
    if (!halt) return;
    const { controls, line } = more(words).ride;
    write(this.#number, halt.count ? words.number(halt.count) : "");
    element.classList.toggle("jumps", halt.jumps);
    element.setAttribute("aria-label", halt.jumps ? controls.over : controls.hoofprint(halt.count ?? 1));
    this.commentary.line(halt.jumps ? line.swipe : line.count);
    if (roll.matches(":focus")) focusOn(element);
  }

  /** A swipe that begins on the pony does what a tap on the hoofprint does. */
  grab(place: Point): Drag | undefined {
    const { view, scene } = this.uses.board;
    return this.active && view && scene && ponyAt(view, scene, place) === scene.pony ? this.#swipe() : undefined;
  }

  #swipe(): Drag {
    return { end: (by) => by && this.#pass() };
  }

  #pass(): void {
    const count = this.#halt?.count;
    if (count) this.uses.count(count);
    this.uses.board.pass();
  }
}
