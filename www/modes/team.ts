import { LOOKS } from "../board/art/look.js";
import { HEART, RED } from "../board/art/palette.js";
import { drawPortrait } from "../board/art/portraits.js";
import type { Descriptor } from "./descriptor.js";
import { isolated, teamName } from "./names.js";

export const team: Descriptor = {
  venue: "showground",
  sky: "#ffe58f",
  picture(pen) {
    pen.at({ x: 0, y: -30 }, () => pen.shape(HEART, RED), 5.2);
    for (const side of [1, -1])
      pen.at({ x: -62 * side, y: 30 }, () => drawPortrait(pen, LOOKS[2 - side], "proud"), 1.15 * side);
  },
  together: true,
  verdict: (words, { team, score = 0 }) => words.tell.teamScore(isolated(teamName(words, team)), score),
};
