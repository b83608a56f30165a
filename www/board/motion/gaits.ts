// The ways in which the pony in play gets along. Each is added to the end of a timeline.

import { fly, gathered } from "../art/acts/riding.js";
import { blend, canter, jump, jumpHeight, type Pose, STAND } from "../art/pony-rig.js";
import { clamp, ease, hump, mix } from "../maths.js";
import type { PonyView } from "../scene.js";
import type { Timeline } from "../timeline.js";
import type { Curve, Span } from "./channel.js";
import { flightAt, nearnessAt } from "./flight.js";
import type { Bearing, Moves } from "./moves.js";

export class Gaits {
  constructor(
    readonly timeline: Timeline,
    readonly moves: Moves,
  ) {}

  /** Bounces on the spot, and stays crouched a little lower. */
  gather(effort: number, ms: number): void {
    if (!this.moves.calm)
      this.moves.move(this.timeline.meanwhile(ms), (t) => ({ pose: { ...gathered(effort), hop: 12 * hump(t) } }));
    this.timeline.extend(ms);
  }

  /** One stride. It eases into a halt only if it `stops`. */
  stride(to: number, ms: number, stops: boolean): void {
    const from = this.moves.pony.at;
    this.timeline.sound(this.timeline.length, "hooves");
    this.#travel(ms, to, (t) => ({
      at: mix(from, to, t),
      pose: blend(canter(t), STAND, stops ? clamp(t * 3 - 2) : 0),
      stride: t < 1 ? t : undefined,
    }));
  }

  /** It is quick off the ground, and hangs at the top. From there on it may wear the faces of `mishap`. */
  leap(to: number, height: number, ms: number, mishap?: Pose): Span {
    const from = this.moves.pony.at;
    const span = this.#travel(ms, to, (time) => {
      const t = time + 0.085 * Math.sin(time * Math.PI * 2);
      return {
        at: mix(from, to, ease(clamp(t * 1.2 - 0.1))),
        pose: mishap && t > 0.4 ? { ...jump(t), face: mishap.face, riderFace: mishap.riderFace } : jump(t),
        lift: jumpHeight(t) * height,
      };
    });
    this.timeline.sound(span.start + ms * 0.08, "jump");
    this.timeline.sound(span.start + ms * 0.88, "land");
    return span;
  }

  /** It `looms` only where the camera follows it up, or it would outgrow the picture. */
  soar(to: number, ms: number, looms: boolean): Span {
    const from = this.moves.pony.at;
    const span = this.#travel(ms, to, (t) => {
      const { at, lift } = flightAt(from, to, t);
      return { at, lift, nearness: looms ? nearnessAt(lift) : 1, pose: fly(t), glint: (t * 3) % 1 };
    });
    this.timeline.sound(span.start + ms * 0.88, "land");
    return span;
  }

  trotBack(to: number): void {
    const from = this.moves.pony.at;
    this.timeline.sound(this.timeline.length, "hooves");
    this.#travel(380 + (from - to) * 130, to, (t) => ({
      at: mix(from, to, ease(t)),
      pose: blend(STAND, canter(t * (from - to + 1) * 0.6), clamp(hump(t) * 2)),
      turned: t < 1,
    }));
  }

  #travel(ms: number, to: number, bearing: Bearing): Span {
    const span = this.timeline.meanwhile(ms);
    if (this.moves.calm) this.moves.channel.play(span, fadeTo(this.moves.pony, to));
    else this.moves.move(span, bearing);
    return this.timeline.extend(ms);
  }
}

/** Fades out where it is, and in again at `to`. */
export function fadeTo(pony: PonyView, to: number): Curve<PonyView> {
  return (t) => ({ ...pony, at: t < 0.5 ? pony.at : to, opacity: Math.abs(1 - 2 * t) });
}
