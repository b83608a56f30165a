// What one action looks and sounds like: a channel for each thing that can change, and cues for the sounds.

import type { Cue } from "../platform/cues.js";
import type { DieView } from "./art/die.js";
import { aim, type Shot, shotOf } from "./camera.js";
import type { Track } from "./layout/track.js";
import { Channel, type Span } from "./motion/channel.js";
import type { PonyView, Scene } from "./scene.js";

export type { Cue };

/** For what a scene shows only now and then. */
const passing = <T>(): Channel<T | undefined> => new Channel<T | undefined>(undefined);

export class Timeline {
  /** In milliseconds. */
  length = 0;
  readonly cues: { time: number; cue: Cue }[] = [];

  readonly ponies: Channel<PonyView>[];
  readonly rails: Channel<number>[];
  readonly faults: Channel<number>[];
  readonly score: Channel<number>;
  readonly dice: Channel<DieView[]>;
  readonly pony: Channel<number>;
  readonly waiting = new Channel(false);
  /** Without a shot, the camera follows the pony in play. */
  readonly shot = passing<Shot>();
  readonly zoom = new Channel(1);
  readonly points = passing<Scene["points"]>();
  readonly counted = passing<Scene["counted"]>();
  readonly shortfall = passing<Scene["shortfall"]>();
  readonly fallen = passing<Scene["fallen"]>();
  readonly marked = passing<Scene["marked"]>();
  readonly target = passing<Scene["target"]>();
  readonly flyer = passing<Scene["flyer"]>();
  readonly confetti = passing<Scene["confetti"]>();

  readonly #rider: number;

  constructor(opening: Scene) {
    this.ponies = opening.ponies.map((pony) => new Channel(pony));
    this.rails = opening.rails.map((level) => new Channel(level));
    this.faults = opening.faults.map((faults) => new Channel(faults));
    this.score = new Channel(opening.score);
    this.dice = new Channel(opening.dice);
    this.pony = new Channel(opening.pony);
    this.#rider = opening.rider;
  }

  /** Makes the timeline longer by a span, which any number of channels can use. `cue` sounds as it starts. */
  extend(ms: number, cue?: Cue): Span {
    const start = this.length;
    if (cue) this.cues.push({ time: start, cue });
    this.length += ms;
    return { start, ms };
  }

  sceneAt(time: number, track?: Track): Scene {
    const now = <T>(channel: Channel<T>): T => channel.at(time);
    const ponies = this.ponies.map(now);
    const pony = now(this.pony);
    return {
      ponies,
      pony,
      rider: this.#rider,
      rails: this.rails.map(now),
      faults: this.faults.map(now),
      camera: aim(track, now(this.shot) ?? shotOf(ponies[pony].at), now(this.zoom)),
      score: now(this.score),
      dice: now(this.dice),
      waiting: now(this.waiting),
      points: now(this.points),
      counted: now(this.counted),
      shortfall: now(this.shortfall),
      fallen: now(this.fallen),
      marked: now(this.marked),
      target: now(this.target),
      flyer: now(this.flyer),
      confetti: now(this.confetti),
    };
  }
}
