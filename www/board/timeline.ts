// Turns the events of one action into beats: short spans of time, each of which shapes the scene.

import type { Event, State } from "../engine/rules.js";
import { railHeight } from "./art/hurdle.js";
import { OBSTACLE_HEIGHT } from "./art/obstacles.js";
import { blend, canter, jump, jumpHeight, refuse, rejoice, STAND } from "./art/pony-rig.js";
import { clamp, ease, hump, mix, range } from "./maths.js";
import type { PonyView, Scene, Table } from "./scene.js";

export type Cue =
  "die" | "hooves" | "count" | "jump" | "land" | "skid" | "rail" | "knock" | "glint" | "score" | "quack" | "fanfare";

export interface Beat {
  ms: number;
  cue?: Cue;
  /** While it lasts, with `t` from 0 to 1. */
  during?(scene: Scene, t: number): void;
  /** What stays once it is over. */
  after?(scene: Scene): void;
}

/** A point takes this long, so that a child can count along. */
const POINT_MS = 330;

/** The scene `elapsed` into the beats. */
export function applyBeats(scene: Scene, beats: Beat[], elapsed: number): Scene {
  let left = elapsed;
  for (const beat of beats) {
    if (left < beat.ms) {
      beat.during?.(scene, left / beat.ms);
      break;
    }
    beat.after?.(scene);
    left -= beat.ms;
  }
  return scene;
}

export const lengthOf = (beats: Beat[]): number => beats.reduce((sum, beat) => sum + beat.ms, 0);

class Script {
  readonly beats: Beat[] = [];

  constructor(
    readonly table: Table,
    readonly rider: number,
    /** With reduced motion, things fade instead of travel. */
    readonly calm: boolean,
  ) {}

  add(ms: number, cue: Cue | undefined, during: Beat["during"], after?: Beat["after"]): void {
    this.beats.push({ ms, cue, during, after });
  }

  /** A change that takes no time. */
  set(after: Beat["after"]): void {
    this.add(0, undefined, undefined, after);
  }

  /** The pony's own movement, which reduced motion leaves out. */
  gesture(ms: number, cue: Cue | undefined, act: (pony: PonyView, t: number) => void): void {
    this.add(ms, cue, (scene, t) => this.calm || act(scene.ponies[this.rider], t));
  }

  travel(ms: number, cue: Cue, from: number, to: number, move: (pony: PonyView, t: number) => void): void {
    const during = (scene: Scene, t: number): void => {
      const pony = scene.ponies[this.rider];
      if (this.calm) Object.assign(pony, { at: t < 0.5 ? from : to, opacity: Math.abs(1 - 2 * t) });
      else move(pony, t);
    };
    this.add(ms, cue, during, (scene) => Object.assign(scene.ponies[this.rider], { at: to }));
  }

  /** One stride a space. It eases out of a halt and into one, but not between strides. */
  stride(from: number, to: number, starts: boolean, stops: boolean, ms = POINT_MS): void {
    this.travel(ms, "hooves", from, to, (pony, t) => {
      const pace = Math.min(starts ? t * 4 : 1, stops ? (1 - t) * 4 : 1, 1);
      Object.assign(pony, { at: mix(from, to, t), pose: blend(STAND, canter(t), pace), stride: t, turned: to < from });
    });
  }

  run(from: number, to: number, ms: number): void {
    const [count, way] = [Math.abs(to - from), Math.sign(to - from)];
    if (this.calm && count) this.stride(from, to, true, true);
    else
      for (const step of range(count))
        this.stride(from + step * way, from + (step + 1) * way, step === 0, step === count - 1, ms);
  }

  leap(from: number, to: number, height: number, ms = 720): void {
    this.travel(ms, "jump", from, to, (pony, t) => {
      Object.assign(pony, { at: mix(from, to, mix(t, ease(t), 0.6)), pose: jump(t), lift: jumpHeight(t) * height });
    });
    this.add(0, "land", undefined);
  }

  points(points: number | undefined): void {
    this.set((scene) => Object.assign(scene, { points }));
  }

  /** Counts points up the standard, one level at a time. */
  count(hurdle: number, levels: number, points: number): void {
    for (const level of range(levels)) {
      this.set((scene) => Object.assign(scene, { points: points - level - 1, counted: { hurdle, levels: level + 1 } }));
      this.gesture(POINT_MS, "count", (pony, t) =>
        Object.assign(pony, { pose: blend(STAND, jump(0.1), hump(t) * 0.5) }),
      );
    }
  }

  fly(value: number, to: number | "team", cue: Cue, after: Beat["after"]): void {
    this.add(750, cue, (scene, t) => Object.assign(scene, { flyer: { value, to, t: this.calm ? 0.25 : t } }), after);
  }

  slide(hurdle: number, level: number): void {
    const during = (scene: Scene, t: number): void => {
      scene.marked = hurdle;
      scene.focus = this.calm
        ? null
        : {
            from: scene.ponies[this.rider].at,
            to: this.table.course.hurdles[hurdle] + 0.5,
            t: ease(clamp(hump(t) * 2)),
          };
      scene.rails[hurdle] = mix(scene.rails[hurdle], level, this.calm ? 1 : ease(clamp(t * 1.6 - 0.3)));
    };
    this.add(700, "rail", during, (scene) => scene.rails.splice(hurdle, 1, level));
  }

  tip(from: number, to: number, ms: number): void {
    const tip = (scene: Scene, t: number): void => {
      scene.dice[0].tipped = mix(from, to, this.calm ? 1 : ease(clamp(t * 1.5)));
    };
    this.add(ms, undefined, tip, (scene) => tip(scene, 1));
  }

  /** Steeple Chase: a stride a space, and one leap over each obstacle on the way. */
  gallop(from: number, to: number, points: number): void {
    const { hurdles } = this.table.course;
    for (let at = from; at < to; ) {
      const next = hurdles.includes(at + 1) ? at + 3 : at + 1;
      this.points(points - (at - from));
      if (next > at + 1) this.leap(at, next, OBSTACLE_HEIGHT, POINT_MS * 3);
      else this.stride(at, next, at === from, next === to, points > 6 ? 250 : POINT_MS);
      at = next;
    }
  }
}

/** The beats that lead from the state before an action to `after`. */
export function beatsOf(table: Table, before: State, events: Event[], after: State, calm: boolean): Beat[] {
  const script = new Script(table, before.rider, calm);
  let pips = 0;
  script.set((scene) => Object.assign(scene, { waiting: false, focus: null }));
  events.forEach((event, index) => {
    switch (event.type) {
      case "roll": {
        const { faces, purpose, byHand } = event;
        const brisk = purpose === "opening" || byHand;
        const show = (scene: Scene, thrown: number): void => {
          scene.dice = faces.map((face) => ({ face, thrown: calm || byHand ? 1 : thrown, tipped: 0 }));
          scene.waiting = true;
        };
        script.add(
          brisk ? 420 : 850,
          "die",
          (scene, t) => show(scene, clamp(t * 1.3)),
          (scene) => {
            show(scene, 1);
            scene.waiting = purpose === "opening";
          },
        );
        pips = faces.reduce<number>((sum, face) => sum + (face === "horseshoe" ? 0 : face), 0);
        if (purpose === "move" && pips) script.points(pips);
        break;
      }
      case "start":
        script.gesture(700, "glint", (pony, t) =>
          Object.assign(pony, { glint: t, pose: blend(STAND, rejoice(t), 0.5) }),
        );
        script.add(0, "quack", undefined);
        break;
      case "step":
        script.stride(event.to - 1, event.to, events[index - 1].type !== "step", events[index + 1]?.type !== "step");
        script.points(event.left);
        break;
      case "jump":
        script.count(event.hurdle, event.level, event.left + event.level + 1);
        script.leap(event.to - 1, event.to, railHeight(event.level) + 8);
        script.set((scene) => Object.assign(scene, { points: event.left, counted: undefined }));
        break;
      case "blocked":
        script.set((scene) => Object.assign(scene, { points: undefined, shortfall: event }));
        script.gesture(1300, "skid", (pony, t) =>
          Object.assign(pony, { pose: refuse(t), stride: t < 0.3 ? t * 3 : undefined }),
        );
        script.set((scene) => Object.assign(scene, { shortfall: undefined }));
        break;
      case "leap":
        script.gesture(500, "glint", (pony, t) =>
          Object.assign(pony, { glint: t, pose: blend(STAND, jump(0.1), hump(t)) }),
        );
        script.run(event.from, event.to - 1, Math.min(170, 1700 / (event.to - event.from)));
        script.leap(event.to - 1, event.to, railHeight(event.level) + 48, 850);
        break;
      case "lost-turn":
      case "wait":
        script.gesture(650, undefined, (pony, t) => Object.assign(pony, { pose: { ...STAND, neck: hump(t) * 0.55 } }));
        break;
      case "score":
        script.fly(event.points, "team", "score", (scene) => Object.assign(scene, { score: event.total }));
        break;
      case "underside":
        script.points(undefined);
        script.tip(0, 1, 750);
        break;
      case "reset":
      case "set-rail":
        script.slide(event.hurdle, event.level);
        break;
      case "attempt":
        attempt(script, event);
        break;
      case "faults":
        script.fly(event.faults, event.rider, "count", (scene) => scene.faults.splice(event.rider, 1, event.total));
        break;
      case "gallop":
        script.gallop(event.from, event.to, pips);
        break;
      case "refuse": {
        const brink = table.course.hurdles[event.hurdle] - 1;
        script.set((scene) => Object.assign(scene, { target: event.target }));
        script.gallop(event.from, brink, pips);
        script.points(event.target - brink);
        script.gesture(1100, "skid", (pony, t) => Object.assign(pony, { pose: refuse(t) }));
        script.set((scene) => Object.assign(scene, { points: undefined, target: undefined }));
        if (brink > event.from)
          script.travel(200 + (brink - event.from) * 130, "hooves", brink, event.from, (pony, t) => {
            Object.assign(pony, {
              at: mix(brink, event.from, ease(t)),
              pose: blend(STAND, canter(t * (brink - event.from + 1) * 0.6), clamp(hump(t) * 2)),
              turned: true,
            });
          });
        break;
      }
      case "home":
        script.points(undefined);
        if (after.phase !== "over")
          script.gesture(800, "score", (pony, t) => Object.assign(pony, { pose: rejoice(t) }));
        break;
      case "jump-off":
        script.add(900, "glint", (scene, t) => {
          for (const seat of event.riders)
            Object.assign(scene.ponies[seat], {
              opacity: Math.abs(1 - 2 * t),
              at: t < 0.5 ? table.course.finish : event.from,
            });
          scene.rails = scene.rails.map((level, hurdle) => mix(level, after.rails?.[hurdle] ?? level, calm ? 1 : t));
        });
        break;
      case "finish":
        script.add(2200, "fanfare", (scene, t) => {
          scene.confetti = calm ? undefined : t;
          for (const seat of event.winners)
            Object.assign(
              scene.ponies[seat],
              calm ? { rosette: 1 } : { pose: rejoice((t * 2) % 1), rosette: ease(clamp(t * 5)) },
            );
        });
        break;
    }
  });
  if (events.some((event) => event.type === "reset") && after.phase !== "over") script.tip(1, 0, 300);
  return script.beats;
}

function attempt(script: Script, { hurdle, level, to, cleared }: Extract<Event, { type: "attempt" }>): void {
  script.leap(to - 1, to, railHeight(level) + (cleared ? 10 : -18));
  if (cleared) {
    script.gesture(450, "score", (pony, t) => Object.assign(pony, { glint: t }));
    return;
  }
  const fall = (scene: Scene, t: number): void => {
    scene.fallen = { hurdle, t: script.calm ? 1 : clamp(t) };
  };
  // The rail starts to drop as the hooves pass over it.
  const leap = script.beats[script.beats.length - 2];
  const fly = leap.during;
  leap.during = (scene, t) => {
    fly?.(scene, t);
    if (t > 0.5) fall(scene, t - 0.5);
  };
  script.add(
    550,
    "knock",
    (scene, t) => fall(scene, 0.5 + t),
    (scene) => fall(scene, 1),
  );
}

/** The camera's move to the next rider. */
export function panBeat(from: number, to: number): Beat {
  return {
    ms: 450,
    during: (scene, t) => Object.assign(scene, { points: undefined, focus: { from, to, t: ease(t) } }),
  };
}
