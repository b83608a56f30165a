import { clamp } from "../maths.js";

/** A stretch of a timeline, in milliseconds. */
export interface Span {
  start: number;
  ms: number;
}

/** A value as `t` goes from 0 to 1. */
export type Curve<T> = (t: number) => T;

/**
 * One track of a timeline: how one thing in the scene changes. Its clips are added in order of time, and each takes
 * over from the one before. Different channels overlap freely.
 */
export class Channel<T> {
  readonly #clips: { start: number; valueAt(time: number): T }[] = [];

  constructor(readonly initial: T) {}

  at(time: number): T {
    for (let index = this.#clips.length - 1; index >= 0; index--) {
      const { start, valueAt } = this.#clips[index];
      if (start <= time) return valueAt(time);
    }
    return this.initial;
  }

  set(time: number, value: T): void {
    this.play({ start: time, ms: 0 }, () => value);
  }

  /** Follows `curve`, and stays where that ends. */
  play({ start, ms }: Span, curve: Curve<T>): void {
    this.follow(start, (time) => curve(ms ? clamp((time - start) / ms) : 1));
  }

  /** From `start` on, is whatever `valueAt` makes of the timeline's own time. */
  follow(start: number, valueAt: (time: number) => T): void {
    this.#clips.push({ start, valueAt });
  }

  /** Follows `curve`, and then goes back to how it was. */
  briefly(span: Span, curve: Curve<T>): void {
    const before = this.at(span.start);
    this.play(span, curve);
    this.set(span.start + span.ms, before);
  }
}
