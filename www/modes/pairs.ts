import { MOODS } from "../board/art/acts/resting.js";
import { drawHurdle } from "../board/art/hurdle.js";
import { LOOKS } from "../board/art/look.js";
import { pairOf } from "../board/art/pair.js";
import { drawPony } from "../board/art/pony.js";
import { jump } from "../board/art/pony-rig.js";
import type { Descriptor } from "./descriptor.js";
import { whoWins } from "./names.js";

export const pairs: Descriptor = {
  venue: "showground",
  sky: "#ffc4d6",
  picture(pen) {
    const [first, second] = pairOf(LOOKS[0]);
    pen.at({ x: -60, y: 72 }, () => drawPony(pen, second, MOODS.eager), 0.62);
    pen.at({ x: 54, y: 74 }, () => drawHurdle(pen, 1, 70), 0.46);
    pen.at({ x: 52, y: 42 }, () => drawPony(pen, first, jump(0.47)), 0.62);
  },
  together: false,
  ponies: pairOf,
  verdict: whoWins,
};
