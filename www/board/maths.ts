/** A place in the world, where one space is 100 long and y grows towards the viewer. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const TURN = Math.PI * 2;

export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;
export const clamp = (value: number, low = 0, high = 1): number => Math.min(high, Math.max(low, value));
export const ease = (t: number): number => t * t * (3 - 2 * t);
/** Rises from 0 to 1 and falls back as `t` goes from 0 to 1. */
export const hump = (t: number): number => Math.sin(clamp(t) * Math.PI);
/** From 0 to 1, with a little too much on the way. */
export const spring = (t: number): number => ease(clamp(t * 1.6)) + 0.3 * hump(t) ** 2;
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const between = (a: Point, b: Point, t: number): Point => ({ x: mix(a.x, b.x, t), y: mix(a.y, b.y, t) });
export const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

/** From 0 to one less than `count`. Each frame asks for many, and `Array.from` is slow. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let next = 0; next + 1 <= count; next++) numbers.push(next);
  return numbers;
}

/** `point`, turned about the origin and then moved to `origin`. */
export function carried(origin: Point, turn: number, point: Point): Point {
  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  return { x: origin.x + point.x * cos - point.y * sin, y: origin.y + point.x * sin + point.y * cos };
}

/** The box of something that stands on `foot`. */
export function standing(foot: Point, halfWidth: number, up: number, down: number): Box {
  return { x: foot.x - halfWidth, y: foot.y - up, width: halfWidth * 2, height: up + down };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function contains(outer: Box, { x, y, width, height }: Box): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

export function sharedArea(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

export function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** Repeatable numbers from 0 to 1, for scattering scenery. The dice are the engine's. */
export function scatter(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
}

/** An item of a list that repeats for ever. */
export function cycle<T>(items: readonly T[], index: number): T {
  return items[((index % items.length) + items.length) % items.length];
}
