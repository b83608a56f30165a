// How scenery answers a poke. Each curve takes `t` from 0 to 1, and both begins and ends at 0.

import { clamp, hump, TURN } from "../maths.js";

/** Comes quickly to 1, and stays for a while. */
export const held = (t: number): number => clamp(hump(t) * 2.5);
/** Swings to and fro so many `times`. */
export const swing = (t: number, times: number): number => Math.sin(t * TURN * times) * hump(t);
/** Bounces up to 1 so many `times`. */
export const hops = (t: number, times: number): number => Math.abs(Math.sin(t * Math.PI * times));
