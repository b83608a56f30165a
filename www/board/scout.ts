// Goes ahead of a playback, so that what its frames will need is ready for them.

import type { Camera, Shot } from "./camera.js";
import { range } from "./maths.js";
import type { Playback } from "./motion/playback.js";
import { AHEAD_MS } from "./paint/stamps.js";
import type { Scene } from "./scene.js";
import type { Surface } from "./surface.js";

/** Scenes this far apart tell all that will stay in sight for long. */
const SAMPLE_MS = 160;

export class Scout {
  /** In the timeline's time. */
  #reached = 0;
  #timer = 0;
  /** The shot for which alone the ground has been painted. */
  #near: Shot | undefined;

  /** It sets out at once. `resting` is the scene that follows the playback. */
  constructor(
    readonly surface: Surface,
    readonly playback: Playback,
    readonly resting: Scene,
  ) {
    this.lookAhead();
    // Else a slow device would skip as much of the action as the ground took to paint.
    playback.restart(performance.now());
    this.goOn();
  }

  /** The ground is painted for all the rest of the action at once. */
  lookAhead(): void {
    const { length, camera } = this.playback.timeline;
    const time = this.playback.timeAt(performance.now());
    const steps = range(Math.ceil(Math.max(0, length - time) / SAMPLE_MS) + 1);
    this.surface.lookAhead(steps.map((step) => camera.at(time + step * SAMPLE_MS).to));
    this.#near = undefined;
  }

  /** Nearer than a close-up, the ground would be stretched in every frame, which is soft and slow. So it is painted for that shot alone. */
  #sharpen({ to, t }: Camera): void {
    const { view } = this.surface;
    if (this.#near && to !== this.#near) this.lookAhead();
    else if (view && !this.#near && to.range === "near" && !to.focus && t === 1) {
      this.#near = to;
      this.surface.lookAhead([to], view.frame(to).scale);
    }
  }

  /** The bitmaps are asked for a few at a time, between frames, until the playback halts. */
  readonly goOn = (): void => {
    const { playback } = this;
    const { timeline, rate } = playback;
    const now = performance.now();
    this.stop();
    this.#sharpen(timeline.camera.at(playback.timeAt(now)));
    for (; this.#reached < playback.timeAt(now) + AHEAD_MS * rate; this.#reached += SAMPLE_MS * rate)
      this.surface.foresee(this.#reached < timeline.length ? timeline.sceneAt(this.#reached) : this.resting);
    if (!playback.haltedAt(now)) this.#timer = window.setTimeout(this.goOn, SAMPLE_MS);
  };

  stop(): void {
    clearTimeout(this.#timer);
  }
}
