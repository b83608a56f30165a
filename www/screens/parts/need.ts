// What earns a gift, as a picture and in words.

import { MOODS } from "../../board/art/acts/resting.js";
import { fly } from "../../board/art/acts/riding.js";
import { drawDieFace } from "../../board/art/die.js";
import { drawRosette } from "../../board/art/effects.js";
import { drawHurdle } from "../../board/art/hurdle.js";
import { LOOKS, type Look } from "../../board/art/look.js";
import { GOLD, GREEN, HEART, INK, RED, WHITE } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import { canter, jump, type Pose } from "../../board/art/pony-rig.js";
import { drawRiderPortrait } from "../../board/art/portraits.js";
import { drawHand } from "../../board/art/signs.js";
import { range } from "../../board/maths.js";
import { VIGNETTES } from "../../board/venues/vignettes.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import type { Need } from "../../storage/gifts.js";
import { picture } from "../../ui/pictures.js";

const pony = (pen: Pen, look: Look, pose: Pose, x: number, y: number, size = 0.55): void =>
  pen.at({ x, y }, () => drawPony(pen, look, pose), size);

const hurdle = (pen: Pen, level: number, x: number, size = 0.5): void =>
  pen.at({ x, y: 62 }, () => drawHurdle(pen, level), size);

function drawChequeredFlag(pen: Pen): void {
  pen.rod("M0 0V-112", WHITE, 4);
  pen.box(2, -112, 48, 36, 1, WHITE);
  for (const square of range(12))
    if ((square + Math.floor(square / 4)) % 2)
      pen.fill((path) => path.rect(2 + (square % 4) * 12, -112 + Math.floor(square / 4) * 12, 12, 12), INK);
}

const DEEDS: Record<Exclude<Need["deed"], "visit" | "events">, (pen: Pen, look: Look) => void> = {
  ride(pen, look) {
    pen.at({ x: 48, y: 56 }, () => drawChequeredFlag(pen));
    pony(pen, look, canter(0.8), -32, 62, 0.72);
  },
  win(pen, look) {
    pony(pen, look, MOODS.proud, -38, 64, 0.7);
    pen.at({ x: 66, y: -16 }, () => drawRosette(pen, GOLD, 1));
  },
  together(pen, look) {
    for (const rider of [0, 1])
      pen.at({ x: rider ? 52 : -52, y: 14 }, () => drawRiderPortrait(pen, rider ? LOOKS[1] : look), rider ? -1 : 1);
    pen.at({ x: 0, y: -44 }, () => pen.shape(HEART, RED), 2);
  },
  leap(pen, look) {
    pen.at({ x: -62, y: 22 }, () => drawDieFace(pen, "horseshoe"), 1.1, -0.15);
    pony(pen, look, fly(0.5), 44, 44, 0.62);
  },
  double(pen, look) {
    for (const x of [-52, 52]) hurdle(pen, 1, x, 0.42);
    pony(pen, look, jump(0.47), 0, 18, 0.5);
  },
  high(pen, look) {
    hurdle(pen, 4, 0);
    pony(pen, look, jump(0.47), 0, 2, 0.44);
  },
  rail(pen) {
    hurdle(pen, 3, -14, 0.85);
    pen.at({ x: -14, y: -12 }, () => drawHand(pen), 0.7);
    pen.rod("M76-34V30M64-22L76-36 88-22M64 18L76 32 88 18", GOLD, 6);
  },
  brave(pen, look) {
    hurdle(pen, 3, 56, 0.7);
    pony(pen, look, jump(0.2), -44, 62, 0.62);
  },
  clear(pen) {
    hurdle(pen, 2, -36, 0.8);
    pen.oval(62, -8, 34, 34, GREEN);
    pen.line("M45-7L57 6 79-22", WHITE, 9);
  },
};

/** The child's own pony doing it, 3 wide by 2 high. */
export function needPicture(need: Need, look: Look): HTMLCanvasElement {
  return picture(240, 160, (pen) => {
    pen.spot(0, 0, 200, 200, "#c9ecfb");
    pen.spot(0, 104, 260, 76, "#a7d877");
    if (need.venue) VIGNETTES[need.venue](pen);
    else DEEDS[need.deed](pen, look);
  });
}

export function needWords(words: Words, { deed, times, venue }: Need): string {
  const { gifts, tour } = more(words);
  return gifts.needs[deed](times, venue ? tour.places[venue] : "");
}
