// Picking a hurdle on the board, and a level for its rail.

import { drawHurdle } from "../board/art/hurdle.js";
import type { Board } from "../board/board.js";
import type { Point } from "../board/maths.js";
import { hurdleAt } from "../board/targets.js";
import type { Words } from "../i18n/words.js";
import { button, h } from "./dom.js";
import { picture } from "./pictures.js";

/** The hurdle that a tap was meant for, if any. */
export function hurdleNear({ view }: Board, place: Point): number | undefined {
  return view ? hurdleAt(view.track, place, Math.max(27, 12 / view.scale)) : undefined;
}

export function levelPicture(level: number, scale = 0.6): HTMLCanvasElement {
  return picture(160, 160, (pen) => pen.at({ x: 0, y: 69 }, () => drawHurdle(pen, level)), scale);
}

export function levelButtons(words: Words, levels: number[], onPick: (level: number) => unknown): HTMLButtonElement[] {
  return levels.map((level) =>
    button(
      "level",
      { "aria-label": words.level(level) },
      () => onPick(level),
      levelPicture(level),
      h("b", {}, `${level}`),
    ),
  );
}
