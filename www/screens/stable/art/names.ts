// A picture for each name that can be picked, so that a child who cannot read knows it again. Each is 70 by 70.

import { BELL, bloom, shell } from "../../../board/art/gifts/worn.js";
import { EMBLEMS } from "../../../board/art/look.js";
import { drawMarks, type Mark } from "../../../board/art/marks.js";
import { CREAM, DARK_WOOD, GOLD, HEART, PINK, RED, STAR, WHITE } from "../../../board/art/palette.js";
import type { Pen } from "../../../board/art/pen.js";
import { ALL_EMBLEMS } from "../../../board/art/wardrobe/patterns.js";
import { discs, fill, line, placed, RAINBOW, rod, shape } from "../../../board/art/wardrobe/sketch.js";
import { more } from "../../../i18n/more.js";
import type { Words } from "../../../i18n/words.js";
import { picture } from "../../../ui/pictures.js";
import { drawApple, drawCarrot, drawStrawberry } from "./tools.js";

const enlarged =
  (scale: number, ...marks: Mark[]) =>
  (pen: Pen): void =>
    drawMarks(pen, [placed(marks, 0, 0, scale)], { tack: RED });

const arc = (radius: number): string => `M${-radius} 14A${radius} ${radius} 0 0 1 ${radius} 14`;

const PICTURES = {
  star: enlarged(2.6, shape(STAR, GOLD)),
  daisy: enlarged(2.4, ...bloom(WHITE)),
  rainbow: enlarged(
    1,
    rod(arc(20), WHITE, 18),
    ...[0, 2, 4].map((colour) => line(arc(26 - colour * 3), RAINBOW[colour], 6.2)),
  ),
  pippin: drawApple,
  moon: enlarged(2.6, shape(EMBLEMS.moon, CREAM)),
  biscuit: enlarged(
    1,
    shape(discs(0, 0, 26), "#e9b873"),
    fill(discs(-10, -10, 4, 9, -12, 3, 12, 6, 4.5, -4, 13, 3.5, -15, 4, 2.5), DARK_WOOD),
  ),
  berry: drawStrawberry,
  flash: enlarged(2.4, shape(ALL_EMBLEMS.lightning, GOLD)),
  pearl: enlarged(2.4, ...shell(PINK)),
  carrot: drawCarrot,
  jingle: enlarged(2.1, ...BELL),
  sweetheart: enlarged(2.8, shape(HEART, RED)),
};

export type PickedName = keyof typeof PICTURES;

export const PICKED_NAMES = Object.keys(PICTURES) as PickedName[];

/** If the name is one that can be picked. */
export function namePicture(words: Words, name: string): HTMLCanvasElement | undefined {
  const picked = PICKED_NAMES.find((each) => more(words).stable.names[each] === name.trim());
  return picked && picture(70, 70, PICTURES[picked]);
}
