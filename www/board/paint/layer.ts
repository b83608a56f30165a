import type { View } from "../view.js";
import { freshPen, type Lens, release } from "./canvas.js";
import { paintGround } from "./ground.js";

/** The ground, painted once through one lens, to be copied through any other. */
export class Layer {
  readonly canvas = document.createElement("canvas");
  lens: Lens | null = null;

  paint(view: View, lens: Lens, size: { width: number; height: number }): void {
    const pen = freshPen(this.canvas, size, { lens });
    if (pen) paintGround(pen, view.grounds);
    this.lens = lens;
  }

  copyTo(context: CanvasRenderingContext2D, { x, y, density }: Lens): void {
    const { canvas, lens } = this;
    if (!lens) return;
    const stretch = density / lens.density;
    const [left, top] = [Math.round((lens.x - x) * density), Math.round((lens.y - y) * density)];
    context.drawImage(canvas, left, top, canvas.width * stretch, canvas.height * stretch);
  }

  clear(): void {
    release(this.canvas);
    this.lens = null;
  }
}
