// Says how each event of an action is shown.

import type { Event, Face } from "../../engine/rules.js";
import { REJOICE } from "../art/acts/resting.js";
import { SHRUG, WAIT } from "../art/acts/riding.js";
import { type Shot, shotOf } from "../camera.js";
import { clamp, ease, mix } from "../maths.js";
import { inMood, restingShot, type Scene, stillScene } from "../scene.js";
import { Timeline } from "../timeline.js";
import { Dice } from "./dice.js";
import { Director } from "./director.js";
import { fadeTo, Moves } from "./moves.js";
import { printsOf } from "./prints.js";
import { Ride } from "./ride.js";
import type { EventOf, Showing } from "./showing.js";

/** What is worth a close look. */
const DRAMA: Event["type"][] = ["jump", "blocked", "leap", "attempt", "wait", "refuse", "home", "lost-turn"];
const CAMERA_MS = 520;

export function timelineOf(showing: Showing): Timeline {
  const script = new Script(showing);
  const { events } = showing;
  for (const [index, event] of events.entries()) script.show(event, events[index + 1]);
  script.close();
  return script.timeline;
}

class Script {
  readonly timeline: Timeline;
  readonly #moves: Moves;
  readonly #director: Director;
  readonly #dice: Dice;
  readonly #ride: Ride;
  /** All of the action, but for what leads it. */
  readonly #shot: Shot;

  constructor(readonly showing: Showing) {
    const { table, before, events, after, calm, closeUps, counting } = showing;
    const timeline = new Timeline(stillScene(before, closeUps));
    const prints = printsOf(events, table.course.hurdles);
    const from = before.positions[before.rider];
    const to = Math.max(from + 1, after.positions[before.rider], ...prints.map(({ at }) => at));
    const overObstacle = table.obstacleSpaces && table.course.hurdles.some((at) => from < at && at < to);
    const close = closeUps && (counting || overObstacle || events.some(({ type }) => DRAMA.includes(type)));
    const dice = { at: from, to };
    this.timeline = timeline;
    this.#shot =
      before.phase === "roll"
        ? { range: close ? "close" : "usual", from, to, dice, lead: from }
        : restingShot(before, closeUps);
    this.#moves = new Moves(timeline, calm);
    this.#director = new Director(timeline, calm);
    this.#dice = new Dice(timeline, calm, dice);
    this.#ride = new Ride(this.#moves, showing, prints);
  }

  show(event: Event, next: Event | undefined): void {
    const { timeline } = this;
    const ride = this.#ride;
    switch (event.type) {
      case "roll":
        this.#roll(event, next);
        break;
      case "start":
        this.#start();
        break;
      case "step":
        ride.step(event.to, next?.type === "step");
        break;
      case "jump":
        ride.jump(event);
        break;
      case "blocked":
        ride.blocked(event);
        break;
      case "leap":
        timeline.set(timeline.moment, "magic");
        this.#dice.send("horseshoe", "pony", 450, "magic");
        ride.leap(event);
        break;
      case "lost-turn":
        timeline.set(timeline.moment, "lost");
        this.#moves.act(SHRUG, "sheepish");
        break;
      case "wait":
        timeline.set(timeline.moment, "wait");
        this.#moves.act(WAIT, "calm");
        break;
      case "score":
        this.#fly({ value: event.points, kind: "score", to: "team" });
        timeline.set(timeline.score, event.total);
        break;
      case "faults":
        if (event.penalty === "time") timeline.set(timeline.moment, "late");
        this.#fly({ value: event.faults, kind: event.penalty, to: event.rider });
        timeline.set(timeline.faults[event.rider], event.total);
        break;
      case "underside":
        this.#turnOver(event);
        break;
      case "reset":
        this.#look(this.#placeOf(event.hurdle));
        this.#dice.send(event.level as Face, event, 480, "pips", 480);
        this.#slideRail(event);
        break;
      case "set-rail":
        this.#look(this.#placeOf(event.hurdle), 1);
        timeline.set(timeline.moment, "moved");
        this.#slideRail(event);
        timeline.extend(300);
        break;
      case "attempt":
        ride.attempt(event);
        break;
      case "gallop":
        ride.gallop(event.to);
        break;
      case "refuse":
        ride.refuse(event);
        break;
      case "home":
        timeline.set(timeline.moment, "home");
        timeline.set(timeline.trail, undefined);
        timeline.sound(timeline.length - 120, "tape");
        if (this.showing.after.phase !== "over") this.#moves.act(REJOICE, "proud", "glint");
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

  /** Picks the dice up, and leaves the camera where it will rest. */
  close(): void {
    const { timeline } = this;
    const { before, after, closeUps } = this.showing;
    if (after.phase === "over") return;
    const resting = restingShot(after, closeUps);
    const stays = after.phase === before.phase && after.phase === "opening";
    timeline.set(timeline.trail, undefined);
    this.#dice.pickUp(stays ? 140 : 300);
    this.#director.moveTo(() => resting, timeline.length, CAMERA_MS);
    timeline.extend(stays ? 140 : CAMERA_MS);
  }

  #placeOf(hurdle: number): number {
    return this.showing.table.course.hurdles[hurdle] + 0.5;
  }

  /** Brings something into sight, in a box too small for the whole shot. */
  #look(lead: Shot["lead"], ms = 400): void {
    this.#director.moveTo(() => ({ ...this.#shot, lead }), this.timeline.length, ms);
  }

  #roll(roll: EventOf<"roll">, next: Event | undefined): void {
    const { timeline } = this;
    const { before } = this.showing;
    const moves = this.#moves;
    const opening = roll.purpose === "opening";
    if (opening) timeline.set(timeline.moment, "hunt");
    else this.#look("dice", 700);
    moves.feel("watching");
    const onlookers = timeline.ponies.filter(
      ({ initial }, seat) => seat !== before.rider && Math.abs(initial.at - moves.pony.at) < 5,
    );
    const thrown = this.#dice.throw(roll, opening ? 620 : 880);
    for (const onlooker of onlookers) onlooker.briefly(thrown, () => inMood(onlooker.initial.at, "watching"));
    if (opening) {
      if (!next) this.#miss();
      return;
    }
    const pony = moves.channel;
    this.#director.moveTo((time) => ({ ...this.#shot, lead: pony.at(time).at }), timeline.length, 450);
    moves.feel("eager");
    this.#ride.deal();
  }

  /** The gate rattles, and stays shut. */
  #miss(): void {
    const { timeline } = this;
    timeline.set(timeline.moment, "miss");
    this.#moves.feel("sheepish");
    const span = timeline.extend(380, "missing");
    if (!this.showing.calm) timeline.gate.briefly(span, (t) => ({ rattle: t, open: 0 }));
  }

  #start(): void {
    const { timeline } = this;
    const { calm } = this.showing;
    timeline.set(timeline.moment, "found");
    this.#moves.feel("eager");
    this.#dice.send("horseshoe", "gate", 520, "glint");
    const opening = timeline.meanwhile(REJOICE.ms);
    timeline.sound(opening.start, "start");
    timeline.gate.briefly(opening, (t) => ({ rattle: 0, open: calm ? 0.01 : t }));
    this.#moves.act(REJOICE, "eager", "glint");
    timeline.set(timeline.gate, undefined);
  }

  #turnOver({ face }: EventOf<"underside">): void {
    const { timeline } = this;
    timeline.set(timeline.moment, "under");
    timeline.set(timeline.trail, undefined);
    this.#look("dice");
    this.#dice.tip();
    if (face === "horseshoe" && this.showing.after.phase === "rail") this.#dice.send(face, "pony", 450, "glint");
  }

  #slideRail({ hurdle, level }: EventOf<"reset" | "set-rail">): void {
    const { timeline } = this;
    const span = timeline.extend(480, "rail", level);
    const rail = timeline.rails[hurdle];
    const was = rail.at(span.start);
    rail.play(span, (t) => mix(was, level, this.showing.calm ? 1 : ease(clamp(t * 1.2))));
    timeline.marked.briefly(span, () => hurdle);
  }

  #fly(flyer: Omit<NonNullable<Scene["flyer"]>, "t">): void {
    const span = this.timeline.extend(800, flyer.kind === "score" ? "score" : "fault");
    this.timeline.flyer.briefly(span, (t) => ({ ...flyer, t: this.showing.calm ? 0.25 : t }));
  }

  /** Those who are level go back, and then see the rails go up. */
  #jumpOff({ riders, from }: EventOf<"jump-off">): void {
    const { timeline } = this;
    const { calm, after } = this.showing;
    const { rails = [], faults = [] } = after;
    timeline.set(timeline.moment, "jumpOff");
    this.#director.moveTo(() => shotOf(from, "whole"), timeline.length, CAMERA_MS);
    timeline.extend(CAMERA_MS, "jump-off");
    const back = timeline.extend(1100);
    for (const seat of riders) {
      const start = inMood(timeline.ponies[seat].at(back.start).at, "eager");
      const fade = fadeTo(start, from);
      timeline.ponies[seat].play(back, (t) => ({ ...fade(t), glint: calm ? 0 : (t * 2) % 1 }));
      timeline.faults[seat].set(back.start + back.ms / 2, faults[seat]);
    }
    const rising = timeline.extend(800, "rail", 4);
    timeline.rails.forEach((rail, hurdle) => {
      const was = rail.at(rising.start);
      rail.play(rising, (t) => mix(was, rails[hurdle], calm ? 1 : ease(t)));
    });
  }

  #finish({ winners }: EventOf<"finish">): void {
    const { timeline } = this;
    const { calm, after, closeUps } = this.showing;
    const resting = restingShot(after, closeUps);
    this.#dice.pickUp(300);
    this.#director.moveTo(() => resting, timeline.length, CAMERA_MS);
    const span = timeline.extend(2000, "cheer");
    timeline.sound(span.start + 150, "whinny", winners[0]);
    if (!calm) timeline.confetti.briefly(span, (t) => t);
    for (const seat of winners) {
      const proud = inMood(after.positions[seat], "proud");
      timeline.ponies[seat].play(span, (t) =>
        calm || t > 0.8 ? proud : { ...proud, mood: undefined, pose: REJOICE.pose(t / 0.8), glint: t / 0.8 },
      );
    }
  }
}
