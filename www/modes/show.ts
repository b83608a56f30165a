import { drawRosette } from "../board/art/effects.js";
import { drawHurdle } from "../board/art/hurdle.js";
import { LOOKS } from "../board/art/look.js";
import { GOLD } from "../board/art/palette.js";
import { drawPony } from "../board/art/pony.js";
import { rejoice } from "../board/art/pony-rig.js";
import type { Action, Face } from "../engine/rules.js";
import { riskChoices } from "./choices/risk.js";
import type { Descriptor } from "./descriptor.js";
import { LEAP, lesson, MOVE, oneRail, rolls, SHORT_COURSE } from "./lessons.js";
import { whoWins } from "./names.js";

const go = (face: Face): Action => ({ type: "go", faces: [face] });

export const show: Descriptor = {
  venue: "showground",
  picture(pen) {
    pen.at({ x: 84, y: -42 }, () => drawRosette(pen, GOLD, 1), 0.75);
    pen.at({ x: 58, y: 66 }, () => drawHurdle(pen, 3, 62, 0.45), 0.5);
    pen.at({ x: -44, y: 72 }, () => drawPony(pen, LOOKS[2], rejoice(0.5)), 0.62);
  },
  together: false,
  progress(words, { turns, timeAllowed = 0, contenders, round }, seat) {
    if (!contenders?.includes(seat)) return undefined;
    const time = `${turns[seat]}/${timeAllowed}`;
    return {
      short: round === 2 ? `${words.game.jumpOff} ${time}` : time,
      full: words.game.time(turns[seat], timeAllowed),
    };
  },
  figures: (words, { faults = [], turns }, seat) => `${words.faults(faults[seat])}, ${words.turns(turns[seat])}`,
  verdict: whoWins,
  choices: { risk: riskChoices },
  lessons: [
    MOVE,
    LEAP,
    lesson("cost", oneRail(1, 2), rolls(4)),
    lesson("go", oneRail(1, 3), [...rolls(3), go(4)]),
    lesson("knock", oneRail(1, 3), [go(1)], rolls(3)),
    lesson("fewest", SHORT_COURSE, rolls(3), [...rolls(6, 6, 4), go(1), ...rolls("horseshoe", 2)]),
  ],
  chapters: ["ride", "show"],
};
