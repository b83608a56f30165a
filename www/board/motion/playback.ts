import type { Halt, Sounding, Timeline } from "../timeline.js";

/** Runs a timeline by the clock. It stands still at each halt, until that has been passed. */
export class Playback {
  #began: number;
  #cued = 0;
  #passed = 0;

  /** `rate` is the timeline's milliseconds to one of the clock. */
  constructor(
    readonly timeline: Timeline,
    began: number,
    readonly rate: number,
    readonly done: () => void,
  ) {
    this.#began = began;
  }

  get #limit(): number {
    // Just short of the halt, so that what starts there has not begun.
    return (this.timeline.halts[this.#passed]?.time ?? Infinity) - 0.01;
  }

  restart(now: number): void {
    this.#began = now;
  }

  timeAt(now: number): number {
    return Math.min((now - this.#began) * this.rate, this.#limit);
  }

  endedBy(now: number): boolean {
    return this.timeAt(now) >= this.timeline.length;
  }

  haltedAt(now: number): boolean {
    return this.timeAt(now) >= this.#limit;
  }

  /** What may be tapped. After the first, a quick child may run ahead of the pony. */
  nextHalt(now: number): Halt | undefined {
    return this.#passed || this.haltedAt(now) ? this.timeline.halts[this.#passed] : undefined;
  }

  pass(now: number): void {
    if (!this.nextHalt(now)) return;
    this.#began = now - this.timeAt(now) / this.rate;
    this.#passed++;
  }

  /** The cues that have come due since it was last asked. */
  dueCues(now: number): Sounding[] {
    const { cues } = this.timeline;
    const first = this.#cued;
    while (cues[this.#cued]?.time <= this.timeAt(now)) this.#cued++;
    return cues.slice(first, this.#cued);
  }
}
