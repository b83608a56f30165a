import type { Point } from "../maths.js";
import type { Picture } from "../sprites/sprite.js";
import { freshPen, release } from "./canvas.js";

/** A picture as a bitmap, with the place of its corner from the picture's origin. All in pixels. */
interface Stamp extends Point {
  bitmap: HTMLCanvasElement;
  width: number;
  height: number;
  /** The frame that last used it. */
  used: number;
}

/** Bitmaps of the lasting pictures. Copying one costs far less than drawing it. */
export class Stamps {
  readonly #kept = new Map<string, Stamp>();
  #pixels = 0;
  /** How many pixels they may hold in all. */
  budget = 0;

  /** Nothing, if the picture is to be drawn afresh. `density` is in pixels to a unit. */
  of(picture: Picture, density: number, frame: number): Stamp | undefined {
    if (!picture.lasting) return undefined;
    const key = `${picture.key}@${density}`;
    const stamp = this.#kept.get(key) ?? this.#make(key, picture, density, frame);
    if (stamp) stamp.used = frame;
    return stamp;
  }

  #make(key: string, { box, draw }: Picture, density: number, frame: number): Stamp | undefined {
    const [x, y] = [Math.floor(box.x * density), Math.floor(box.y * density)];
    const size = { width: Math.ceil(box.width * density) + 1, height: Math.ceil(box.height * density) + 1 };
    const pixels = size.width * size.height;
    if (!this.#makeRoom(pixels, frame)) return undefined;
    const bitmap = document.createElement("canvas");
    const pen = freshPen(bitmap, size, { lens: { x: x / density, y: y / density, density }, alpha: true });
    if (!pen) return undefined;
    draw(pen);
    const stamp = { bitmap, x, y, ...size, used: frame };
    this.#kept.set(key, stamp);
    this.#pixels += pixels;
    return stamp;
  }

  /** Drops those that were used longest ago, but none that this frame or the last has used. */
  #makeRoom(pixels: number, frame: number): boolean {
    const fits = (): boolean => this.#pixels + pixels <= this.budget;
    if (fits()) return true;
    for (const [key, stamp] of [...this.#kept].sort(([, a], [, b]) => a.used - b.used))
      if (!fits() && stamp.used < frame - 1) this.#drop(key, stamp);
    return fits();
  }

  #drop(key: string, { bitmap, width, height }: Stamp): void {
    release(bitmap);
    this.#kept.delete(key);
    this.#pixels -= width * height;
  }

  clear(): void {
    for (const [key, stamp] of this.#kept) this.#drop(key, stamp);
  }
}
