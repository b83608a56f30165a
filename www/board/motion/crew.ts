// All that has a part in one action: the pony, the dice and the camera, on one timeline.

import type { Landing } from "../camera.js";
import { inMood, restingLineup, restingShot, stillScene } from "../scene.js";
import { Timeline } from "../timeline.js";
import { Dice } from "./dice.js";
import { Director } from "./director.js";
import { Moves } from "./moves.js";
import type { EventOf, Showing } from "./showing.js";

export const CAMERA_MS = 430;
/** Ponies within this many spaces turn to watch the die. */
const ONLOOKING = 5;

export class Crew {
  readonly timeline: Timeline;
  readonly moves: Moves;
  readonly director: Director;
  readonly dice: Dice;

  constructor(
    readonly showing: Showing,
    landing: Landing,
  ) {
    const { before, opening, calm, closeUps } = showing;
    const timeline = new Timeline(opening ?? stillScene(before, closeUps));
    this.timeline = timeline;
    this.moves = new Moves(timeline, calm);
    this.director = new Director(timeline, calm);
    this.dice = new Dice(timeline, calm, landing);
  }

  roll(roll: EventOf<"roll">, ms: number): void {
    const { timeline, moves } = this;
    const { at } = moves.pony;
    moves.feel("watching");
    const thrown = this.dice.throw(roll, ms);
    timeline.ponies.forEach((pony, index) => {
      const near = Math.abs(pony.initial.at - at) < ONLOOKING;
      if (near && index !== timeline.pony.initial) pony.briefly(thrown, () => inMood(pony.initial.at, "watching"));
    });
  }

  /** Starts to pick the dice up, and to take the camera to where it will rest. */
  windDown(ms = CAMERA_MS): void {
    const { timeline } = this;
    const resting = restingShot(this.showing.after, this.showing.closeUps);
    timeline.set(timeline.trail, undefined);
    if (!this.showing.after.face) this.dice.pickUp(Math.min(ms, 300));
    this.director.moveTo(() => resting, timeline.length, ms);
  }

  close(ms = CAMERA_MS, overlap = 0): Timeline {
    const { timeline } = this;
    const { after, calm } = this.showing;
    timeline.length -= overlap;
    this.windDown(ms);
    const { pony, mate } = restingLineup(after);
    timeline.handover.play(timeline.extend(ms), (t) => ({ to: pony, mate, t: calm ? 1 : t }));
    return timeline;
  }
}
