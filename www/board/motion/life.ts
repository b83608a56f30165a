// What stirs by itself or at a poke, whatever the game is doing. It all dies away, so that nothing is drawn at rest.

import type { Act } from "../art/acts/act.js";
import { GRAZE, PAW } from "../art/acts/resting.js";
import { trickAfter } from "../art/trick.js";
import type { Prop } from "../layout/scenery.js";
import { clamp, type Point } from "../maths.js";
import { inMood, type PonyView, type Scene } from "../scene.js";
import { STILL, type Stirring } from "../sprites/sprite.js";
import type { Sounding } from "../timeline.js";

/** All is still this long after the last move or poke. */
const SETTLE_MS = 6500;
const SWAY_STEP_MS = 50;
const BLINK = { every: 2900, ms: 130 };

interface Answer {
  began: number;
  ms: number;
}

export class Life {
  #woken = 0;
  #lastStir = Number.NEGATIVE_INFINITY;
  #lastFrame = 0;
  /** How long the breeze has blown. */
  #breeze = 0;
  #pokes = 0;
  readonly #tricks = new Map<number, Answer & { act: Act }>();
  readonly #props = new Map<Prop, Answer>();
  readonly #hurdles = new Map<number, Answer>();
  readonly #grass = new Map<Point, Answer>();
  readonly #cues = new Set<Sounding>();
  readonly #answers = [this.#tricks, this.#props, this.#hurdles, this.#grass, this.#cues];

  isAwake(now: number): boolean {
    return now < this.#lastStir + SETTLE_MS || this.#answers.some(({ size }) => size > 0);
  }

  wake(now: number): void {
    if (now >= this.#lastStir + SETTLE_MS) this.#woken = now;
    this.#lastStir = now;
  }

  /** As if nothing had ever stirred. */
  still(): void {
    this.#lastStir = Number.NEGATIVE_INFINITY;
    for (const answers of this.#answers) answers.clear();
  }

  /** Says whether it begins a trick, with its sounds. One that is `busy` only sheds hearts. */
  pokePony(now: number, pony: number, busy: boolean): boolean {
    if (underWay(this.#tricks, now).has(pony)) return false;
    const act = trickAfter(this.#pokes++);
    this.#tricks.set(pony, { began: now, ms: act.ms, act });
    if (!busy) for (const [t, cue] of act.cues ?? []) this.#cues.add({ time: now + t * act.ms, cue, step: pony });
    return !busy;
  }

  /** The sounds of tricks that have come due since it was last asked. */
  dueCues(now: number): Sounding[] {
    return [...this.#cues].filter((sounding) => sounding.time <= now && this.#cues.delete(sounding));
  }

  stirProp(now: number, prop: Prop, ms: number): void {
    if (!underWay(this.#props, now).has(prop)) this.#props.set(prop, { began: now, ms });
  }

  pokeHurdle(now: number, hurdle: number): void {
    this.#hurdles.set(hurdle, { began: now, ms: 600 });
  }

  pokeGrass(now: number, place: Point): void {
    this.#grass.set(place, { began: now, ms: 1500 });
  }

  /** With `calm`, the scenery answers by sound alone. While an action is `running` the breeze holds, and the frame is the pony's. */
  stirring(now: number, calm: boolean, running: boolean): Stirring {
    if (!running) this.#breeze += Math.min(SWAY_STEP_MS, now - this.#lastFrame);
    this.#lastFrame = now;
    const stirring: Stirring = {
      stirred: underWay(this.#props, now),
      knocked: underWay(this.#hurdles, now),
      tickled: underWay(this.#grass, now),
      sway: (period, phase) => this.#sway(now, period, phase),
    };
    return calm ? STILL : stirring;
  }

  /** From -1 to 1. Each thing moves in small steps, out of step with the others, so that a frame repaints few of them. */
  #sway(now: number, period: number, phase: number): number {
    if (now >= this.#lastStir + SETTLE_MS) return 0;
    const time = this.#breeze - ((this.#breeze + Math.abs(phase) * 17) % SWAY_STEP_MS);
    const strength = clamp(Math.min((now - this.#woken) / 400, (this.#lastStir + SETTLE_MS - now) / 2000));
    return strength * Math.sin(time / period + phase);
  }

  /** The ponies of a scene, with what they do of their own accord. With `calm`, only their faces change. */
  ponies(now: number, { ponies, pony: inPlay, mate, waiting }: Scene, calm: boolean): PonyView[] {
    const tricks = underWay(this.#tricks, now);
    const idle = now - this.#lastStir;
    return ponies.map((view, pony) => {
      const trick = this.#tricks.get(pony);
      const t = tricks.get(pony);
      const doing = (act: Act, t: number): PonyView => ({ ...view, mood: undefined, pose: act.pose(t) });
      if (trick && t !== undefined) {
        if (!view.mood) return { ...view, hearts: t };
        return calm ? inMood(view.at, "proud") : { ...doing(trick.act, t), hearts: t };
      }
      if (calm || idle === Number.POSITIVE_INFINITY || !(view.mood === "calm" || view.mood === "eager")) return view;
      const waits = pony !== inPlay && pony !== mate;
      const [act, after] = waits ? [GRAZE, 1300 + pony * 600] : [PAW, 1500];
      if (idle > after && idle < after + act.ms) return doing(act, (idle - after) / act.ms);
      if (!waits) return view;
      if (idle >= SETTLE_MS - pony * 150) return inMood(view.at, "sleepy");
      return waiting && (now + pony * 770) % BLINK.every < BLINK.ms ? inMood(view.at, "blinking") : view;
    });
  }
}

/** Forgets the answers that are over. */
function underWay<Thing>(answers: Map<Thing, Answer>, now: number): Map<Thing, number> {
  const shares = new Map<Thing, number>();
  for (const [thing, { began, ms }] of answers) {
    if (now < began + ms) shares.set(thing, (now - began) / ms);
    else answers.delete(thing);
  }
  return shares;
}
