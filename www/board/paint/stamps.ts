import type { Point } from "../maths.js";
import type { Picture } from "../sprites/sprite.js";
import { freshPen, release, settle } from "./canvas.js";

/** A picture as a bitmap, with the place of its corner from the picture's origin. All in pixels. */
export interface Stamp extends Point {
  bitmap: HTMLCanvasElement;
  width: number;
  height: number;
  /** Pixels to a unit. */
  density: number;
  /** When it was last used, or will be. */
  used: number;
}

/** A picture is worth a bitmap once it has been asked for this often. */
const WORTH_IT = 3;
/** How long before it is needed a bitmap is made. All those of one action would not fit at once. */
export const AHEAD_MS = 640;

/**
 * Bitmaps of the lasting pictures. Copying one costs far less than drawing it, but making one costs far more, so they are
 * made between frames, one at a time.
 */
export class Stamps {
  /** By the picture's key, one for each density. */
  readonly #kept = new Map<Picture["key"], Stamp[]>();
  readonly #wanted = new Map<string, { picture: Picture; density: number; asked: number }>();
  #pixels = 0;
  #timer = 0;
  /** How many pixels they may hold in all. */
  budget = 0;
  /** The time of the last frame. */
  now = 0;

  /** Nothing, if the picture is to be drawn afresh. With `anySize`, a stamp of another density will do for now. */
  of(picture: Picture, density: number, anySize: boolean): Stamp | undefined {
    if (!picture.lasting) return undefined;
    const sizes = this.#kept.get(picture.key);
    const exact = sizes?.find((stamp) => stamp.density === density);
    if (!exact) this.#want(picture, density, (asked) => asked + 1);
    const stamp = exact ?? (anySize ? sizes?.[0] : undefined);
    if (stamp) stamp.used = Math.max(stamp.used, this.now);
    return stamp;
  }

  /** Has a stamp made before it is needed. */
  foresee(picture: Picture, density: number): void {
    if (!picture.lasting) return;
    const stamp = this.#kept.get(picture.key)?.find((each) => each.density === density);
    if (stamp) stamp.used = performance.now() + AHEAD_MS;
    // It waits its turn, behind those that a frame has lacked.
    else this.#want(picture, density, (asked) => Math.max(asked, WORTH_IT));
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#pixels = 0;
    for (const { bitmap } of [...this.#kept.values()].flat()) release(bitmap);
    this.#kept.clear();
    this.#wanted.clear();
  }

  #want(picture: Picture, density: number, raise: (asked: number) => number): void {
    const key = `${picture.key}@${density}`;
    const asked = raise(this.#wanted.get(key)?.asked ?? 0);
    this.#wanted.set(key, { picture, density, asked });
    if (asked >= WORTH_IT) this.#timer ||= window.setTimeout(this.#makeNext);
  }

  readonly #makeNext = (): void => {
    const [next, after] = [...this.#wanted.values()].sort((a, b) => b.asked - a.asked);
    this.#timer = after?.asked >= WORTH_IT ? window.setTimeout(this.#makeNext) : 0;
    const { density } = next;
    const { key, box, draw } = next.picture;
    this.#wanted.delete(`${key}@${density}`);
    const [x, y] = [Math.floor(box.x * density), Math.floor(box.y * density)];
    const size = { width: Math.ceil(box.width * density) + 1, height: Math.ceil(box.height * density) + 1 };
    if (!this.#makeRoom(size.width * size.height)) return;
    const bitmap = document.createElement("canvas");
    const pen = freshPen(bitmap, size, { lens: { x: x / density, y: y / density, density }, alpha: true });
    if (!pen) return;
    draw(pen);
    settle(bitmap);
    this.#kept.set(key, [
      ...(this.#kept.get(key) ?? []),
      { bitmap, x, y, ...size, density, used: performance.now() + AHEAD_MS },
    ]);
    this.#pixels += size.width * size.height;
  };

  /** Drops the largest of those that have lain longest, but none that is in use or about to be. */
  #makeRoom(pixels: number): boolean {
    const fits = (): boolean => this.#pixels + pixels <= this.budget;
    const waste = ({ used, width, height }: Stamp): number => (this.now - used) * (width * height) ** 2;
    const all = [...this.#kept].flatMap(([key, sizes]) => sizes.map((stamp) => ({ key, stamp })));
    for (const { key, stamp } of all.sort((a, b) => waste(b.stamp) - waste(a.stamp))) {
      if (fits() || stamp.used >= this.now) break;
      this.#kept.set(key, this.#kept.get(key)?.filter((other) => other !== stamp) ?? []);
      this.#pixels -= stamp.width * stamp.height;
      release(stamp.bitmap);
    }
    return fits();
  }
}
