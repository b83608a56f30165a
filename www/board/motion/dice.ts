// What the dice do in one action.

import type { Cue } from "../../platform/cues.js";
import { BOUNCES } from "../art/die.js";
import type { Landing } from "../camera.js";
import { clamp } from "../maths.js";
import type { Scene, Throw } from "../scene.js";
import type { Timeline } from "../timeline.js";
import type { Span } from "./channel.js";
import type { EventOf } from "./showing.js";

/** The share of a throw in which the dice still move. For the rest they lie, to be read. */
const TUMBLING = 0.8;

export class Dice {
  constructor(
    readonly timeline: Timeline,
    readonly calm: boolean,
    readonly landing: Landing,
  ) {}

  /** A real die has been thrown already, so its picture only appears. */
  throw({ faces, byHand }: EventOf<"roll">, ms: number): Span {
    const { timeline } = this;
    const tumbles = !this.calm && !byHand;
    const span = timeline.extend(byHand ? 560 : ms, tumbles ? "throw" : "bounce");
    if (tumbles) for (const t of BOUNCES) timeline.sound(span.start + t * TUMBLING * ms, "bounce");
    const lying = { ...this.landing, faces, thrown: 1, gone: 0 };
    timeline.dice.play(span, (t) => (tumbles ? { ...lying, thrown: clamp(t / TUMBLING) } : lying));
    return span;
  }

  /** They vanish as `span` begins, and are at `landing` as it ends. */
  spiritTo(landing: Landing, span: Span): void {
    this.#change(span, (t) => ({ ...(t > 0.5 && landing), gone: this.calm ? 0 : clamp(Math.min(t, 1 - t) * 7) }));
  }

  /** Beside whatever is added next. */
  vanish(ms: number): void {
    const span = this.timeline.meanwhile(ms);
    if (!this.calm && !this.timeline.dice.at(span.start)?.gone) this.#change(span, (gone) => ({ gone }));
  }

  /** They vanish, and are back in the hand. */
  pickUp(ms: number): void {
    this.vanish(ms);
    this.timeline.dice.set(this.timeline.length + ms, undefined);
  }

  /** The horseshoe flies from the die. */
  send(to: NonNullable<Scene["token"]>["to"], ms: number, cue: Cue): void {
    this.timeline.token.briefly(this.timeline.extend(ms, cue), (t) => ({ to, t: this.calm ? 1 : t }));
  }

  #change(span: Span, curve: (t: number) => Partial<Throw>): void {
    const dice = this.timeline.dice.at(span.start);
    if (dice) this.timeline.dice.play(span, (t) => ({ ...dice, ...curve(t) }));
  }
}
