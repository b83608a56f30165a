import { cycle } from "../../board/maths.js";
import { poniesOf } from "../../engine/ponies.js";
import { type FullSetup, modeFacts, type State } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { IN_PLAY } from "../../modes/in-play.js";
import { MODES } from "../../modes/index.js";
import { isolated, riderName } from "../../modes/names.js";
import { verdict } from "../../modes/plain-narration.js";
import { type Design, kindOf, PLAIN_MODES } from "../../storage/design.js";

/** The whole board, for those who cannot see it. */
export function boardInWords(words: Words, setup: FullSetup, state: State): string[] {
  const { course } = setup;
  const { progress, together } = MODES[setup.mode];
  const { figures } = IN_PLAY[setup.mode];
  const ponies = setup.riders.map((_, seat) => {
    const name = isolated(riderName(words, setup, seat));
    const places = poniesOf(state, seat).map((pony, index, own) => {
      const who = own.length > 1 ? more(words).pairs.pony(name, index + 1) : name;
      return more(words).inWords.pony(who, state.positions[pony], course.finish);
    });
    const facts = [figures?.(words, state, seat), progress?.(words, state, seat)?.full];
    return [...places, ...facts.flatMap((fact) => (fact ? more(words).inWords.fact(fact) : []))].join(" ");
  });
  const hurdles = course.hurdles.map((_, index) => hurdleInWords(words, { course, rails: state.rails }, index));
  return [...ponies, ...(together ? [verdict(words, setup, state)] : []), ...hurdles];
}

export function hurdleInWords(words: Words, { course, rails }: Design, index: number): string {
  const covered = modeFacts(PLAIN_MODES[kindOf({ course, rails })]).obstacleSpaces;
  return rails
    ? more(words).inWords.hurdle(index + 1, course.hurdles[index], rails[index])
    : more(words).inWords.obstacle(
        cycle(words.obstacles, index),
        course.hurdles[index],
        course.hurdles[index] + covered - 1,
      );
}
