// What How to play shows of each mode. It is fetched with that screen.

import type { Action, Face, Mode, Setup } from "../engine/rules.js";
import type { MoreWords } from "../i18n/words.js";

/** A scrap of a real game, played by the engine and shown on a real board. */
export interface Lesson {
  text: keyof MoreWords["howTo"]["steps"];
  setup: Omit<Setup, "mode" | "riders">;
  /** Made unseen, to reach the position. */
  before: Action[];
  shown: Action[];
}

const rolls = (...faces: Face[]): Action[] => faces.map((face) => ({ type: "roll", faces: [face] }));

function lesson(text: Lesson["text"], setup: Lesson["setup"], shown: Action[], before: Action[] = []): Lesson {
  return { text, setup, before, shown };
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
const COUNTRY: Lesson["setup"] = { course: { finish: 30, hurdles: [3, 20] } };

/** `chapters` are a mode's full rules, and those on its paper board. */
export const TEACHING: Record<Mode, { lessons: Lesson[]; chapters: (keyof MoreWords["howTo"]["text"])[] }> = {
  race: {
    lessons: [MOVE, JUMP, BLOCKED, LEAP, lesson("home", SHORT_COURSE, rolls(3), rolls("horseshoe", 6))],
    chapters: ["ride", "rails", "race"],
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
    chapters: ["team", "ride", "rails"],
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
    chapters: ["ride", "show"],
  },
  steeple: {
    lessons: [
      lesson("gallop", COUNTRY, rolls(6)),
      lesson("refuse", COUNTRY, rolls(4)),
      lesson("home", { course: { finish: 14, hurdles: [3] } }, rolls(3), rolls(6, 6, 6, 2)),
    ],
    chapters: ["steeple"],
  },
};
