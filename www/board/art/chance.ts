import { scatter } from "../maths.js";

/** A number from 0 to 1 that follows from a place alone. */
export const chanceAt = (x: number, y: number): number => scatter(Math.round(x * 7919 + y * 104729))();
