import type { Figure, Pen } from "./pen.js";

/** A line of dashes, or of dots if they have no length. It is no method of the pen, since the first roll needs none. */
export function dashed(
  pen: Pen,
  figure: Figure,
  colour: string,
  width: number,
  pattern: [dash: number, gap: number],
): void {
  pen.context.setLineDash(pattern);
  pen.line(figure, colour, width);
  pen.context.setLineDash([]);
}
