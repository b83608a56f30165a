// Between elements and boxes, in CSS pixels from the corner of the screen.

import type { Box } from "../../board/maths.js";

export const boxOf = ({ offsetLeft, offsetTop, offsetWidth, offsetHeight }: HTMLElement): Box => ({
  x: offsetLeft,
  y: offsetTop,
  width: offsetWidth,
  height: offsetHeight,
});

export function placeAt(element: HTMLElement, { x, y, width, height }: Box): void {
  element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}
