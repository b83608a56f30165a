import { type Point, TURN } from "../maths.js";
import { INK, OUTLINE, SHADOW } from "./palette.js";

/** SVG path data (constant, since it is cached), points to join, or a finished path. */
export type Figure = string | Point[] | Path2D;
export type Circle = [x: number, y: number, radius: number];

const DIGITS = [
  "M0-8C6.5-8 6.5 8 0 8C-6.5 8-6.5-8 0-8",
  "M-3-5L1-8V8",
  "M-4.5-4.5C-3-10 6-9 4-2C3 1-2 4-4.5 8H5",
  "M-4-6C0-11 9-4-1-.5C10 1 2 12-4.5 6",
  "M2.5 8V-8L-5 3.5H5.5",
  "M4-8H-3L-4-1C7-5 8 12-4.5 6.5",
  "M3-8C-7-6-6 8 0 8C6 8 6-2 0-2C-2-2-4 0-4.5 2",
  "M-4.5-8H4.5L-1 8",
  "M0-1C-6-2-5-8 0-8C5-8 6-2 0-1C-7 0-6 8 0 8C6 8 7 0 0-1",
  "M-3 8C7 6 6-8 0-8C-6-8-6 2 0 2C2 2 4 0 4.5-2",
];

const parsed = new Map<string, Path2D>();

export function pathOf(figure: Figure, closed = false): Path2D {
  if (figure instanceof Path2D) return figure;
  if (typeof figure === "string") {
    const path = parsed.get(figure) ?? new Path2D(figure);
    parsed.set(figure, path);
    return path;
  }
  const path = new Path2D();
  for (const { x, y } of figure) path.lineTo(x, y);
  if (closed) path.closePath();
  return path;
}

export function ovalPath(x: number, y: number, width: number, height = width): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, width, height, 0, 0, TURN);
  return path;
}

export function circlesPath(circles: Circle[]): Path2D {
  const path = new Path2D();
  for (const [x, y, radius] of circles) path.addPath(ovalPath(x, y, radius));
  return path;
}

/** Draws in the one house style: flat colour, round joints, and an outline that keeps its weight at any scale. */
export class Pen {
  #outline = OUTLINE;

  constructor(readonly context: CanvasRenderingContext2D) {
    context.lineCap = context.lineJoin = "round";
  }

  fill(figure: Figure, colour: string | CanvasGradient): void {
    this.context.fillStyle = colour;
    this.context.fill(pathOf(figure, true));
  }

  line(figure: Figure, colour = INK, width = this.#outline): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(pathOf(figure));
  }

  shape(figure: Figure, colour: string): void {
    const path = pathOf(figure, true);
    this.fill(path, colour);
    this.line(path);
  }

  /** Several figures as one, with an outline only round the whole. */
  silhouette(figures: Figure[], colour: string): void {
    for (const figure of figures) this.line(figure, INK, this.#outline * 2);
    for (const figure of figures) this.fill(figure, colour);
  }

  /** A thick line with an outline. */
  rod(figure: Figure, colour: string, width: number): void {
    const path = pathOf(figure);
    this.line(path, INK, width + this.#outline * 2);
    this.line(path, colour, width);
  }

  oval(x: number, y: number, width: number, height: number, colour: string): void {
    this.shape(ovalPath(x, y, width, height), colour);
  }

  spot(x: number, y: number, width: number, height: number, colour: string): void {
    this.fill(ovalPath(x, y, width, height), colour);
  }

  box(x: number, y: number, width: number, height: number, radius: number, colour: string): void {
    const path = new Path2D();
    path.roundRect(x, y, width, height, radius);
    this.shape(path, colour);
  }

  shadow(x: number, y: number, width: number, height = width / 4): void {
    this.spot(x + width / 8, y + 1, width, height, SHADOW);
  }

  /** Draws about another origin. A negative `scale` mirrors left and right. */
  at({ x, y }: Point, draw: () => void, scale = 1, turn = 0): void {
    const { context } = this;
    const outline = this.#outline;
    if (!scale) return;
    context.save();
    context.translate(x, y);
    context.scale(scale, Math.abs(scale));
    context.rotate(turn);
    this.#outline /= Math.max(0.7, Math.abs(scale));
    draw();
    this.#outline = outline;
    context.restore();
  }

  within(figure: Figure, draw: () => void): void {
    this.context.save();
    this.context.clip(pathOf(figure, true));
    draw();
    this.context.restore();
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha *= Math.max(0, Math.min(1, opacity));
    draw();
    this.context.globalAlpha = before;
  }

  /** Our own numerals, so that they are as round on every device. */
  number(value: number, x: number, y: number, height: number, colour = INK): void {
    const digits = [...String(value)];
    const scale = height / 19;
    digits.forEach((digit, index) => {
      const centre = { x: x + (index - (digits.length - 1) / 2) * 13.5 * scale, y };
      this.at(centre, () => this.line(DIGITS[Number(digit)], colour, 3.3), scale);
    });
  }
}
