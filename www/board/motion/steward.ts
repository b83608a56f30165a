// What the steward does for a free choice: he comes up by the hurdle, and moves its rail.

import type { Shot } from "../camera.js";
import { ease, mix } from "../maths.js";
import type { Stewarding } from "../scene.js";
import type { Span } from "./channel.js";
import type { Crew } from "./crew.js";

const RISE_MS = 300;

/** `base` is the shot that the camera would have without him. He dives again beside whatever is added next. */
export function moveRail(crew: Crew, hurdle: number, level: number, base: Shot): void {
  const { timeline, director, showing } = crew;
  const rail = timeline.rails[hurdle];
  const shown = rail.at(timeline.length);
  const was = showing.before.rails?.[hurdle] ?? shown;
  const work = (span: Span, curve: (t: number) => Partial<Stewarding>): void =>
    timeline.steward.play(span, (t) => ({ hurdle, was, risen: 1, ...curve(showing.calm ? 1 : t) }));

  // A rail can be chosen before he has come up for it.
  const waiting = timeline.steward.at(timeline.length);
  if (waiting?.risen !== 1 || waiting.hurdle !== hurdle) {
    const on = showing.table.course.hurdles[hurdle] + 0.5;
    const shot: Shot = showing.closeUps
      ? { ...base, range: "near", focus: { on, width: 380, up: 190, down: 125 } }
      : { ...base, lead: on };
    director.moveTo(() => shot, timeline.length, 420);
    work(timeline.extend(420, "squeak"), (risen) => ({ risen }));
  }
  if (shown !== level) {
    const moving = timeline.extend(280 + Math.abs(level - shown) * 70, "rail", level);
    rail.play(moving, (t) => mix(shown, level, showing.calm ? 1 : ease(t)));
  }
  work(timeline.extend(420, "pop"), () => ({ glad: true }));
  work(timeline.meanwhile(RISE_MS), (t) => ({ glad: true, risen: 1 - t }));
  timeline.steward.set(timeline.length + RISE_MS, undefined);
}
