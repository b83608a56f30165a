// Says how each event of an action is shown.

import type { Event, Face, State } from "../../engine/rules.js";
import { railHeight } from "../art/hurdle.js";
import { OBSTACLE_HEIGHT } from "../art/obstacles.js";
import { blend, jump, refuse, rejoice, STAND } from "../art/pony-rig.js";
import { shotOf } from "../camera.js";
import { clamp, ease, hump, mix, range, total } from "../maths.js";
import { stillScene, type Table } from "../scene.js";
import { type Cue, Timeline } from "../timeline.js";
import type { Channel } from "./channel.js";
import { fadeTo, Moves, POINT_MS } from "./moves.js";

type EventOf<Type> = Extract<Event, { type: Type }>;

/** An action, and how it is to be shown. */
interface Showing {
  table: Table;
  before: State;
  /** As the dice lay before it. */
  faces: Face[];
  events: Event[];
  after: State;
  /** With reduced motion. */
  calm: boolean;
  /** Whether the camera sees only a part of the course. */
  follows: boolean;
}

export function timelineOf(showing: Showing): Timeline {
  const { before, faces, events, after, calm, follows } = showing;
  const dice = faces.map((face) => ({ face, thrown: 1, tipped: 0 }));
  const script = new Script(new Timeline(stillScene(before, dice)), showing);
  const has = (type: Event["type"]): boolean => events.some((event) => event.type === type);
  for (const [index, event] of events.entries()) script.show(event, events[index - 1], events[index + 1]);
  if (has("reset") && after.phase !== "over") script.tipDie(1, 0, 300);
  if (follows && !calm && after.rider !== before.rider && !has("jump-off")) script.panTo(after.positions[after.rider]);
  return script.timeline;
}

class Script {
  readonly #moves: Moves;
  readonly #calm: boolean;
  /** What the dice showed. */
  #pips = 0;

  constructor(
    readonly timeline: Timeline,
    readonly showing: Showing,
  ) {
    this.#calm = showing.calm;
    this.#moves = new Moves(timeline, showing.calm);
  }

  show(event: Event, previous: Event | undefined, next: Event | undefined): void {
    const { timeline } = this;
    const moves = this.#moves;
    switch (event.type) {
      case "roll":
        this.#roll(event);
        break;
      case "start":
        moves.gesture(700, "glint", (t) => ({ glint: t, pose: blend(STAND, rejoice(t), 0.5) }));
        timeline.extend(0, "quack");
        break;
      case "step":
        moves.stride(event.to, { starts: previous?.type !== "step", stops: next?.type !== "step" });
        this.#set(timeline.points, event.left);
        break;
      case "jump":
        this.#jump(event);
        break;
      case "blocked":
        this.#set(timeline.points, undefined);
        timeline.shortfall.briefly(
          moves.gesture(1300, "skid", (t) => ({ pose: refuse(t), stride: t < 0.3 ? t * 3 : undefined })),
          () => event,
        );
        break;
      case "leap":
        moves.gesture(500, "glint", (t) => ({ glint: t, pose: blend(STAND, jump(0.1), hump(t)) }));
        moves.run(event.to - 1, Math.min(170, 1700 / (event.to - event.from)));
        moves.leap(event.to, railHeight(event.level) + 48, 850);
        break;
      case "lost-turn":
      case "wait":
        moves.gesture(650, undefined, (t) => ({ pose: { ...STAND, neck: hump(t) * 0.55 } }));
        break;
      case "score":
        this.#fly(event.points, "team", "score");
        this.#set(timeline.score, event.total);
        break;
      case "faults":
        this.#fly(event.faults, event.rider, "count");
        this.#set(timeline.faults[event.rider], event.total);
        break;
      case "underside":
        this.#set(timeline.points, undefined);
        this.tipDie(0, 1, 750);
        break;
      case "reset":
      case "set-rail":
        this.#slideRail(event.hurdle, event.level);
        break;
      case "attempt":
        this.#attempt(event);
        break;
      case "gallop":
        this.#gallop(event.to);
        break;
      case "refuse":
        this.#refuse(event);
        break;
      case "home":
        this.#set(timeline.points, undefined);
        if (this.showing.after.phase !== "over") moves.gesture(800, "score", (t) => ({ pose: rejoice(t) }));
        break;
      case "jump-off":
        this.#jumpOff(event);
        break;
      case "finish":
        this.#finish(event);
        break;
      default:
        event satisfies never;
    }
  }

  tipDie(from: number, to: number, ms: number): void {
    const { timeline } = this;
    const [die, ...others] = timeline.dice.at(timeline.length);
    timeline.dice.play(timeline.extend(ms), (t) => [
      { ...die, tipped: mix(from, to, this.#calm ? 1 : ease(clamp(t * 1.5))) },
      ...others,
    ]);
  }

  panTo(to: number): void {
    const { timeline } = this;
    const from = this.#moves.pony.at;
    this.#set(timeline.points, undefined);
    timeline.shot.play(timeline.extend(450), (t) => ({ from, to, t: ease(t) }));
  }

  /** A change that takes no time, after all that has gone before. */
  #set<T>(channel: Channel<T>, value: T): void {
    channel.set(this.timeline.length, value);
  }

  #roll({ faces, purpose, byHand }: EventOf<"roll">): void {
    const { timeline } = this;
    this.#set(timeline.waiting, true);
    timeline.dice.play(timeline.extend(purpose === "opening" || byHand ? 420 : 850, "throw"), (t) =>
      faces.map((face) => ({ face, thrown: this.#calm || byHand ? 1 : clamp(t * 1.3), tipped: 0 })),
    );
    this.#set(timeline.waiting, purpose === "opening");
    this.#pips = total(faces.filter((face) => typeof face === "number"));
    if (purpose === "move" && this.#pips) this.#set(timeline.points, this.#pips);
  }

  /** Counts points up the standard, one level at a time, and then goes over. */
  #jump({ hurdle, level, to, left }: EventOf<"jump">): void {
    const { points, counted } = this.timeline;
    for (const done of range(level)) {
      this.#set(points, left + level - done);
      this.#set(counted, { hurdle, levels: done + 1 });
      this.#moves.gesture(POINT_MS, "count", (t) => ({ pose: blend(STAND, jump(0.1), hump(t) * 0.5) }));
    }
    this.#moves.leap(to, railHeight(level) + 8);
    this.#set(points, left);
    this.#set(counted, undefined);
  }

  #fly(value: number, to: number | "team", cue: Cue): void {
    const { timeline } = this;
    timeline.flyer.briefly(timeline.extend(750, cue), (t) => ({ value, to, t: this.#calm ? 0.25 : t }));
  }

  #slideRail(hurdle: number, level: number): void {
    const { timeline } = this;
    const span = timeline.extend(700, "rail");
    const rail = timeline.rails[hurdle];
    const was = rail.at(span.start);
    rail.play(span, (t) => mix(was, level, this.#calm ? 1 : ease(clamp(t * 1.6 - 0.3))));
    timeline.marked.briefly(span, () => hurdle);
    const [from, to] = [this.#moves.pony.at, this.showing.table.course.hurdles[hurdle] + 0.5];
    if (!this.#calm) timeline.shot.briefly(span, (t) => ({ from, to, t: ease(clamp(hump(t) * 2)) }));
  }

  #attempt({ hurdle, level, to, cleared }: EventOf<"attempt">): void {
    const { timeline } = this;
    const leap = this.#moves.leap(to, railHeight(level) + (cleared ? 10 : -18));
    if (cleared) {
      this.#moves.gesture(450, "score", (t) => ({ glint: t }));
      return;
    }
    // The rail starts to drop as the hooves pass over it.
    const falling = { start: leap.start + leap.ms / 2, ms: leap.ms / 2 + 275 };
    timeline.fallen.play(falling, (t) => ({ hurdle, t: this.#calm ? 1 : t }));
    timeline.extend(550, "knock");
  }

  /** A stride a space, and one leap over each obstacle on the way. */
  #gallop(to: number): void {
    const moves = this.#moves;
    const { course, obstacleSpaces } = this.showing.table;
    const from = moves.pony.at;
    for (let at = from; at < to; at = moves.pony.at) {
      this.#set(this.timeline.points, this.#pips - (at - from));
      const spaces = course.hurdles.includes(at + 1) ? obstacleSpaces + 1 : 1;
      if (spaces > 1) moves.leap(at + spaces, OBSTACLE_HEIGHT, POINT_MS * spaces);
      else moves.stride(at + 1, { starts: at === from, stops: at + 1 === to }, this.#pips > 6 ? 250 : POINT_MS);
    }
  }

  #refuse({ hurdle, from, target }: EventOf<"refuse">): void {
    const { timeline } = this;
    const brink = this.showing.table.course.hurdles[hurdle] - 1;
    this.#set(timeline.target, target);
    this.#gallop(brink);
    this.#set(timeline.points, target - brink);
    this.#moves.gesture(1100, "skid", (t) => ({ pose: refuse(t) }));
    this.#set(timeline.points, undefined);
    this.#set(timeline.target, undefined);
    this.#moves.trotBack(from);
  }

  #jumpOff({ riders, from }: EventOf<"jump-off">): void {
    const { timeline } = this;
    const { rails = [], faults = [] } = this.showing.after;
    const span = timeline.extend(900, "glint");
    const unseen = span.start + span.ms / 2;
    for (const seat of riders) {
      timeline.ponies[seat].play(span, fadeTo(timeline.ponies[seat].at(span.start), from));
      timeline.faults[seat].set(unseen, faults[seat]);
    }
    timeline.rails.forEach((rail, hurdle) => {
      const was = rail.at(span.start);
      rail.play(span, (t) => mix(was, rails[hurdle], this.#calm ? 1 : t));
    });
    timeline.shot.set(unseen, shotOf(from));
  }

  #finish({ winners }: EventOf<"finish">): void {
    const { timeline } = this;
    const span = timeline.extend(2200, "cheer");
    if (!this.#calm) timeline.confetti.briefly(span, (t) => t);
    for (const seat of winners) {
      const pony = timeline.ponies[seat].at(span.start);
      timeline.ponies[seat].play(span, (t) =>
        this.#calm ? { ...pony, rosette: 1 } : { ...pony, pose: rejoice((t * 2) % 1), rosette: ease(clamp(t * 5)) },
      );
    }
  }
}
