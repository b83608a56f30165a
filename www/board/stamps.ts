import { Pen } from "./art/pen.js";
import type { Box, Point } from "./maths.js";
import type { Sprite } from "./sprites.js";

/** A sprite that has been drawn this often without changing is likely to stay as it is. */
const SETTLED = 10;

/** Bitmaps of sprites that stand still while something moves past them. Copying one costs far less than drawing it. */
export class Stamps {
  readonly #known = new Map<string, { uses: number; bitmap?: HTMLCanvasElement }>();

  /** `box` is the sprite's, in whole pixels. The world is drawn at `zoom`, with its origin at `shift`. */
  draw(pen: Pen, sprite: Sprite, box: Box, zoom: number, shift: Point): void {
    const known = this.#known.get(sprite.key) ?? { uses: 0 };
    this.#known.set(sprite.key, known);
    if (++known.uses === SETTLED) {
      const bitmap = Object.assign(document.createElement("canvas"), { width: box.width, height: box.height });
      const context = bitmap.getContext("2d");
      if (context) {
        context.setTransform(zoom, 0, 0, zoom, shift.x - box.x, shift.y - box.y);
        sprite.draw(new Pen(context));
        known.bitmap = bitmap;
      }
    }
    if (known.bitmap) pen.context.drawImage(known.bitmap, box.x, box.y);
    else pen.transformed([zoom, 0, 0, zoom, shift.x, shift.y], () => sprite.draw(pen));
  }

  keepOnly(keys: { has(key: string): boolean } = new Set()): void {
    for (const [key, { bitmap }] of this.#known) {
      if (keys.has(key)) continue;
      // Safari frees a canvas's memory only when it is emptied.
      if (bitmap) bitmap.width = 0;
      this.#known.delete(key);
    }
  }
}
