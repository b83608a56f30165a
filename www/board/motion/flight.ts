import { clamp, ease, hump, mix } from "../maths.js";

const HEIGHT = 150;

/** How much larger a pony looks for being so high. */
export const nearnessAt = (lift: number): number => 1 + 0.65 * (lift / HEIGHT) ** 2;

/** Where the horseshoe has carried a pony at `t`. Its rainbow takes the same way. */
export function flightAt(from: number, to: number, t: number): { at: number; lift: number } {
  const aloft = clamp((t - 0.14) / 0.74);
  const along = mix(aloft, ease(aloft), 0.7);
  // It comes down steeply, as the hurdle is the last thing that it passes.
  return { at: mix(from, to, along), lift: aloft % 1 && HEIGHT * hump(aloft) ** 0.55 };
}
