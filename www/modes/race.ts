import { drawHurdle } from "../board/art/hurdle.js";
import { LOOKS } from "../board/art/look.js";
import { drawPony } from "../board/art/pony.js";
import { jump } from "../board/art/pony-rig.js";
import { railChoices } from "./choices/rail.js";
import type { Descriptor } from "./descriptor.js";
import { BLOCKED, JUMP, LEAP, lesson, MOVE, rolls, SHORT_COURSE } from "./lessons.js";
import { whoWins } from "./names.js";

export const race: Descriptor = {
  venue: "showground",
  picture(pen) {
    pen.at({ x: 0, y: 68 }, () => drawHurdle(pen, 2, 46), 0.62);
    pen.at({ x: -2, y: 42 }, () => drawPony(pen, LOOKS[0], jump(0.47)), 0.95);
  },
  together: false,
  verdict: whoWins,
  choices: {
    rail: railChoices(({ raised, aheadOfRival, aheadOfSelf }) => {
      if (raised) return aheadOfRival ? "raise" : "subtle";
      return aheadOfSelf ? "lower" : "subtle";
    }),
  },
  lessons: [MOVE, JUMP, BLOCKED, LEAP, lesson("home", SHORT_COURSE, rolls(3), rolls("horseshoe", 6))],
  chapters: ["ride", "rails", "race"],
};
