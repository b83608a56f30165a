import { Pen } from "../art/pen.js";
import type { Point } from "../maths.js";

/** iPads blank a canvas of more pixels than this. */
const MOST_PIXELS = 16_777_216;

/** How a canvas shows the world: the point at its top left corner, and its pixels to a unit. */
export interface Lens extends Point {
  density: number;
}

/** As `wanted`, or as near as a canvas of this size can afford. */
export function affordableRatio(width: number, height: number, wanted: number): number {
  return Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)) * 0.99, 16_000 / Math.max(width, height));
}

/** Gives a canvas a size, which clears it, and returns a pen for it: in pixels, or in the world as `lens` shows it. */
export function freshPen(
  canvas: HTMLCanvasElement,
  size: { width: number; height: number },
  { lens, alpha = false }: { lens?: Lens; alpha?: boolean } = {},
): Pen | undefined {
  canvas.width = Math.round(size.width);
  canvas.height = Math.round(size.height);
  const context = canvas.getContext("2d", { alpha });
  if (!context) return undefined;
  const { x, y, density } = lens ?? { x: 0, y: 0, density: 1 };
  context.setTransform(density, 0, 0, density, -x * density, -y * density);
  return new Pen(context);
}

/** Safari frees a canvas's memory only when it is emptied. */
export function release(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
}

let speck: CanvasRenderingContext2D | null;

/** A browser puts off painting a canvas until it is first copied, which would be in a frame. This copies it now. */
export function settle(canvas: HTMLCanvasElement): void {
  speck ??= Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d");
  speck?.drawImage(canvas, 0, 0);
  // Else it would hold on to all that it was given.
  speck?.clearRect(0, 0, 1, 1);
}
