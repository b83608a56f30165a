// The parcel that a gift comes in. Each gift has its own paper.

import { clamp, cycle, ease, hump, mix, ORIGIN, range, scatter, spring, TURN } from "../../maths.js";
import type { Look } from "../look.js";
import { GOLD, HEART, LEAF, ORANGE, PINK, RED, SHADE, STAR, WHITE } from "../palette.js";
import type { Pen } from "../pen.js";
import { drawRays } from "../prizes.js";
import { hops, swing } from "../stir.js";
import { RAINBOW } from "../wardrobe/sketch.js";
import { drawGift, GIFT_NAMES, type Gift } from "./index.js";

const PAPERS = ["#4f9be8", "#b58af0", PINK, "#4fc3a8", ORANGE, RED, LEAF];
const MOTIFS = [STAR, HEART, "M-6 0A6 6 0 1 0 6 0A6 6 0 1 0-6 0"];
const BOX = "M-35-8H35V38Q35 44 29 44H-29Q-35 44-35 38Z";
/** The share of an unwrapping in which the parcel only shakes. */
const SUSPENSE = 0.2;

const paperOf = (gift: Gift): string => cycle(PAPERS, GIFT_NAMES.indexOf(gift));

function drawBox(pen: Pen, gift: Gift): void {
  pen.shape(BOX, paperOf(gift));
  const motif = cycle(MOTIFS, GIFT_NAMES.indexOf(gift));
  for (const x of [-21, 21]) for (const y of [12, 31]) pen.at({ x, y }, () => pen.fill(motif, WHITE), 0.6, x * y);
  pen.shape("M-7-8H7V44H-7Z", GOLD);
  pen.fill("M-34-7H34V2H-34Z", SHADE);
}

function drawLid(pen: Pen, gift: Gift): void {
  pen.box(-41, -22, 82, 19, 6, paperOf(gift));
  pen.shape("M-8-22H8V-3H-8Z", GOLD);
  pen.shape("M0-23C-34-58-44-18 0-23C34-58 44-18 0-23Z", GOLD);
  pen.oval(0, -25, 8, 7, GOLD);
}

/** 100 by 100. */
export function drawParcel(pen: Pen, gift: Gift): void {
  drawBox(pen, gift);
  drawLid(pen, gift);
}

/** 100 by 100: a gift that is still to come, on the big round tag of its parcel. Both stir at a poke. */
export function drawPromised(pen: Pen, gift: Gift, t = 0, wearer?: Look): void {
  const tag = (): void => {
    pen.oval(0, 0, 40, 40, WHITE);
    pen.at(ORIGIN, () => drawGift(pen, gift, 0, wearer), 0.64);
  };
  pen.at({ x: 8, y: -8 }, tag, 1, swing(t, 2) * 0.2);
  pen.at({ x: -28, y: 29 - hops(t, 2) * 10 }, () => drawParcel(pen, gift), 0.46);
}

/** 170 by 170: a gift that is out of its box. It does its trick as `t` runs from 0 to 1. */
export function drawUnwrapped(pen: Pen, gift: Gift, t = 0, wearer?: Look): void {
  const glory = (): void => {
    drawRays(pen, (t * TURN) / 10, "#ffe58fd0");
    pen.spot(0, 0, 78, 78, "#fffbe070");
    pen.spot(0, 0, 62, 62, "#fffbe0");
  };
  pen.at(ORIGIN, glory, 0.94);
  pen.at(ORIGIN, () => drawGift(pen, gift, t, wearer), 1.1, swing(t, 2) * 0.12);
}

/** 170 by 170, and the lid and the confetti fly beyond that. From 0, the parcel shakes and bursts, and the gift rises. */
export function drawUnwrapping(pen: Pen, gift: Gift, t: number, wearer?: Look): void {
  const shaking = clamp(t / SUSPENSE);
  const burst = clamp((t - SUSPENSE) / (1 - SUSPENSE));
  pen.shadow(4, 76, 66 * (1 - burst), 11 * (1 - burst));
  pen.at(
    { x: 0, y: 20 * (1 - ease(clamp(burst * 2))) },
    () => drawUnwrapped(pen, gift, 0, wearer),
    spring(clamp(burst * 1.6)),
  );
  const parcel = (): void => {
    pen.faded(2 - burst * 4, () => pen.at({ x: 0, y: ease(burst) * 70 }, () => drawBox(pen, gift)));
    const flown = { x: burst * 70, y: -hump(burst * 0.8) * 66 };
    pen.faded(3 - burst * 4, () => pen.at(flown, () => drawLid(pen, gift), 1, burst * 2));
  };
  pen.at({ x: 0, y: 12 }, parcel, 1.45, swing(shaking, 3) * 0.16);
  const random = scatter(3);
  for (const piece of range(burst ? 22 : 0)) {
    const [way, far] = [random() * TURN, mix(70, 130, random()) * (1 - (1 - burst) ** 3)];
    const place = { x: Math.cos(way) * far, y: Math.sin(way) * far + burst ** 2 * 24 };
    pen.at(place, () => pen.fill(cycle(MOTIFS, piece), cycle(RAINBOW, piece)), clamp(3 - burst * 3), burst * 6);
  }
}
