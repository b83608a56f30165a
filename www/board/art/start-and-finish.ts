import { clamp, ease, hump, ORIGIN, range } from "../maths.js";
import { drawPips } from "./die.js";
import { BLUE, GOLD, GREEN, INK, PINK, RED, STAR, WHITE, WOOD } from "./palette.js";
import type { Pen, Trace } from "./pen.js";
import { swing } from "./stir.js";

/** A starting flag, white so that it is never taken for part of a rider's helmet. `flutter` is from -1 to 1. */
export function drawFlag(pen: Pen, flutter: number): void {
  const ripple = flutter * 6;
  pen.shadow(2, 0, 10, 4);
  pen.shape(new Path2D(`M0-76Q14 ${-80 + ripple} 38 ${-62 - ripple}Q16 ${-56 + ripple} 0-50Z`), WHITE);
  pen.rod("M0 0V-77", WHITE, 3);
  pen.oval(0, -81, 4.5, 4.5, GOLD);
}

/** How high the gate's lock is. */
export const LOCK_HEIGHT = 128;

/** The starting gate. Its lock shows, faintly, the face that opens it. */
export function drawGate(pen: Pen, rattle: number, open: number): void {
  const shut = 1 - ease(clamp(open * 2.5)) * 0.9;
  pen.shadow(0, 2, 64, 9);
  for (const side of [-1, 1]) {
    const leaf = (): void => {
      const reach = 52 * shut;
      for (const y of [-26, -52, -78]) pen.box(56 - reach, y - 8, reach, 16, 5, WHITE);
      pen.box(52 - reach, -94, 11, 84, 5, WHITE);
      pen.box(52, -106, 17, 108, 7, WOOD);
      pen.oval(60, -111, 9, 9, GOLD);
    };
    pen.at({ x: swing(rattle, 4) * 3, y: 0 }, leaf, side);
  }
  const lock = (): void => {
    pen.oval(0, 0, 44, 44, open ? GOLD : BLUE);
    pen.oval(0, 0, 34, 34, WHITE);
    pen.faded(open ? 1 : 0.4, () => drawPips(pen, "horseshoe"));
  };
  pen.at({ x: 0, y: -LOCK_HEIGHT - open * 70 }, lock, 1 + hump(open * 3) * 0.3, swing(rattle, 3) * 0.35);
}

export const ARCH = { reach: 118, height: 262, size: 0.92 };

/** It stands over the last space and behind every pony, so that one that is home is framed by it. */
export function drawArch(pen: Pen): void {
  for (const x of [-98, 98]) {
    pen.shadow(x, 0, 18, 6);
    pen.box(x - 8, -196, 16, 196, 5, WHITE);
    pen.at({ x, y: 0 }, () => pen.line("M-4-30l8-7M-4-62l8-7M-4-94l8-7M-4-126l8-7M-4-158l8-7", RED, 6));
    pen.box(x - 15, -13, 30, 17, 6, GREEN);
  }
  const banner = "M-112-204Q0-260 112-204V-172Q0-228-112-172Z";
  pen.fill(banner, WHITE);
  pen.within(banner, () => {
    for (const square of range(14)) {
      const x = -112 + square * 16;
      const top = (at: number): number => -232 + 28 * (at / 112) ** 2 + (square % 2) * 16;
      pen.fill(
        [
          { x, y: top(x) },
          { x: x + 16, y: top(x + 16) },
          { x: x + 16, y: top(x + 16) + 16 },
          { x, y: top(x) + 16 },
        ],
        INK,
      );
    }
  });
  pen.line(banner);
  pen.oval(0, -226, 30, 30, RED);
  pen.at({ x: 0, y: -225 }, () => pen.shape(STAR, GOLD), 1.9);
}

export const TAPE_ENDS = { x: 98, y: -82 };

export const drawBow = (pen: Pen): void => pen.shape("M0 0Q-34-30-30 0Q-34 30 0 0Q34 30 30 0Q34-30 0 0Z", RED);

/** The tape between the arch's posts. Once `broken`, each half hangs. */
export function drawTape(pen: Pen, broken: boolean): void {
  const end = broken ? { x: 116, y: -14 } : { x: 0, y: -70 };
  const ribbon: Trace = (path) => {
    path.moveTo(TAPE_ENDS.x, TAPE_ENDS.y);
    path.quadraticCurveTo(end.x / 2 + 56, -66, end.x, end.y);
  };
  for (const side of [-1, 1]) pen.at(ORIGIN, () => pen.rod(ribbon, PINK, 14), side);
  if (!broken) pen.at({ x: 0, y: -70 }, () => drawBow(pen));
}
