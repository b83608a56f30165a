import { ease, hump, mix, type Point, range } from "../maths.js";
import { CREAM, GLOSS, GOLD, GREEN, INK, LEAF, PINK, RED, SHADE, STAR, WHITE } from "./palette.js";
import { circlesPath, type Pen } from "./pen.js";

export const STANDARD_HEIGHT = 146;
const TOP_LEVEL = 4;
const FAINT = `${INK}50`;
/** From the middle of a hurdle to each standard. */
export const HALF_SPAN = 50;
/** Half the width of a standard's base. */
export const BASE_REACH = 19;

export const railHeight = (level: number): number => 12 + level * 26;

/** Draws a standard on the origin, all but its numbers. They need it pale from 28 to 126 up, and 10 to each side. */
export type Standard = (pen: Pen, side: number) => void;
/** How much further out, and further up, a venue's own standard may reach. */
export const DRESSING_ROOM = { side: 10, up: 30 };

/** White, in a green tub. */
function drawPost(pen: Pen): void {
  pen.oval(0, -137, 7, 7, GOLD);
  pen.box(-12, -132, 24, 130, 8, WHITE);
  pen.line("M8-124V-20", SHADE, 3);
  const leaves = circlesPath([-11, 0, 11].map((x) => [x, x ? -15 : -18, 7]));
  pen.silhouette([leaves], LEAF);
  pen.fill(circlesPath([-12, 0, 12].map((x) => [x, x ? -17 : -20, 2.6])), PINK);
  pen.shape("M-19-13H19L16 3Q15 6 11 6H-11Q-15 6-16 3Z", GREEN);
  pen.line("M-13-8H-3", GLOSS, 2.5);
}

interface Details {
  /** From 0, in its cups, to 1, on the ground. */
  fallen?: number;
  standard?: Standard;
  /** Without its numbers and its thin poles, while a roll is counted on it. */
  plain?: boolean;
}

const feetOf = (half: number): Point[] => [-half, half].map((x) => ({ x, y: 0 }));

/** The number of the rail's `level` stands out. It is not on the rail, where a child takes it for the throw that is needed. */
export function drawStandards(pen: Pen, half: number, { standard = drawPost, plain }: Details, level = 0): void {
  for (const foot of feetOf(half))
    pen.at(foot, () => {
      pen.shadow(3, 3, 24, 7);
      standard(pen, Math.sign(foot.x));
      if (!plain)
        for (const step of range(TOP_LEVEL))
          pen.number(step + 1, -1, -railHeight(step + 1), 15, step + 1 === level ? INK : FAINT);
    });
}

/** The red rail. Thin poles fill the levels below, so that a high jump is a wall and a low one a step. */
export function drawRail(pen: Pen, level: number, half: number, { fallen = 0, plain }: Details): void {
  const feet = feetOf(half);
  pen.faded(0.13, () => pen.line(feet, INK, 12));
  for (const below of range(plain ? 0 : Math.ceil(level - 1.3)))
    pen.rod(
      feetOf(half - 15).map(({ x }) => ({ x, y: -railHeight(below + 1) })),
      CREAM,
      6,
    );
  const ends = feet.map((foot, end) => {
    // One end drops first, and each bounces once.
    const t = Math.min(1, fallen * (end ? 1 : 1.3));
    const height = t < 0.65 ? 1 - (t / 0.65) ** 2 : 0.24 * hump((t - 0.65) / 0.35);
    return { x: foot.x + ease(fallen) * (end ? -6 : -14), y: foot.y - mix(end ? -52 : -34, railHeight(level), height) };
  });
  pen.rod(ends, RED, 19);
  pen.line(
    ends.map(({ x, y }) => ({ x, y: y - 4 })),
    GLOSS,
    3,
  );
  // Two stars make the flash of a knock. One alone would pass for a prize.
  for (const [turn, colour] of [RED, GOLD].entries())
    pen.at({ x: 0, y: -railHeight(level) }, () => pen.shape(STAR, colour), hump(fallen * 1.5) * 3.6, turn * 0.63);
}

/** A whole hurdle on the origin, with its standards `half` to each side. */
export function drawHurdle(pen: Pen, level: number, half = HALF_SPAN, details: Details = {}): void {
  if (!details.fallen) drawRail(pen, level, half, details);
  drawStandards(pen, half, details, level);
  if (details.fallen) drawRail(pen, level, half, details);
}
