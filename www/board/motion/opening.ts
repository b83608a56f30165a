// The hunt for the horseshoe, which opens the starting gate.

import { REJOICE } from "../art/acts/resting.js";
import { type Shot, shotOf } from "../camera.js";
import { restingLineup } from "../scene.js";
import type { Timeline } from "../timeline.js";
import { Crew } from "./crew.js";
import type { Showing } from "./showing.js";

export function openingTimeline(showing: Showing): Timeline {
  const { before, events, calm } = showing;
  const crew = new Crew(showing, { at: 0, to: 1, lineup: restingLineup(before) });
  const { timeline, moves, dice } = crew;
  timeline.set(timeline.moment, "hunt");
  for (const event of events) if (event.type === "roll") crew.roll(event, 600);
  if (!events.some(({ type }) => type === "start")) {
    timeline.set(timeline.moment, "miss");
    moves.feel("sheepish");
    const rattling = timeline.extend(340, "missing");
    if (!calm) timeline.gate.briefly(rattling, (t) => ({ rattle: t, open: 0 }));
    return crew.close(260, 140);
  }
  timeline.set(timeline.moment, "found");
  moves.feel("eager");
  const atGate: Shot = { ...shotOf(0, "near"), focus: { on: 0, ahead: 90, width: 440, up: 245, down: 95 } };
  if (showing.closeUps) crew.director.moveTo(() => atGate, timeline.length, 500);
  dice.send("gate", 520, "glint");
  const opening = timeline.meanwhile(REJOICE.ms);
  timeline.sound(opening.start, "start");
  timeline.gate.play(opening, (t) => ({ rattle: 0, open: calm ? 0.01 : t }));
  if (!calm) timeline.confetti.briefly({ ...opening, ms: opening.ms + 500 }, (t) => t);
  moves.act(REJOICE, "eager", "glint");
  timeline.set(timeline.gate, undefined);
  return crew.close();
}
