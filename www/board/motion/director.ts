// Moves the camera through one action.

import type { Shot } from "../camera.js";
import { clamp, ease } from "../maths.js";
import type { Timeline } from "../timeline.js";

/** A shot, which may follow something as the timeline's time goes by. */
type Take = (time: number) => Shot;

export class Director {
  #take: Take;

  constructor(
    readonly timeline: Timeline,
    /** With reduced motion the camera cuts, and never travels. */
    readonly calm: boolean,
  ) {
    const { to } = timeline.camera.initial;
    this.#take = () => to;
  }

  /** Starts to move at `start`, takes `ms` to get there, and then stays with `take`. */
  moveTo(take: Take, start: number, ms: number): void {
    const before = this.#take;
    this.#take = take;
    this.timeline.camera.follow(start, (time) => ({
      from: before(time),
      to: take(time),
      t: this.calm ? 1 : ease(clamp((time - start) / ms)),
    }));
  }
}
