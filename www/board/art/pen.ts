import { clamp, type Point, TURN } from "../maths.js";
import { INK, OUTLINE, SHADOW } from "./palette.js";

/** Lays its outline on a path. What changes with each frame is drawn so, as making a Path2D is slow. */
export type Trace = (path: CanvasPath) => void;
/** SVG path data (constant, since it is cached), points to join, a trace, or a finished path. */
export type Figure = string | Point[] | Trace | Path2D;
type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];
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

function pathOf(data: string): Path2D {
  let path = parsed.get(data);
  if (!path) {
    path = new Path2D(data);
    parsed.set(data, path);
  }
  return path;
}

export function ovalPath(x: number, y: number, width: number, height = width): Trace {
  return (path) => path.ellipse(x, y, width, height, 0, 0, TURN);
}

export function circlesPath(circles: Circle[]): Trace {
  return (path) => {
    for (const [x, y, radius] of circles) {
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, TURN);
    }
  };
}

export function polygon(points: Point[], closed = true): Trace {
  return (path) => {
    for (const { x, y } of points) path.lineTo(x, y);
    if (closed) path.closePath();
  };
}

/**
 * Draws in the one house style: flat colour, round joints, and an outline that keeps its weight at any scale.
 * It keeps the transform itself and tells the context only what has changed, when it draws, since `save` and `restore` are slow.
 */
export class Pen {
  readonly #context: CanvasRenderingContext2D;
  #outline = OUTLINE;
  #matrix: Matrix;
  /** What the context was last told. */
  #applied: Matrix | null = null;
  #strokeColour = "";
  #width = 0;

  constructor(context: CanvasRenderingContext2D) {
    const { a, b, c, d, e, f } = context.getTransform();
    this.#context = context;
    this.#matrix = [a, b, c, d, e, f];
    context.lineCap = context.lineJoin = "round";
  }

  /** With the pen's present transform. */
  get context(): CanvasRenderingContext2D {
    const matrix = this.#matrix;
    if (this.#applied !== matrix)
      this.#context.setTransform(matrix[0], matrix[1], matrix[2], matrix[3], matrix[4], matrix[5]);
    this.#applied = matrix;
    return this.#context;
  }

  /** Returns a finished path, or nothing if the figure has been laid on the context's own. */
  #lay(figure: Figure, closed: boolean): Path2D | undefined {
    const { context } = this;
    if (typeof figure === "string") return pathOf(figure);
    if (typeof figure !== "function" && !Array.isArray(figure)) return figure;
    context.beginPath();
    (Array.isArray(figure) ? polygon(figure, closed) : figure)(context);
    return undefined;
  }

  #fill(laid: Path2D | undefined, colour: string): void {
    const context = this.#context;
    context.fillStyle = colour;
    if (laid) context.fill(laid);
    else context.fill();
  }

  #stroke(laid: Path2D | undefined, colour: string, width: number): void {
    const context = this.#context;
    if (colour !== this.#strokeColour) context.strokeStyle = colour;
    if (width !== this.#width) context.lineWidth = width;
    this.#strokeColour = colour;
    this.#width = width;
    if (laid) context.stroke(laid);
    else context.stroke();
  }

  fill(figure: Figure, colour: string): void {
    this.#fill(this.#lay(figure, true), colour);
  }

  line(figure: Figure, colour = INK, width = this.#outline): void {
    this.#stroke(this.#lay(figure, false), colour, width);
  }

  shape(figure: Figure, colour: string): void {
    const laid = this.#lay(figure, true);
    this.#fill(laid, colour);
    this.#stroke(laid, INK, this.#outline);
  }

  /** The outline of a figure that is about to be filled, which hides the inner half. */
  rim(figure: Figure): void {
    this.line(figure, INK, this.#outline * 2);
  }

  /** Several figures as one, with an outline only round the whole. */
  silhouette(figures: Figure[], colour: string): void {
    for (const figure of figures) this.rim(figure);
    for (const figure of figures) this.fill(figure, colour);
  }

  /** A thick line with an outline. */
  rod(figure: Figure, colour: string, width: number): void {
    const laid = this.#lay(figure, false);
    this.#stroke(laid, INK, width + this.#outline * 2);
    this.#stroke(laid, colour, width);
  }

  oval(x: number, y: number, width: number, height: number, colour: string): void {
    this.shape(ovalPath(x, y, width, height), colour);
  }

  spot(x: number, y: number, width: number, height: number, colour: string): void {
    this.fill(ovalPath(x, y, width, height), colour);
  }

  box(x: number, y: number, width: number, height: number, radius: number, colour: string): void {
    this.shape((path) => path.roundRect(x, y, width, height, radius), colour);
  }

  shadow(x: number, y: number, width: number, height = width / 4): void {
    this.spot(x + width / 8, y + 1, width, height, SHADOW);
  }

  /** Draws about another origin. A negative `scale` mirrors left and right. */
  at({ x, y }: Point, draw: () => void, scale = 1, turn = 0): void {
    if (!scale) return;
    const outline = this.#outline;
    const size = Math.abs(scale);
    const cos = Math.cos(turn);
    const sin = Math.sin(turn);
    this.#outline /= Math.max(0.7, size);
    this.transformed([scale * cos, size * sin, -scale * sin, size * cos, x, y], draw);
    this.#outline = outline;
  }

  /** Unlike `at`, this scales outlines too. */
  transformed(inner: Matrix, draw: () => void): void {
    const outer = this.#matrix;
    this.#matrix = [
      outer[0] * inner[0] + outer[2] * inner[1],
      outer[1] * inner[0] + outer[3] * inner[1],
      outer[0] * inner[2] + outer[2] * inner[3],
      outer[1] * inner[2] + outer[3] * inner[3],
      outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
      outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
    ];
    draw();
    this.#matrix = outer;
  }

  within(figure: Figure, draw: () => void): void {
    const laid = this.#lay(figure, true);
    this.#context.save();
    if (laid) this.#context.clip(laid);
    else this.#context.clip();
    draw();
    this.#context.restore();
    this.#applied = null;
    this.#strokeColour = "";
    this.#width = 0;
  }

  faded(opacity: number, draw: () => void): void {
    if (opacity >= 1) {
      draw();
      return;
    }
    const before = this.#context.globalAlpha;
    this.#context.globalAlpha = before * clamp(opacity);
    draw();
    this.#context.globalAlpha = before;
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
