// A picture of each thing that can be earned.

import { STAND } from "../cast/pose.js";
import { drawWing } from "../cast/wings.js";
import { drawEmblem, LOOKS, type Look } from "../look.js";
import { drawMarks, type Mark } from "../marks.js";
import { GOLD, PINK, WHITE } from "../palette.js";
import type { Pen } from "../pen.js";
import { HOOF } from "../pony.js";
import { placed, SPARKLE, shape } from "../wardrobe/sketch.js";
import { drawCat, drawDragon, drawDuckling, drawPetHen } from "./pets.js";
import {
  drawBall,
  drawBunting,
  drawLantern,
  drawLuckyHorseshoe,
  drawRadio,
  drawSandcastle,
  drawSnowGlobe,
  drawTrophy,
} from "./toys.js";
import { BELL, BLANKETS, BOOTS, bloom, EXTRAS, HAT_SHAPES, RIBBON, shell } from "./worn.js";

/** `t` runs from 0 to 1 when a thing in the stall is poked. What is worn is shown in the colours of `wearer`. */
type Drawing = (pen: Pen, t: number, wearer: Look) => void;

const STALL = {
  ball: drawBall,
  cat: drawCat,
  duckling: drawDuckling,
  bunting: drawBunting,
  lantern: drawLantern,
  hen: drawPetHen,
  sandcastle: drawSandcastle,
  "snow-globe": drawSnowGlobe,
  "dragon-toy": drawDragon,
  trophy: drawTrophy,
  radio: drawRadio,
  "lucky-horseshoe": drawLuckyHorseshoe,
} satisfies Record<string, Drawing>;

const marked =
  (...marks: Mark[]): Drawing =>
  (pen, _, { tack, coat }) =>
    drawMarks(pen, marks, { tack: tack.colour, coat: coat.colour, hoof: coat.hoof });

const blanket =
  (name: keyof typeof BLANKETS): Drawing =>
  (pen, t, wearer) => {
    marked(placed(BLANKETS[name].cloth ?? [], 33, 4, 1.42))(pen, t, wearer);
    pen.at({ x: -15.3, y: 2.6 }, () => drawEmblem(pen, wearer), 1.1);
  };

const three = (first: Mark[], second = first, third = first): Drawing =>
  marked(placed(first, -23, 20, 1.9, -0.25), placed(second, 24, 18, 1.8, 0.3), placed(third, 0, -20, 2.1));

function boots(name: keyof typeof BOOTS, ...more: Mark[]): Drawing {
  const leg = [shape("M-9.5-8V-30Q0-35 9.5-30V-8Z", "coat"), shape(HOOF, "hoof"), ...BOOTS[name].hoof];
  return marked(placed(leg, 23, 26, 1.8, -0.1), placed(leg, -22, 36, 1.9, 0.08), ...more);
}

function drawWings(pen: Pen, _: number, wearer: Look): void {
  const wing = (): void => drawWing(pen, wearer, { ...STAND, wings: 1 }, 0.75);
  for (const side of [1, -1]) pen.at({ x: -side * 5, y: 30 }, wing, side * 0.68);
}

const GIFTS = {
  "spotty-blanket": blanket("spotty-blanket"),
  "stripy-blanket": blanket("stripy-blanket"),
  "starry-blanket": blanket("starry-blanket"),
  "rainbow-blanket": blanket("rainbow-blanket"),
  "royal-blanket": blanket("royal-blanket"),
  bow: marked(placed(RIBBON, 0, -14, 2.8)),
  flowers: three(bloom(WHITE), bloom(GOLD), bloom(PINK)),
  bells: three(BELL),
  shells: three(shell("#8fe0dc"), shell("#d5b8f7"), shell("#ffb4a2")),
  "straw-hat": marked(placed(HAT_SHAPES["straw-hat"], 0, 10, 1.25, -0.15)),
  "bobble-hat": marked(placed(HAT_SHAPES["bobble-hat"], 0, 24, 1.7)),
  crown: marked(placed(HAT_SHAPES.crown, 0, 22, 1.7)),
  laurels: marked(placed(HAT_SHAPES.laurels, 0, 0, 1.25)),
  "unicorn-horn": marked(placed(HAT_SHAPES["unicorn-horn"], -12, 16, 1.9)),
  "leg-wraps": boots("leg-wraps"),
  "golden-shoes": boots("golden-shoes", placed([shape(SPARKLE, WHITE)], 3, 36, 0.9)),
  wings: drawWings,
  sunglasses: marked(placed(EXTRAS.sunglasses.head, -3, 6, 1.35, -0.1)),
  scarf: marked(placed(EXTRAS.scarf.neck, -4, -26, 1.85)),
  ...STALL,
} satisfies Record<string, Drawing>;

export type Gift = keyof typeof GIFTS;
export type StallGift = keyof typeof STALL;

export const GIFT_NAMES = Object.keys(GIFTS) as Gift[];

/** About 100 by 100, round the origin. */
export function drawGift(pen: Pen, name: Gift, t = 0, wearer = LOOKS[0]): void {
  const draw: Drawing = GIFTS[name];
  draw(pen, t, wearer);
}
