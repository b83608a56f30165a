import { isTextBox } from "./keys.js";
import { isSecondFingerClick } from "./second-finger.js";

/** Children double-tap, up to 300 ms apart and not quite on the same spot. */
const DOUBLE_TAP_MS = 350;
const NEAR_PIXELS = 48;
/** A control that has moved less than this is where it was. */
const STILL_PIXELS = 4;

const CONTROLS = "button, input, textarea, label";

/** It holds its controls weakly, or it would keep the screen that a tap has left, and all its canvases. */
interface Tap {
  x: number;
  y: number;
  time: number;
  /** The control that it worked, if any. */
  worked: WeakRef<Element> | null;
  /** Where each control in use was, before the tap had any effect. */
  places: WeakMap<Element, DOMRect>;
}

/** A label and the box in it are one control. */
function controlOf({ target }: Event): Element | null {
  const control = (target as Element).closest(CONTROLS);
  return control?.closest("label") ?? control;
}

/** Screen readers press controls with pointer events that have no size, or no button. */
function isFingerOrMouse(event: PointerEvent): boolean {
  return event.isTrusted && event.width > 0 && event.buttons > 0;
}

/**
 * Makes one tap of a double tap, for all that is inside `frame`. The second half reaches only a control that was already
 * beside the first, or one that is meant to be tapped again and again. Keys, screen readers and scripts are never held back.
 */
export class TapGuard {
  #last: Tap | null = null;
  /** When the pointer went down, until its click has come. */
  #downTime: number | null = null;

  constructor(readonly frame: HTMLElement) {
    const capture = { capture: true };
    frame.addEventListener("pointerdown", (event) => this.#onDown(event), capture);
    frame.addEventListener("mousedown", (event) => this.#onMouseDown(event), capture);
    frame.addEventListener("click", (event) => this.#onClick(event), capture);
  }

  /** How much longer a tap could be the second half of the last one. */
  get msLeft(): number {
    const since = performance.now() - (this.#last?.time ?? -Infinity);
    return Math.min(DOUBLE_TAP_MS, Math.max(0, DOUBLE_TAP_MS - since));
  }

  #onDown(event: PointerEvent): void {
    this.#downTime = isFingerOrMouse(event) ? event.timeStamp : null;
    if (this.#holdsBack(event, this.#downTime)) event.stopPropagation();
  }

  /** It is this that moves the focus and drags a slider. */
  #onMouseDown(event: MouseEvent): void {
    const isText = !controlOf(event) && (event.target as Element).closest(".panel");
    if (!isText && this.#holdsBack(event, this.#downTime)) event.preventDefault();
  }

  #onClick(event: MouseEvent): void {
    const time = isSecondFingerClick(event) ? (this.#downTime ?? event.timeStamp) : this.#downTime;
    if (time === null || !event.detail) return;
    this.#downTime = null;
    if (this.#holdsBack(event, time)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = controlOf(event);
    const inUse = [...this.frame.querySelectorAll(CONTROLS)].filter((each) => !each.closest("[inert]"));
    this.#last = {
      x: event.clientX,
      y: event.clientY,
      time: event.timeStamp,
      worked: !control || control.matches('[aria-disabled="true"]') ? null : new WeakRef(control),
      places: new WeakMap(inUse.map((each) => [each, each.getBoundingClientRect()])),
    };
  }

  #holdsBack(event: MouseEvent, time: number | null): boolean {
    const last = this.#last;
    if (!last || time === null || time - last.time > DOUBLE_TAP_MS) return false;
    if (Math.hypot(event.clientX - last.x, event.clientY - last.y) > NEAR_PIXELS) return false;
    const control = controlOf(event);
    const before = control && last.places.get(control);
    if (!control || !before) return true;
    if (control === last.worked?.deref())
      return !(control.matches('.repeats, [type="range"]') || isTextBox(event.target));
    const { x, y } = control.getBoundingClientRect();
    return Math.hypot(x - before.x, y - before.y) > STILL_PIXELS;
  }
}
