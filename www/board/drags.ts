// Drags that belong to the game. Any other is left to the browser, so that a page around the board still scrolls.

import type { Point } from "./maths.js";

/** In CSS pixels: a pointer that has moved less is still tapping. */
const SLOP = 12;

/** Each is told how far the pointer has come, in CSS pixels. */
export interface Drag {
  move?(by: Point): void;
  /** With no distance, the drag was called off. */
  end(by?: Point): void;
}

/** `grab` says whether a drag that begins here is the game's. One that is, and has moved, makes no click. */
export function watchDrags(surface: HTMLElement, grab: (down: PointerEvent) => Drag | undefined): void {
  let held: { drag: Drag; down: PointerEvent; moved: boolean } | undefined;
  let dragged = false;
  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== held?.down.pointerId) return;
    const { drag, down } = held;
    const by = { x: event.clientX - down.clientX, y: event.clientY - down.clientY };
    held.moved ||= Math.hypot(by.x, by.y) > SLOP;
    dragged = held.moved;
    if (event.type !== "pointermove") held = undefined;
    if (!dragged) return;
    if (held) drag.move?.(by);
    else drag.end(event.type === "pointerup" ? by : undefined);
  };
  surface.addEventListener("pointerdown", (down) => {
    dragged = false;
    const drag = down.button ? undefined : grab(down);
    if (!drag) return;
    held = { drag, down, moved: false };
    surface.setPointerCapture(down.pointerId);
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) surface.addEventListener(type, follow);
  surface.addEventListener("touchmove", (event) => held && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  // A click by key has no `detail`, and is never the end of a drag.
  surface.addEventListener("click", (event) => dragged && event.detail && event.stopImmediatePropagation(), {
    capture: true,
  });
}
