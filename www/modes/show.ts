import { drawRosette } from "../board/art/effects.js";
import { drawHurdle } from "../board/art/hurdle.js";
import { LOOKS } from "../board/art/look.js";
import { GOLD } from "../board/art/palette.js";
import { drawPortrait } from "../board/art/portraits.js";
import type { Descriptor } from "./descriptor.js";
import { whoWins } from "./names.js";

export const show: Descriptor = {
  venue: "showground",
  sky: "#d9c4f7",
  picture(pen) {
    pen.at({ x: 52, y: 74 }, () => drawHurdle(pen, 1), 0.92);
    pen.at({ x: 52, y: -44 }, () => drawRosette(pen, GOLD, 1), 0.8);
    pen.at({ x: -62, y: 14 }, () => drawPortrait(pen, LOOKS[2], "eager"), 1.15);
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
