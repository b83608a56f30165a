// What a finger and the keyboard take hold of, laid over the board's hurdles.

import type { Board } from "../../board/board.js";
import { spotAt } from "../../board/layout/track.js";
import { distance, type Point, range } from "../../board/maths.js";
import { limits } from "../../engine/rules.js";
import type { Words } from "../../i18n/words.js";
import { h, icon } from "../../ui/dom.js";
import { hurdleNear } from "../../ui/hurdles.js";
import { digitOf, hasModifier } from "../../ui/keys.js";
import { hurdleInWords } from "../parts/in-words.js";
import type { Drafting } from "./drafting.js";
import { added, firstValid, moved, nudged, removed, withLevel } from "./edits.js";

/** A tap this near the track, in units of the world, is on it. */
const REACH = 75;

export class Grips {
  readonly element: HTMLElement;
  /** The picked hurdle, for the keyboard and screen readers. */
  readonly handle: HTMLElement;
  /** Only these stop a drag from scrolling the page. There is a fixed set, so that a drag outlives a change. */
  readonly #pads = range(limits().maxHurdles).map(() => h("div.pad"));

  constructor(
    readonly words: Words,
    readonly board: Board,
    readonly draft: Drafting,
    readonly onChange: () => void,
  ) {
    const onkeydown = (event: KeyboardEvent): void => this.#onKey(event);
    this.handle = h(
      "div.pad.handle",
      { role: "slider", tabindex: 0, "aria-valuemin": 0, "aria-describedby": "keys", onkeydown },
      h("span", {}, icon("M8 7l-5 5 5 5M16 7l5 5-5 5M3 12h18")),
    );
    this.element = h(
      "div.layer",
      { onpointerdown: (event: PointerEvent) => this.#drag(event) },
      ...this.#pads,
      this.handle,
    );
  }

  /** After the board has been laid out. */
  place(): void {
    const { board, words } = this;
    const { design, picked } = this.draft;
    const { view } = board;
    if (!view) return;
    const lay = (pad: HTMLElement, at: number | undefined): void => {
      pad.hidden = at === undefined;
      const { x, y } = board.toCanvas(spotAt(view.track, (at ?? 0) + 0.5));
      Object.assign(pad.style, {
        left: `${x}px`,
        top: `${y - 36 * view.scale}px`,
        width: `${130 * view.scale}px`,
        height: `${150 * view.scale}px`,
      });
    };
    const { hurdles, finish } = design.course;
    for (const [index, pad] of this.#pads.entries()) lay(pad, hurdles[index]);
    lay(this.handle, hurdles[picked]);
    const facts = {
      label: words.hurdle(picked + 1),
      valuemax: finish,
      valuenow: hurdles[picked],
      valuetext: hurdleInWords(words, design, picked),
    };
    for (const [name, value] of Object.entries(facts)) this.handle.setAttribute(`aria-${name}`, String(value));
  }

  /** A tap on the bare track adds a hurdle. */
  onTap(place: Point): void {
    const slots = this.#slots();
    const near = byDistance(slots, place).filter((at) => distance(slots[at], place) < REACH);
    if (this.draft.change(firstValid(near, (at) => added(this.draft.design, at)))) this.onChange();
  }

  #slots(): Point[] {
    const track = this.board.view?.track;
    return track ? range(track.course.finish).map((at) => spotAt(track, at + 0.5)) : [];
  }

  #drag(down: PointerEvent): void {
    if (down.button) return;
    const { board, draft } = this;
    const pad = down.target as HTMLElement;
    const from = board.toWorld(down);
    const hurdle = hurdleNear(board, from) ?? draft.picked;
    // Spaces shift as the hurdle passes them, so the drag is measured against the track as it was.
    const [start, slots] = [draft.design, this.#slots()];
    const foot = slots[start.course.hurdles[hurdle]];
    const gesture = new AbortController();
    const follow = (event: PointerEvent): void => {
      if (event.pointerId !== down.pointerId) return;
      const { x, y } = board.toWorld(event);
      const places = byDistance(slots, { x: x + foot.x - from.x, y: y + foot.y - from.y });
      if (
        draft.change(
          firstValid(places, (at) => moved(start, hurdle, at)),
          gesture,
        )
      )
        this.onChange();
    };
    pad.setPointerCapture(down.pointerId);
    pad.addEventListener("pointermove", follow, { signal: gesture.signal });
    pad.addEventListener("lostpointercapture", () => gesture.abort(), { signal: gesture.signal });
    draft.picked = hurdle;
    this.onChange();
  }

  #onKey(event: KeyboardEvent): void {
    if (hasModifier(event)) return;
    const { design, picked } = this.draft;
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    const leveled = design.rails && withLevel(design, picked, digitOf(event) ?? 0);
    if (way) this.draft.change(nudged(design, picked, way));
    else if (leveled) this.draft.change(leveled);
    else if (event.key === "Delete" || event.key === "Backspace") this.draft.change(removed(design, picked));
    else return;
    event.preventDefault();
    this.onChange();
  }
}

function byDistance(slots: Point[], place: Point): number[] {
  return range(slots.length).sort((one, other) => distance(slots[one], place) - distance(slots[other], place));
}
