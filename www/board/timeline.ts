// What one action looks and sounds like: a channel for each thing that can change, and cues for the sounds.

import type { Cue } from "../platform/cues.js";
import { Channel, type Span } from "./motion/channel.js";
import type { PonyView, Print, Scene } from "./scene.js";

/** A time at which the pony waits for a child who counts along. */
export interface Halt {
  time: number;
  /** What is to be tapped. */
  print: Print;
  /** The number to say. The horseshoe has none. */
  count?: number;
  jumps: boolean;
}

export interface Sounding {
  time: number;
  cue: Cue;
  step?: number;
}

export class Timeline {
  /** In milliseconds. */
  length = 0;
  /** In order of time. */
  readonly cues: Sounding[] = [];
  readonly halts: Halt[] = [];

  readonly ponies: Channel<PonyView>[];
  readonly rails: Channel<number>[];
  readonly faults: Channel<number>[];
  readonly score: Channel<number>;
  readonly pony: Channel<number>;
  readonly mate: Channel<Scene["mate"]>;
  readonly dice: Channel<Scene["dice"]>;
  readonly camera: Channel<Scene["camera"]>;
  readonly gate: Channel<Scene["gate"]>;
  readonly loose: Channel<Scene["loose"]>;
  readonly moment = passing<Scene["moment"]>();
  readonly trail = passing<Scene["trail"]>();
  readonly underside = passing<Scene["underside"]>();
  readonly token = passing<Scene["token"]>();
  readonly handover = passing<Scene["handover"]>();
  readonly way = passing<Scene["way"]>();
  readonly scoring = passing<Scene["scoring"]>();
  readonly tape = passing<Scene["tape"]>();
  readonly past = passing<Scene["past"]>();
  readonly triumph = passing<Scene["triumph"]>();
  readonly rainbow = passing<Scene["rainbow"]>();
  readonly stakes = passing<Scene["stakes"]>();
  readonly fallen = passing<Scene["fallen"]>();
  readonly marked = passing<Scene["marked"]>();
  readonly flyer = passing<Scene["flyer"]>();
  readonly confetti = passing<Scene["confetti"]>();

  readonly #rider: number;

  constructor(opening: Scene) {
    this.ponies = opening.ponies.map((pony) => new Channel(pony));
    this.rails = opening.rails.map((level) => new Channel(level));
    this.faults = opening.faults.map((faults) => new Channel(faults));
    this.score = new Channel(opening.score);
    this.pony = new Channel(opening.pony);
    this.mate = new Channel(opening.mate);
    this.dice = new Channel(opening.dice);
    this.camera = new Channel(opening.camera);
    this.gate = new Channel(opening.gate);
    this.loose = new Channel(opening.loose);
    this.#rider = opening.rider;
  }

  /** Makes the timeline longer by a span, which any number of channels can use. `cue` sounds as it starts. */
  extend(ms: number, cue?: Cue, step?: number): Span {
    const span = this.meanwhile(ms);
    if (cue) this.sound(span.start, cue, step);
    this.length += ms;
    return span;
  }

  /** A span that runs beside whatever is added next. */
  meanwhile(ms: number): Span {
    return { start: this.length, ms };
  }

  /** A change that takes no time, after all that has gone before. */
  set<T>(channel: Channel<T>, value: T): void {
    channel.set(this.length, value);
  }

  sound(time: number, cue: Cue, step?: number): void {
    this.cues.splice(this.cues.findLastIndex((earlier) => earlier.time <= time) + 1, 0, { time, cue, step });
  }

  sceneAt(time: number): Scene {
    const now = <T>(channel: Channel<T>): T => channel.at(time);
    return {
      ponies: this.ponies.map(now),
      pony: now(this.pony),
      mate: now(this.mate),
      rider: this.#rider,
      waiting: false,
      rails: this.rails.map(now),
      faults: this.faults.map(now),
      score: now(this.score),
      camera: now(this.camera),
      gate: now(this.gate),
      moment: now(this.moment),
      dice: now(this.dice),
      trail: now(this.trail),
      underside: now(this.underside),
      token: now(this.token),
      handover: now(this.handover),
      way: now(this.way),
      loose: now(this.loose),
      scoring: now(this.scoring),
      tape: now(this.tape),
      past: now(this.past),
      triumph: now(this.triumph),
      rainbow: now(this.rainbow),
      stakes: now(this.stakes),
      fallen: now(this.fallen),
      marked: now(this.marked),
      flyer: now(this.flyer),
      confetti: now(this.confetti),
    };
  }
}

/** For what a scene shows only now and then. */
function passing<T>(): Channel<T | undefined> {
  return new Channel<T | undefined>(undefined);
}
