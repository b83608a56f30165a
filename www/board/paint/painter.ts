// Puts sprites on the canvas over the layers of ground, repainting only where something changed.

import type { Pen } from "../art/pen.js";
import { type Box, contains, overlaps } from "../maths.js";
import type { Sprite } from "../sprites/sprite.js";
import { paintedScale, type Setting, type Viewport } from "../view.js";
import { affordableRatio, freshPen, type Lens, release } from "./canvas.js";
import { changedAreas, type Mark, markOf } from "./changes.js";
import { Layer } from "./layer.js";
import { Stamps } from "./stamps.js";

/** How many canvases' worth of pixels the close layer, and the stamps, may take. */
const CLOSE_BUDGET = 1.4;
const STAMP_BUDGET = 1.1;

const sameLens = (a: Lens, b: Lens | null): boolean => a.x === b?.x && a.y === b.y && a.density === b.density;

function marksOf(sprites: Sprite[], lens: Lens, whole: Box): Mark[] {
  const marks: Mark[] = [];
  for (const sprite of sprites) {
    const mark = markOf(sprite, lens);
    if (sprite.stretch > 0 && overlaps(mark.box, whole)) marks.push(mark);
  }
  return marks;
}

/** The ground and the stamps are painted at two sizes, the usual and the close. A camera between them only stretches those. */
export class Painter {
  /** The whole world, and the part that the camera is about to come in on. */
  readonly #wide = new Layer();
  readonly #close = new Layer();
  readonly #stamps = new Stamps();
  #ready: { setting: Setting; pen: Pen; whole: Box } | null = null;
  /** The canvas's pixels to a CSS pixel. */
  #ratio = 1;
  #lens: Lens | null = null;
  #hasty = false;
  #marks: Mark[] = [];

  constructor(
    readonly canvas: HTMLCanvasElement,
    onRestored: () => void,
  ) {
    for (const surface of [canvas, this.#wide.canvas, this.#close.canvas])
      surface.addEventListener("contextrestored", onRestored);
  }

  prepare(setting: Setting, pixelRatio: number): void {
    const { canvas } = this;
    const { size, grounds, scale } = setting;
    const { world } = grounds;
    const ratio = affordableRatio(size.width, size.height, pixelRatio);
    const pen = freshPen(canvas, { width: size.width * ratio, height: size.height * ratio });
    const { width, height } = canvas;
    this.#ready = pen ? { setting, pen, whole: { x: 0, y: 0, width, height } } : null;
    this.#ratio = ratio;
    this.#lens = null;
    this.#stamps.clear();
    this.#stamps.budget = width * height * STAMP_BUDGET;
    this.#close.clear();
    this.#wide.paint(grounds, world, affordableRatio(world.width, world.height, scale * ratio));
  }

  /** Paints ahead of time what a close-up will see. If that is very much, it is painted less finely. */
  lookAhead(area: Box, scale: number): void {
    if (!this.#ready) return;
    const { setting, whole } = this.#ready;
    const affordable = Math.sqrt((whole.width * whole.height * CLOSE_BUDGET) / (area.width * area.height));
    const density = affordableRatio(area.width, area.height, Math.min(scale * this.#ratio, affordable));
    const { held } = this.#close;
    if (held && held.density >= density && contains(held, area)) return;
    // Up close a roll is being counted, and the spaces' own numbers would muddle that. Among obstacles they are needed.
    const { grounds } = setting;
    this.#close.paint({ ...grounds, numbered: !!grounds.track?.obstacleSpaces }, area, density);
    this.#lens = null;
  }

  /** Has bitmaps made of what a frame to come will show. */
  foresee({ x, y, scale }: Viewport, sprites: Sprite[]): void {
    if (!this.#ready) return;
    const { setting, whole } = this.#ready;
    for (const { picture } of marksOf(sprites, { x, y, density: scale * this.#ratio }, whole))
      this.#stamps.foresee(picture, paintedScale(setting, scale) * this.#ratio * (picture.grain ?? 1));
  }

  /** The nearest viewport in which the ground lies on whole pixels, so that it is copied and not blurred. */
  onPixels({ x, y, scale }: Viewport): Viewport {
    const density = scale * this.#ratio;
    const corner = [this.#wide.held, this.#close.held].find((held) => held?.density === density);
    const snap = (value: number, from = value): number => from + Math.round((value - from) * density) / density;
    return { x: snap(x, corner?.x), y: snap(y, corner?.y), scale };
  }

  /** Unless the frame is the `last`, a bitmap of another size will do until the right one has been made. */
  paint({ x, y, scale }: Viewport, sprites: Sprite[], moving: boolean, last: boolean): void {
    if (!this.#ready) return;
    const { setting, pen, whole } = this.#ready;
    const lens = { x, y, density: scale * this.#ratio };
    const marks = marksOf(sprites, lens, whole);
    const stampDensity = paintedScale(setting, scale) * this.#ratio;
    const paintArea = (area: Box): void => {
      this.#paintGround(pen, lens, whole, scale > setting.scale);
      for (const mark of marks) if (overlaps(mark.box, area)) this.#paintMark(pen, mark, stampDensity, !last);
    };
    this.#stamps.now = performance.now();
    // Smoothing a whole canvas takes several times as long, and while the camera moves on a fine screen it cannot be seen.
    const rough = moving && this.#ratio >= 2;
    // What was painted in haste is painted again once the camera holds.
    const afresh = !sameLens(lens, this.#lens) || this.#hasty;
    this.#hasty = moving;
    pen.context.imageSmoothingEnabled = !rough;
    if (afresh) paintArea(whole);
    else
      for (const area of changedAreas(this.#marks, marks))
        if (overlaps(area, whole))
          pen.within(
            (path) => path.rect(area.x, area.y, area.width, area.height),
            () => paintArea(area),
          );
    this.#marks = marks;
    this.#lens = lens;
  }

  /** Never from both layers: Chromium stops the script to paint once a frame has copied from more than 32 MB. */
  #paintGround({ context }: Pen, lens: Lens, whole: Box, zoomed: boolean): void {
    const layer = zoomed && contains(this.#close.placeIn(lens), whole) ? this.#close : this.#wide;
    layer.copyTo(context, lens);
  }

  #paintMark(pen: Pen, mark: Mark, stampDensity: number, anySize: boolean): void {
    const { picture, x, y, density } = mark;
    const wanted = stampDensity * (picture.grain ?? 1);
    const stamp = this.#stamps.of(picture, wanted, anySize);
    if (!stamp) {
      pen.transformed([density, 0, 0, density, x, y], () => picture.draw(pen));
      return;
    }
    mark.makeshift = stamp.density !== wanted;
    const stretch = density / stamp.density;
    pen.context.drawImage(
      stamp.bitmap,
      x + stamp.x * stretch,
      y + stamp.y * stretch,
      stamp.width * stretch,
      stamp.height * stretch,
    );
  }

  release(): void {
    this.#ready = null;
    this.#stamps.clear();
    this.#wide.clear();
    this.#close.clear();
    release(this.canvas);
  }
}
