// A picture that moves for a moment when it is poked.

import type { Pen } from "../board/art/pen.js";
import { clamp } from "../board/maths.js";
import { reducesMotion } from "../platform/motion.js";
import { h } from "./dom.js";
import { redraw } from "./pictures.js";

export interface Toy {
  /** Style sheets size it. */
  canvas: HTMLCanvasElement;
  paint(): void;
  stir(ms?: number): void;
}

/** Its canvas is `width` units across, round the origin. `t` runs from 0 to 1 at a poke, and is 0 at rest. */
export function toy(width: number, draw: (pen: Pen, t: number) => void): Toy {
  const canvas = h("canvas", { width: 0, height: 0, "aria-hidden": true, oncontextrestored: paint });
  let [t, frame] = [0, 0];

  function paint(): void {
    if (canvas.width) redraw(canvas, width, (pen) => draw(pen, t));
  }

  function stir(ms = 1200): void {
    cancelAnimationFrame(frame);
    const start = performance.now();
    const step = (): void => {
      const gone = clamp((performance.now() - start) / ms);
      t = (reducesMotion() ? Math.max(0.5, Math.floor(gone)) : gone) % 1;
      paint();
      if (gone < 1 && canvas.isConnected) frame = requestAnimationFrame(step);
    };
    step();
  }

  // Leaving the document counts as a change of size, and so frees the pixels.
  new ResizeObserver(() => {
    const ratio = Math.min(2, devicePixelRatio);
    Object.assign(canvas, { width: canvas.clientWidth * ratio, height: canvas.clientHeight * ratio });
    paint();
  }).observe(canvas);
  return { canvas, paint, stir };
}
