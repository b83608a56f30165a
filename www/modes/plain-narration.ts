// The throw, the start and the end in words. That is all of the opening, and stands in for `narrate` until it has been fetched.

import type { Event, FullSetup, State } from "../engine/rules.js";
import type { Step } from "../engine/steps.js";
import type { Words } from "../i18n/words.js";
import { MODES } from "./index.js";
import { actorName, isolated } from "./names.js";

export function verdict(words: Words, setup: FullSetup, state: State): string {
  return MODES[setup.mode].verdict(words, { ...setup, ...state });
}

export function plainSentence(words: Words, setup: FullSetup, step: Step, event: Event): string | false {
  const { tell } = words;
  const { index, before, after } = step;
  const name = isolated(actorName(words, setup, before, index));
  if (event.type === "roll")
    return after.phase === "opening" ? tell.opening(name, event.faces[0]) : tell.roll(name, event.faces);
  // People who share a pony keep their order, whoever found the horseshoe.
  if (event.type === "start") return setup.team?.people ? tell.sharedStart : tell.start(name);
  return event.type === "finish" && verdict(words, setup, after);
}

export function narratePlainly(words: Words, setup: FullSetup, step: Step): string {
  return step.events.flatMap((event) => plainSentence(words, setup, step, event) || []).join(" ");
}
