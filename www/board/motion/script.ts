// Says how each event of an action is shown, once the ride has started.

import { poniesOf, ponyInPlay } from "../../engine/ponies.js";
import type { Event } from "../../engine/rules.js";
import { PAT, SHRUG, WAIT } from "../art/acts/riding.js";
import { lineupOf, type Shot, shotOf } from "../camera.js";
import { ease, mix } from "../maths.js";
import { inMood, lyingDie, restingShot, type Stretch } from "../scene.js";
import type { Timeline } from "../timeline.js";
import { CLOSE_UP } from "../view.js";
import { CAMERA_MS, Crew } from "./crew.js";
import { breakTape, triumph } from "./finale.js";
import { moveRail } from "./free-choice.js";
import { fadeTo } from "./gaits.js";
import { printsOf } from "./prints.js";
import { Ride } from "./ride.js";
import type { EventOf, Showing } from "./showing.js";
import { Reset } from "./underside.js";

/** The camera starts to draw back this long before the last thing has ended, which keeps a race short. */
const OVERLAP_MS = 260;
/** After a pat it can start sooner, but the last step is to be seen, and a pony in the air must land first. */
const OVERLAP_AFTER: Partial<Record<Event["type"], number>> = {
  step: 40,
  blocked: 420,
  jump: 140,
  leap: 140,
  gallop: 140,
};
const MAKE_WAY_MS = 520;
const SCORING_MS = 2100;
const PICK_MS = 320;

export function rideTimeline(showing: Showing): Timeline {
  const script = new Script(showing);
  const { events, after } = showing;
  for (const [index, event] of events.entries()) script.show(event, events[index + 1]);
  return after.phase === "over" ? script.timeline : script.close();
}

class Script {
  readonly crew: Crew;
  readonly timeline: Timeline;
  readonly #ride: Ride;
  readonly #reset: Reset;
  /** All of the action, but for what leads it. */
  #shot: Shot;

  constructor(readonly showing: Showing) {
    const { table, before, events, after, closeUps } = showing;
    const prints = printsOf(events, table.course.hurdles);
    const pony = ponyInPlay(before, events);
    const from = before.positions[pony];
    const trodden = prints.filter(({ kind, level }) => level || kind !== "missing");
    const reached = Math.max(from + 0.5, after.positions[pony], ...trodden.map(({ at }) => at));
    // It ends half way between two spaces if a hurdle stops the pony, and whoever is beyond that can stay.
    const lineup = lineupOf(before.positions, pony, from, before.phase === "rail" ? from : reached);
    const to = Math.ceil(lineup.to);
    // After a long ride the die is wanted near its end, where it is turned over. In a flight it follows by magic.
    const landing = prints.length
      ? { at: Math.max(from, to - 4), to, lineup }
      : { at: from, to: Math.min(to, from + 3), lineup };
    const dice = lyingDie(after) ?? landing;
    this.crew = new Crew(showing, dice);
    this.timeline = this.crew.timeline;
    this.#shot =
      (before.phase === "roll" && !after.face) || before.phase === "pony"
        ? { range: closeUps ? "close" : "usual", from, to, dice, lineup, lead: from }
        : { ...restingShot(before, closeUps), dice, choice: false };
    this.#ride = new Ride(this.crew, prints);
    this.#reset = new Reset(this.crew, (lead) => this.#look(lead));
    if (events.some(({ type }) => type === "home")) this.timeline.tape.set(0, 0);
    if (pony === this.timeline.pony.initial && !before.face && !after.face) this.#makeWay();
  }

  close(): Timeline {
    const { timeline } = this;
    const { events } = this.showing;
    const { moves } = this.crew;
    if (moves.pony.mood === "lookingBack") moves.feel("calm");
    // What is done to a rail is to be seen to its end.
    if (!this.#reset.underWay && !timeline.loose.at(timeline.length)) {
      const [last] = events.filter(({ type }) => type !== "underside" && type !== "reset").slice(-1);
      timeline.length -= OVERLAP_AFTER[last.type] ?? OVERLAP_MS;
    }
    this.#reset.leave();
    return this.crew.close();
  }

  show(event: Event, next: Event | undefined): void {
    const { timeline } = this;
    const ride = this.#ride;
    switch (event.type) {
      case "roll":
        this.#roll(event);
        if (next && next.type !== "pony") this.#setOff();
        break;
      case "pony":
        this.#pick();
        this.#setOff();
        break;
      case "step":
        ride.step(event.to, next?.type === "step" || next?.type === "home");
        break;
      case "jump":
        ride.jump(event);
        break;
      case "blocked":
        this.#stop(event);
        break;
      case "leap":
        timeline.set(timeline.moment, "magic");
        this.crew.dice.send("pony", 380, "magic");
        this.#soar(event);
        break;
      case "lost-turn":
        this.#loseTurn();
        break;
      case "wait":
        timeline.set(timeline.moment, "wait");
        this.crew.moves.act(WAIT, "calm");
        break;
      case "score":
        this.#score(event);
        break;
      case "faults":
        this.#penalise(event);
        break;
      case "underside":
        if (this.#undersideMatters) this.#turnOver(event);
        break;
      case "reset":
        if (this.#reset.underWay) this.#reset.setRail(event.hurdle, event.level);
        break;
      case "set-rail":
        timeline.set(timeline.moment, "moved");
        moveRail(this.crew, event.hurdle, event.level);
        break;
      case "attempt":
        ride.attempt(event);
        break;
      case "gallop":
        ride.gallop(event.to);
        break;
      case "refuse":
        this.#refuse(event);
        break;
      case "home":
        timeline.set(timeline.moment, "home");
        timeline.set(timeline.trail, undefined);
        this.#reset.leave();
        breakTape(this.crew);
        break;
      case "jump-off":
        this.#jumpOff(event);
        break;
      case "finish":
        this.#finish(event);
        break;
      case "start":
        // The opening has a script of its own.
        break;
      default:
        event satisfies never;
    }
  }

  /** Brings something into sight, in a box too small for the whole shot. */
  #look(lead: Shot["lead"], ms = 400): void {
    // What the pony has left behind no longer matters.
    const from = Math.max(this.#shot.from, this.crew.moves.pony.at - 2);
    const shot = { ...this.#shot, from, lead };
    this.crew.director.moveTo(() => shot, this.timeline.length, ms);
  }

  #roll(roll: EventOf<"roll">): void {
    const { timeline } = this;
    const { clears } = this.showing.before;
    if (clears) timeline.set(timeline.stakes, { clears });
    this.#look("dice", 620);
    this.crew.roll(roll, 730);
    if (!clears) return;
    timeline.stakes.set(timeline.extend(750, "pop").start, { clears, thrown: roll.faces[0] });
    timeline.set(timeline.stakes, undefined);
  }

  /** The others leave this much of the track to the pony in play, and take back the rest. */
  #makeWay({ from, to }: Stretch = this.crew.dice.landing.lineup): void {
    const { timeline } = this;
    const way = timeline.way.at(timeline.length) ?? { from, to: from };
    const was = { from: way.from, to: way.to };
    timeline.way.play(timeline.meanwhile(MAKE_WAY_MS), (t) => ({ from, to, was, t: this.showing.calm ? 1 : t }));
  }

  /** Those that made way go back to their spaces, unless some would have to step aside again, perhaps onto the die. */
  #giveBackTrack(): void {
    const { at } = this.crew.moves.pony;
    const passed = this.showing.after.positions.filter(
      (space) => space >= this.crew.dice.landing.lineup.from && space <= at,
    );
    if (new Set(passed).size === passed.length) this.#makeWay({ from: at, to: at });
  }

  /**
   * The pony that is to ride steps up, unless it has the track already, and the others leave its way in the same hop.
   * A die that has lain waiting comes over to it.
   */
  #pick(): void {
    const { timeline, dice } = this.crew;
    const { before, calm } = this.showing;
    const { pony, from, to } = dice.landing.lineup;
    if (pony === timeline.pony.initial && !before.face) return;
    this.#look(from, PICK_MS + 100);
    const span = timeline.extend(PICK_MS, "nicker", pony);
    timeline.handover.briefly(span, (t) => ({ to: pony, reach: to, t: calm ? 1 : t }));
    if (before.face) dice.spiritTo(dice.landing, span);
    timeline.set(timeline.pony, pony);
    timeline.set(timeline.mate, undefined);
    timeline.set(timeline.way, { from, to, was: { from, to }, t: 1 });
  }

  /** A number that moves nothing has met a rail that is too high. */
  #loseTurn(): void {
    const { timeline, moves, showing } = this.crew;
    const stuck = timeline.dice.at(timeline.length)?.faces[0] !== "horseshoe";
    timeline.set(timeline.moment, stuck ? "stuck" : "lost");
    if (stuck) timeline.set(timeline.marked, showing.table.course.hurdles.indexOf(moves.pony.at));
    moves.act(SHRUG, "sheepish");
    timeline.set(timeline.marked, undefined);
  }

  #setOff(): void {
    const { timeline, moves, director } = this.crew;
    const pony = moves.channel;
    const shot = this.#shot;
    director.moveTo((time) => ({ ...shot, lead: pony.at(time).at }), timeline.length, 450);
    moves.feel("eager");
    this.#ride.deal();
  }

  #stop(blocked: EventOf<"blocked">): void {
    if (this.showing.after.phase !== "risk" && !this.#undersideMatters) this.#comeNear(blocked.has * 100);
    this.#ride.blocked(blocked);
  }

  /** The pony finds no room to land, and goes back. */
  #refuse({ hurdle, from, target }: EventOf<"refuse">): void {
    const brink = this.showing.table.course.hurdles[hurdle] - 1;
    this.#ride.gallop(brink);
    this.#comeNear();
    this.#ride.refuse(target - brink);
    if (from === brink) return;
    const shot = { ...this.#shot, dice: undefined, lead: from };
    this.crew.director.moveTo(() => shot, this.timeline.length, 420);
    this.#ride.goBack(from);
  }

  /** The camera comes right in, on the pony and what stops it. The die has nothing more to say. */
  #comeNear(delay = 0): void {
    const { director, dice, moves } = this.crew;
    if (!this.showing.closeUps) return;
    const shot = {
      ...shotOf(moves.pony.at, "near", this.showing.table.obstacleSpaces ? 0.7 : 1),
      lineup: this.#shot.lineup,
    };
    director.moveTo(() => shot, this.timeline.length + delay, 500);
    dice.vanish(300);
  }

  #soar(leap: EventOf<"leap">): void {
    const { timeline, director, dice, moves } = this.crew;
    const pony = moves.channel;
    const start = timeline.length;
    this.#ride.leap(leap);
    if (leap.to - leap.from > 3) {
      const landing = { ...dice.landing, at: leap.to - 2, to: leap.to };
      this.#shot = { ...this.#shot, dice: landing };
      dice.spiritTo(landing, { start, ms: timeline.length - start });
    }
    const shot = this.#shot;
    // The camera flies with it, and has all the sky that it needs.
    const follow = (time: number): Shot => {
      const { at, lift } = pony.at(time);
      const up = 275 + lift * 1.25;
      return {
        ...shot,
        lead: at,
        focus: this.showing.closeUps
          ? { on: at, width: CLOSE_UP.width, up, down: CLOSE_UP.height - up, top: up }
          : undefined,
      };
    };
    director.moveTo(follow, start, 400);
  }

  /** If it moves no rail and earns no choice, it would only puzzle a child, and is not shown. */
  get #undersideMatters(): boolean {
    const { before, events, after } = this.showing;
    return (
      after.phase === "rail" ||
      events.some((event) => event.type === "reset" && event.level !== before.rails?.[event.hurdle])
    );
  }

  #turnOver({ face }: EventOf<"underside">): void {
    const { timeline } = this;
    timeline.set(timeline.moment, "under");
    timeline.set(timeline.trail, undefined);
    this.#giveBackTrack();
    this.#reset.reveal(face);
  }

  /** The faults fly to the scoreboard. The pony is sorry until they have gone, or they would pass for a prize. */
  #penalise({ penalty: kind, rider: to, total }: EventOf<"faults">): void {
    const { timeline, moves, showing } = this.crew;
    if (kind === "time") timeline.set(timeline.moment, "late");
    moves.feel("sheepish");
    timeline.flyer.briefly(timeline.extend(1200, "fault"), (t) => ({ kind, to, t: showing.calm ? 0.25 : t }));
    timeline.set(timeline.faults[to], total);
    if (kind === "knockdown") moves.act(PAT, "calm", "hearts");
  }

  /** The jump's points fly to the cup as stars, and the whole team is glad of them. */
  #score({ hurdle, points, total }: EventOf<"score">): void {
    const { timeline } = this;
    const { calm } = this.showing;
    timeline.set(timeline.trail, undefined);
    const span = timeline.extend(SCORING_MS, "score");
    timeline.scoring.briefly(span, (t) => ({ hurdle, points, total, t: calm ? 0.9 : t }));
    timeline.score.set(span.start + span.ms * 0.7, total);
  }

  /** Those who are level go back, and then see the rails go up. */
  #jumpOff({ riders, from }: EventOf<"jump-off">): void {
    const { timeline } = this;
    const { calm, after } = this.showing;
    const { rails = [], faults = [] } = after;
    timeline.set(timeline.moment, "jumpOff");
    this.crew.director.moveTo(() => shotOf(from, "whole"), timeline.length, CAMERA_MS);
    timeline.extend(CAMERA_MS, "jump-off");
    const back = timeline.extend(1100);
    timeline.past.set(back.start + back.ms / 2, undefined);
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
    const { timeline, dice } = this.crew;
    this.#reset.leave();
    timeline.set(timeline.trail, undefined);
    dice.pickUp(300);
    triumph(
      this.crew,
      winners.flatMap((seat) => poniesOf(this.showing.after, seat)),
    );
  }
}
