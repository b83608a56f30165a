// A course as a paper board, in one picture.

import { drawPips } from "../../board/art/die.js";
import { drawToken, FONT } from "../../board/art/effects.js";
import { LOOKS } from "../../board/art/look.js";
import { INK } from "../../board/art/palette.js";
import { Pen } from "../../board/art/pen.js";
import { stillPicture } from "../../board/still.js";
import type { Face } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { tableOf } from "../../modes/table.js";
import { checkDesign, type Design, kindOf } from "../../storage/design.js";
import { h } from "../../ui/dom.js";
import { courseName } from "../parts/presets.js";
import { BOARD, counterRadius, PAGE, pencilBox } from "./layout.js";
import { wrap } from "./wrap.js";

const SIDE = 68;
/** About 250 dots to the inch. */
const SHARPNESS = 2.5;
const LINE_HEIGHT = 15;
const RULES = { left: 330, top: 758, width: 410 };
const PAPER = "#fff";

/** Where the faces 1 to 6 lie in the cross. Folded, opposite ones add up to 7. */
const NET = [
  [0, 1],
  [1, 1],
  [1, 0],
  [1, 2],
  [3, 1],
  [2, 1],
];
/** The seven edges that get a tab: a face, and the quarter turns from its top edge. */
const TABS = [
  [2, 0],
  [2, 1],
  [2, 3],
  [3, 1],
  [3, 2],
  [3, 3],
  [0, 3],
];

function drawNet(pen: Pen, die: Face[]): void {
  const centre = (face: number) => ({ x: NET[face][0] * SIDE, y: NET[face][1] * SIDE });
  for (const [face, quarters] of TABS) {
    pen.at(centre(face), () => pen.shape("M-34-34L-20-48H20L34-34Z", "#e8e2d6"), 1, (quarters * Math.PI) / 2);
  }
  die.forEach((face, index) => {
    pen.at(centre(index), () => {
      pen.box(-SIDE / 2, -SIDE / 2, SIDE, SIDE, 0, PAPER);
      drawPips(pen, face);
    });
  });
}

/** Returns the baseline that follows the text. */
function writeLines(context: CanvasRenderingContext2D, text: string, top: number): number {
  const lines = wrap(text, (line) => context.measureText(line).width <= RULES.width);
  const x = RULES.left + (context.direction === "rtl" ? RULES.width : 0);
  for (const [index, line] of lines.entries()) context.fillText(line, x, top + index * LINE_HEIGHT);
  return top + lines.length * LINE_HEIGHT;
}

export function paperBoard(words: Words, design: Design): HTMLCanvasElement {
  const page = h("canvas", { lang: words.code, width: PAGE.width * SHARPNESS, height: PAGE.height * SHARPNESS });
  const context = page.getContext("2d");
  if (!context) return page;
  context.scale(SHARPNESS, SHARPNESS);
  const pen = new Pen(context);
  context.fillStyle = PAPER;
  context.fillRect(0, 0, PAGE.width, PAGE.height);

  const table = tableOf(checkDesign(design));
  const { canvas, view } = stillPicture({ ...table, looks: [] }, design.rails, PAGE.width, BOARD.height, SHARPNESS);
  context.drawImage(canvas, 0, BOARD.top, PAGE.width, BOARD.height);
  canvas.width = canvas.height = 0;
  for (const hurdle of design.rails?.keys() ?? []) {
    const { x, y, width, height } = pencilBox(view, hurdle);
    const { scale } = view;
    pen.at({ x, y }, () => pen.box(0, 0, width / scale, height / scale, 10, PAPER), scale);
  }
  pen.at({ x: 52, y: 798 }, () => drawNet(pen, table.die));
  for (const [seat, look] of LOOKS.entries())
    pen.at({ x: 372 + seat * 60, y: 975 }, () => drawToken(pen, look, counterRadius(view)));

  context.direction = words.direction ?? "ltr";
  Object.assign(pen.context, { fillStyle: INK, font: `800 28px ${FONT}`, textAlign: "center" });
  context.fillText(courseName(words, design), PAGE.width / 2, 30, PAGE.width);
  Object.assign(context, { font: `500 12px ${FONT}`, textAlign: "start" });
  const below = writeLines(context, more(words).print[kindOf(design)], RULES.top);
  writeLines(context, more(words).print.die, below + 6);
  return page;
}
