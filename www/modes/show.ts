import { drawRosette } from "../board/art/effects.js";
import { drawHurdle } from "../board/art/hurdle.js";
import { LOOKS } from "../board/art/look.js";
import { GOLD } from "../board/art/palette.js";
import { drawPony } from "../board/art/pony.js";
import { rejoice } from "../board/art/pony-rig.js";
import type { Descriptor } from "./descriptor.js";
import { whoWins } from "./names.js";

export const show: Descriptor = {
  venue: "showground",
  sky: "#d9c4f7",
  picture(pen) {
    pen.at({ x: 84, y: -42 }, () => drawRosette(pen, GOLD, 1), 0.75);
    pen.at({ x: 58, y: 66 }, () => drawHurdle(pen, 3, 62, { fallen: 0.45 }), 0.5);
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
  verdict: whoWins,
};
