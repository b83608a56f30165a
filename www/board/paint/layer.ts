import type { Grounds } from "../layout/grounds.js";
import type { Box } from "../maths.js";
import { freshPen, type Lens, release, settle } from "./canvas.js";
import { paintGround } from "./ground.js";

/** A part of the ground, painted once through one lens, to be copied through any other. */
export class Layer {
  readonly canvas = document.createElement("canvas");
  /** What it holds, and its pixels to a unit. */
  held: (Box & Lens) | null = null;

  paint(grounds: Grounds, area: Box, density: number): void {
    this.held = { ...area, density };
    const pen = freshPen(
      this.canvas,
      { width: area.width * density + 3, height: area.height * density + 3 },
      { lens: this.held },
    );
    if (pen) paintGround(pen, grounds, area);
    settle(this.canvas);
  }

  /** Where it falls through a lens, in whole pixels. */
  placeIn({ x, y, density }: Lens): Box {
    const { canvas, held } = this;
    if (!held) return { x: 0, y: 0, width: 0, height: 0 };
    const stretch = density / held.density;
    return {
      x: Math.round((held.x - x) * density),
      y: Math.round((held.y - y) * density),
      width: Math.round(canvas.width * stretch),
      height: Math.round(canvas.height * stretch),
    };
  }

  copyTo(context: CanvasRenderingContext2D, lens: Lens): void {
    const { x, y, width, height } = this.placeIn(lens);
    if (width) context.drawImage(this.canvas, x, y, width, height);
  }

  clear(): void {
    release(this.canvas);
    this.held = null;
  }
}
