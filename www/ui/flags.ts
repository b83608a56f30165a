// The flags of countries, simplified as a child would draw them. They are fetched only when a team may ride for one.

import { STAR } from "../board/art/palette.js";
import type { Pen } from "../board/art/pen.js";
import { range, TURN } from "../board/maths.js";

/** One layer of a flag that is 56 by 36 about the origin. */
type Layer = (pen: Pen) => void;

const WHITE = "#fff";
const BLACK = "#222";

const block =
  (colour: string, x: number, y: number, width: number, height: number): Layer =>
  (pen) =>
    pen.fill((path) => path.rect(x, y, width, height), colour);

/** Stripes from the top, and from the pole. */
const rows = (...colours: string[]): Layer[] =>
  colours.map((colour, index) => block(colour, -30, index ? -18 + (36 * index) / colours.length : -24, 60, 48));
const columns = (...colours: string[]): Layer[] =>
  colours.map((colour, index) => block(colour, -28 + (56 * index) / colours.length, -24, 60, 48));

const line =
  (path: string, colour: string, width: number): Layer =>
  (pen) =>
    pen.line(path, colour, width);
const fill =
  (path: string, colour: string): Layer =>
  (pen) =>
    pen.fill(path, colour);
const disc =
  (colour: string, radius: number, x = 0, y = 0): Layer =>
  (pen) =>
    pen.spot(x, y, radius, radius, colour);
const star =
  (colour: string, size: number, x: number, y: number): Layer =>
  (pen) =>
    pen.at({ x, y }, () => pen.fill(STAR, colour), size);

const nordic = (colour: string, width = 8): Layer => line("M-30 0H30M-8-24V24", colour, width);

const UNION = [
  block("#012169", -30, -24, 60, 44),
  line("M-28-18L28 18M28-18L-28 18", WHITE, 7),
  line("M-28-18L28 18M28-18L-28 18", "#c8102e", 2.4),
  line("M-30 0H26M0-22V16", WHITE, 12),
  line("M-30 0H27M0-22V18", "#c8102e", 7),
];

function unionInCorner(pen: Pen): void {
  pen.within("M-30-24H0V0H-30Z", () => pen.at({ x: -14, y: -10 }, () => paint(pen, UNION), 0.53));
}

const southernCross = (colour: string, size: number): Layer[] =>
  [
    [14, -10],
    [7, 0],
    [21, -2],
    [14, 12],
  ].map(([x, y]) => star(colour, size, x, y));

const chakra: Layer = (pen) => {
  pen.line((path) => path.arc(0, 0, 4.6, 0, TURN), "#000080", 1.3);
  pen.line("M-4 0H4M0-4V4M-3-3L3 3M3-3L-3 3", "#000080", 0.7);
};

const MAPLE = "M0-13L3-7 6-8 5-1 9-4 10-2 12-2 10 4 5 7 6 9H1V14H-1V9H-6L-5 7-10 4-12-2-10-2-9-4-5-1-6-8-3-7Z";

/** By the country's two-letter code. */
export const FLAGS: Record<string, Layer[]> = {
  ae: [...rows("#00732f", WHITE, BLACK), block("#f00", -30, -24, 17, 48)],
  ar: [...rows("#74acdf", WHITE, "#74acdf"), disc("#f6b40e", 4.5)],
  at: rows("#c8102e", WHITE, "#c8102e"),
  au: [...rows("#012169"), unionInCorner, star(WHITE, 0.55, -14, 9), ...southernCross(WHITE, 0.3)],
  be: columns(BLACK, "#fdda24", "#ef3340"),
  br: [
    ...rows("#009c3b"),
    fill("M-23 0L0-15 23 0 0 15Z", "#ffdf00"),
    disc("#002776", 8.5),
    line("M-8-2Q1-4 8 3", WHITE, 1.8),
  ],
  ca: [...columns("#d52b1e", WHITE, WHITE, "#d52b1e"), fill(MAPLE, "#d52b1e")],
  ch: [...rows("#da291c"), fill("M-3.5-12h7v8.5H12v7H3.5V12h-7V3.5H-12v-7h8.5Z", WHITE)],
  cn: [
    ...rows("#ee1c25"),
    star("#ff0", 0.6, -18, -8),
    ...[
      [-9, -15],
      [-5, -11],
      [-5, -5],
      [-9, -1],
    ].map(([x, y]) => star("#ff0", 0.2, x, y)),
  ],
  co: rows("#fcd116", "#fcd116", "#003893", "#ce1126"),
  cz: [...rows(WHITE, "#d7141a"), fill("M-30-20L0 0-30 20Z", "#11457e")],
  de: rows(BLACK, "#d00", "#ffce00"),
  dk: [...rows("#c8102e"), nordic(WHITE, 6)],
  eg: [...rows("#ce1126", WHITE, BLACK), fill("M0-5L2-3H5V4H-5V-3H-2Z", "#c09300")],
  es: rows("#c60b1e", "#ffc400", "#ffc400", "#c60b1e"),
  fi: [...rows(WHITE), nordic("#002f6c", 10)],
  fr: columns("#0055a4", WHITE, "#ef4135"),
  gb: [...rows("#012169"), ...UNION],
  hu: rows("#ce2939", WHITE, "#477050"),
  ie: columns("#169b62", WHITE, "#ff883e"),
  in: [...rows("#f93", WHITE, "#138808"), chakra],
  is: [...rows("#02529c"), nordic(WHITE, 9), nordic("#dc1e35", 4.5)],
  it: columns("#009246", WHITE, "#ce2b37"),
  jp: [...rows(WHITE), disc("#bc002d", 11)],
  ma: [...rows("#c1272d"), line("M0-10L6 8-9.5-3H9.5L-6 8Z", "#006233", 1.8)],
  mx: [...columns("#006847", WHITE, "#ce1126"), disc("#8a5a2b", 4, 0, -1), line("M-6 2Q0 10 6 2", "#006847", 1.5)],
  ng: columns("#008751", WHITE, "#008751"),
  nl: rows("#ae1c28", WHITE, "#21468b"),
  no: [...rows("#ba0c2f"), nordic(WHITE, 9), nordic("#00205b", 4.5)],
  nz: [...rows("#012169"), unionInCorner, ...southernCross(WHITE, 0.42), ...southernCross("#c8102e", 0.27)],
  pl: rows(WHITE, "#dc143c"),
  pt: [
    ...columns("#060", "#060", "#f00", "#f00", "#f00"),
    disc("#ff0", 8, -5.6),
    disc("#f00", 5, -5.6),
    disc(WHITE, 3, -5.6),
  ],
  se: [...rows("#006aa7"), nordic("#fecc02")],
  tn: [...rows("#e70013"), disc(WHITE, 11), disc("#e70013", 8), disc(WHITE, 6.5, 2.2), star("#e70013", 0.42, 2.5, 0)],
  tr: [...rows("#e30a17"), disc(WHITE, 10, -8), disc("#e30a17", 8, -5.5), star(WHITE, 0.48, 6, 0)],
  ua: rows("#0057b7", "#ffd700"),
  us: [
    ...rows(...range(13).map((stripe) => (stripe % 2 ? WHITE : "#b22234"))),
    block("#3c3b6e", -30, -24, 27, 25.4),
    ...range(12).map((index) => star(WHITE, 0.18, -24.5 + (index % 4) * 6, -15 + Math.floor(index / 4) * 6)),
  ],
  za: [
    ...rows("#e03c31", "#001489"),
    line("M-30-20L-2 0H30M-30 20L-2 0", WHITE, 13),
    line("M-30-20L-2 0H30M-30 20L-2 0", "#007749", 7.5),
    fill("M-30-15L-9 0-30 15Z", "#ffb81c"),
    fill("M-30-12L-13 0-30 12Z", BLACK),
  ],
};

function paint(pen: Pen, layers: Layer[]): void {
  for (const layer of layers) layer(pen);
}

/** Covers the cloth of a banner, if we have this flag. */
export function drawFlag(pen: Pen, country: string): void {
  if (Object.hasOwn(FLAGS, country)) paint(pen, FLAGS[country]);
}
