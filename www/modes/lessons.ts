// What How to play shows of each mode. It is fetched with that screen.

import type { Action, Face, Mode, Setup } from "../engine/rules.js";
import type { MoreWords } from "../i18n/words.js";

/** A scrap of a real game, played by the engine and shown on a real board. */
export interface Lesson {
  text(words: MoreWords): string;
  setup: Omit<Setup, "mode" | "riders">;
  /** Made unseen, to reach the position. */
  before: Action[];
  shown: Action[];
}

const rolls = (...faces: Face[]): Action[] => faces.map((face) => ({ type: "roll", faces: [face] }));

const move = (pony: number): Action => ({ type: "move", pony });

/** `text` names one of the steps that modes share, or finds one among a mode's own words. */
function lesson(
  text: keyof MoreWords["howTo"]["steps"] | Lesson["text"],
  setup: Lesson["setup"],
  shown: Action[],
  before: Action[] = [],
): Lesson {
  return { text: typeof text === "string" ? ({ howTo }) => howTo.steps[text] : text, setup, before, shown };
}

/** The first hurdle stands after `at`, and the last is out of sight. */
const oneRail = (at: number, level: number): Lesson["setup"] => ({
  course: { finish: 35, hurdles: [at, 30] },
  rails: [level, 3],
});
const SHORT_COURSE: Lesson["setup"] = { course: { finish: 12, hurdles: [9] }, rails: [1] };

const MOVE = lesson("move", oneRail(6, 3), rolls(3));
const JUMP = lesson("jump", oneRail(1, 2), rolls(4));
const BLOCKED = lesson("blocked", oneRail(1, 3), rolls(3));
const LEAP = lesson("leap", oneRail(3, 4), rolls("horseshoe"));
const go = (face: Face): Action => ({ type: "go", faces: [face] });
/** On the short course, seat 0's first pony gets home and its second leaps the hurdle. */
const ONE_HOME = [...rolls("horseshoe", "horseshoe", 3), move(0), ...rolls("horseshoe", "horseshoe", "horseshoe")];
const COUNTRY: Lesson["setup"] = { course: { finish: 30, hurdles: [3, 20] } };

/** `rules` are a mode's full rules. A line that starts with * is our ruling. */
export const TEACHING: Record<Mode, { lessons: Lesson[]; rules(words: MoreWords): string[] }> = {
  race: {
    lessons: [MOVE, JUMP, BLOCKED, LEAP, lesson("home", SHORT_COURSE, rolls(3), rolls("horseshoe", 6))],
    rules: ({ howTo: { text } }) => [...text.ride, ...text.rails, ...text.race],
  },
  team: {
    lessons: [
      MOVE,
      JUMP,
      BLOCKED,
      LEAP,
      lesson("score", oneRail(1, 4), rolls(6)),
      lesson("teamHome", SHORT_COURSE, rolls(3), rolls("horseshoe", "horseshoe", 2)),
    ],
    rules: ({ howTo: { text } }) => [...text.team, ...text.ride, ...text.rails],
  },
  show: {
    lessons: [
      MOVE,
      LEAP,
      lesson("cost", oneRail(1, 2), rolls(4)),
      lesson("go", oneRail(1, 3), [...rolls(3), go(4)]),
      lesson("knock", oneRail(1, 3), [go(1)], rolls(3)),
      lesson("fewest", SHORT_COURSE, rolls(3), [...rolls(6, 6, 4), go(1), ...rolls("horseshoe", 2)]),
    ],
    rules: ({ howTo: { text } }) => [...text.ride, ...text.show],
  },
  steeple: {
    lessons: [
      lesson("gallop", COUNTRY, rolls(6)),
      lesson("refuse", COUNTRY, rolls(4)),
      lesson("home", { course: { finish: 14, hurdles: [3] } }, rolls(3), rolls(6, 6, 6, 2)),
    ],
    rules: ({ howTo: { text } }) => text.steeple,
  },
  pairs: {
    lessons: [
      lesson(({ pairs }) => pairs.steps.twoPonies, oneRail(9, 3), [move(1)], rolls(3, 1, 2)),
      JUMP,
      LEAP,
      lesson(({ pairs }) => pairs.steps.helpPartner, oneRail(2, 4), [move(0)], rolls(2, 1, 6)),
      lesson(({ pairs }) => pairs.steps.hinderRival, oneRail(2, 1), [move(0)], rolls(2, 1, 3)),
      lesson(({ pairs }) => pairs.steps.bothHome, SHORT_COURSE, rolls(3), ONE_HOME),
    ],
    rules: ({ pairs, howTo }) => [...pairs.rules, ...howTo.text.ride, ...howTo.text.rails],
  },
};
