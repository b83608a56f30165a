// The words for what happened.

import { cycle } from "../board/maths.js";
import type { Event, FullSetup } from "../engine/rules.js";
import { type Step, throwOf } from "../engine/steps.js";
import { more } from "../i18n/more.js";
import type { Words } from "../i18n/words.js";
import { actorName, isolated, riderName } from "./names.js";
import { plainSentence } from "./plain-narration.js";

export function narrate(words: Words, setup: FullSetup, step: Step): string {
  const { index, before, events, after } = step;
  const { tell } = more(words).ride;
  const name = isolated(actorName(words, setup, before, index));
  const ofType = <T extends Event["type"]>(...types: T[]) =>
    events.filter((event): event is Extract<Event, { type: T }> => types.includes(event.type as T));
  const lastMove = ofType("step", "jump", "leap", "gallop").at(-1);
  const named = ofType("pony").at(0);
  const { pairs } = more(words);
  const sentence = (event: Event): string | false => {
    switch (event.type) {
      case "roll":
        if (event.purpose === "risk") return tell.goes(name, event.faces[0]);
        return plainSentence(words, setup, step, event);
      case "start":
      case "finish":
        return plainSentence(words, setup, step, event);
      case "pony":
        return pairs.tell.rides(name, event.pony + 1);
      case "step":
      case "jump":
      case "leap":
      case "gallop": {
        const jumped = ofType("jump", "leap").map(({ hurdle }) => hurdle + 1);
        const scores = ofType("score");
        const scored = scores.length
          ? ` ${tell.score(
              scores.reduce((sum, { points }) => sum + points, 0),
              after.score ?? 0,
            )}`
          : "";
        return event === lastMove && (jumped.length ? tell.jumps(jumped, event.to) : tell.moves(event.to)) + scored;
      }
      case "blocked":
        return tell.blocked(event.hurdle + 1, event.needs, event.has);
      case "lost-turn":
        return throwOf(step)?.faces[0] === "horseshoe" ? tell.lostTurn : pairs.tell.stuck;
      case "underside":
        return event.face === "horseshoe"
          ? after.phase === "rail" && tell.freeChoice
          : tell.reset(ofType("reset").length, event.face);
      case "set-rail":
        return tell.setRail(name, event.hurdle + 1, event.level);
      case "wait":
        return tell.wait(name);
      case "attempt":
        return event.cleared && tell.cleared;
      case "faults":
        return (event.penalty === "time" ? tell.late : tell.knockdown)(event.faults);
      case "jump-off":
        return tell.jumpOff(event.riders.map((seat) => isolated(riderName(words, setup, seat))));
      case "refuse":
        return tell.refuse(cycle(words.obstacles, event.hurdle), event.from);
      case "home":
        return after.phase !== "over" && (named ? pairs.tell.home(name, named.pony + 1) : tell.home(name));
      case "score":
      case "reset":
        return false;
    }
  };
  return events.map(sentence).filter(Boolean).join(" ");
}
