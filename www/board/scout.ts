// Goes ahead of a playback, so that what its frames will need is ready for them.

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

  /** It sets out at once. `resting` is the scene that follows the playback. */
  constructor(
    readonly surface: Surface,
    readonly playback: Playback,
    readonly resting: Scene,
  ) {
    this.lookAhead();
    this.goOn();
  }

  /** The ground is painted for the whole action at once. */
  lookAhead(): void {
    const { length, camera } = this.playback.timeline;
    this.surface.lookAhead(range(Math.ceil(length / SAMPLE_MS) + 1).map((step) => camera.at(step * SAMPLE_MS).to));
  }

  /** The bitmaps are asked for a few at a time, between frames, until the playback halts. */
  readonly goOn = (): void => {
    const { playback } = this;
    const { timeline, rate } = playback;
    const now = performance.now();
    this.stop();
    for (; this.#reached < playback.timeAt(now) + AHEAD_MS * rate; this.#reached += SAMPLE_MS * rate)
      this.surface.foresee(this.#reached < timeline.length ? timeline.sceneAt(this.#reached) : this.resting);
    if (!playback.haltedAt(now)) this.#timer = window.setTimeout(this.goOn, SAMPLE_MS);
  };

  stop(): void {
    clearTimeout(this.#timer);
  }
}
