// Through the tape, and the winners' triumph.

import { REJOICE } from "../art/acts/resting.js";
import { jump, jumpHeight } from "../art/pony-rig.js";
import { RUN_OUT, type Shot, shotOf } from "../camera.js";
import { ease, TURN } from "../maths.js";
import { inMood } from "../scene.js";
import type { Crew } from "./crew.js";

const TRIUMPH_MS = 2000;

function comeIn({ showing, director, timeline }: Crew, ahead: number, size: number, ms: number): void {
  const { finish } = showing.table.course;
  const focus = { on: finish, ahead, width: size * 0.8, up: size * 0.64, down: size * 0.22 };
  const shot: Shot = showing.closeUps ? { ...shotOf(finish, "close"), focus } : shotOf(finish, "usual", 0);
  director.moveTo(() => shot, timeline.length, ms);
}

/** The pony leaps at the tape, and time all but stops while that stretches and snaps. */
export function breakTape(crew: Crew): void {
  const { timeline, moves, dice, showing } = crew;
  const isLast = showing.after.phase === "over";
  comeIn(crew, RUN_OUT / 2, 430, 450);
  dice.vanish(250);
  if (showing.calm) {
    timeline.set(timeline.tape, 1);
    timeline.sound(timeline.length, "tape");
  } else {
    const span = timeline.meanwhile(isLast ? 1400 : 1000);
    const snapping = { start: span.start + span.ms * 0.55, ms: 600 };
    const slowed = (time: number): number => time + 0.12 * Math.sin(time * TURN);
    moves.move(span, (time) => {
      const t = 0.15 + 0.85 * slowed(time);
      return { pose: jump(t), lift: jumpHeight(t) * 26 };
    });
    timeline.past.play(span, (time) => RUN_OUT * ease(slowed(time)));
    timeline.tape.play(snapping, (t) => t);
    timeline.sound(snapping.start, "tape");
    timeline.sound(span.start + span.ms * 0.9, "land");
    timeline.extend(span.ms, "gasp");
  }
  if (!isLast) moves.act(REJOICE, "proud", "glint");
}

/** `winners` are ponies. If the last to come home is not among them, it makes way. */
export function triumph(crew: Crew, winners: number[]): void {
  const { timeline, showing } = crew;
  const { calm } = showing;
  const last = timeline.pony.at(timeline.length);
  const star = winners.includes(last) ? last : winners[0];
  if (star !== last) timeline.handover.play(timeline.meanwhile(400), (t) => ({ to: star, t: calm ? 1 : t }));
  comeIn(crew, star === last && !calm ? RUN_OUT : 0, 330, 600);
  const span = timeline.extend(TRIUMPH_MS, "cheer");
  timeline.sound(span.start + 150, "whinny", star);
  timeline.triumph.play(span, (t) => (calm ? 0.5 : t));
  if (!calm) timeline.confetti.briefly(span, (t) => t);
  for (const pony of winners) {
    const proud = inMood(timeline.ponies[pony].at(span.start).at, "proud");
    timeline.ponies[pony].play(span, (t) =>
      calm || t > 0.8 ? proud : { ...proud, mood: undefined, pose: REJOICE.pose(t / 0.8), glint: t / 0.8 },
    );
  }
}
