// Small things that fly off a pony. Each is a function of its age.

import { GOLD, HEART, INK, PINK, RED, STAR, WATER, WHITE } from "../../../board/art/palette.js";
import { ovalPath, type Pen } from "../../../board/art/pen.js";
import { RAINBOW, SPARKLE } from "../../../board/art/wardrobe/sketch.js";
import { clamp, cycle, mix, type Point, range, TURN } from "../../../board/maths.js";
import { FOAM_EDGE, MUD } from "../art/tools.js";

interface Kind {
  ms: number;
  /** In units a second: how fast it leaves, and how fast it then comes to fall. Below 0 it rises. */
  speed: number;
  weight: number;
  colours: string[];
  draw(pen: Pen, colour: string): void;
}

function drawBubble(pen: Pen): void {
  pen.spot(0, 0, 8, 8, "#e4f6ff90");
  pen.line(ovalPath(0, 0, 8), FOAM_EDGE, 1.5);
  pen.line("M-4-2Q-4-4-2-4.5", WHITE, 2);
}

const KINDS = {
  heart: { ms: 1400, speed: 45, weight: -60, colours: [RED, PINK], draw: (pen, colour) => pen.shape(HEART, colour) },
  sparkle: { ms: 750, speed: 70, weight: 0, colours: [WHITE, GOLD], draw: (pen, colour) => pen.fill(SPARKLE, colour) },
  star: { ms: 700, speed: 170, weight: 60, colours: RAINBOW, draw: (pen, colour) => pen.fill(STAR, colour) },
  bubble: { ms: 1800, speed: 32, weight: -40, colours: [WHITE], draw: drawBubble },
  drop: {
    ms: 700,
    speed: 260,
    weight: 300,
    colours: [WATER, "#b5e5fa"],
    draw: (pen, colour) => pen.fill("M0-8C8 2 5 7 0 7S-8 2 0-8Z", colour),
  },
  crumb: { ms: 600, speed: 80, weight: 400, colours: [GOLD], draw: (pen, colour) => pen.spot(0, 0, 3.4, 2.8, colour) },
  splat: { ms: 550, speed: 130, weight: 420, colours: [MUD], draw: (pen, colour) => pen.spot(0, 0, 5, 4.4, colour) },
  snore: { ms: 2200, speed: 10, weight: -26, colours: [WHITE], draw: (pen) => pen.rod("M-6-7H6L-6 7H6", WHITE, 3) },
  note: {
    ms: 1300,
    speed: 60,
    weight: -50,
    colours: RAINBOW,
    draw(pen, colour) {
      pen.line("M4 4V-12L11-8", INK, 2.6);
      pen.oval(-1, 5, 5.5, 4.5, colour);
    },
  },
} satisfies Record<string, Kind>;

export type SpeckKind = keyof typeof KINDS;

export interface Speck {
  kind: SpeckKind;
  from: Point;
  born: number;
  angle: number;
  size: number;
  colour: string;
}

/** They leave in all directions. */
export function burst(kind: SpeckKind, count: number, from: Point, born: number, colour?: string): Speck[] {
  const first = Math.random() * TURN;
  return range(count).map((index) => ({
    kind,
    from,
    born,
    angle: first + (index / count) * TURN,
    size: mix(0.65, 1.2, Math.random()),
    colour: colour ?? cycle(KINDS[kind].colours, Math.floor(first * 9) + index),
  }));
}

export const isAlive = ({ kind, born }: Speck, now: number): boolean => now - born < KINDS[kind].ms;

/** Where motion is to be reduced, a `still` one shows half way along its path and fades there. */
export function drawSpeck(
  pen: Pen,
  { kind, from, born, angle, size, colour }: Speck,
  now: number,
  still: boolean,
): void {
  const { ms, speed, weight, draw }: Kind = KINDS[kind];
  const age = clamp((now - born) / ms);
  const t = still ? 0.5 : age;
  const seconds = (t * ms) / 1000;
  const reach = speed * size * seconds * (1 - t / 3);
  const place = {
    x: from.x + Math.cos(angle) * reach,
    y: from.y + Math.sin(angle) * reach + (weight * seconds ** 2) / 2,
  };
  const grown = size * Math.min(1, t * 7, (1 - t) * 4);
  pen.faded(still ? (1 - age) * 3 : 1, () => pen.at(place, () => draw(pen, colour), grown, Math.cos(angle) * 0.3));
}
