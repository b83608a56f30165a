import { MOODS } from "../board/art/acts/resting.js";
import { drawBanner } from "../board/art/banner.js";
import { LOOKS } from "../board/art/look.js";
import { drawPony } from "../board/art/pony.js";
import type { Descriptor } from "./descriptor.js";
import { isolated, teamName } from "./names.js";

export const team: Descriptor = {
  venue: "showground",
  sky: "#ffe58f",
  picture(pen) {
    pen.at({ x: 6, y: -50 }, () => drawBanner(pen), 1.05);
    pen.at({ x: -56, y: 72 }, () => drawPony(pen, LOOKS[1], MOODS.proud), 0.6);
    pen.at({ x: 56, y: 72 }, () => drawPony(pen, LOOKS[3], MOODS.proud), -0.6);
  },
  together: true,
  verdict: (words, { team, score = 0 }) => words.tell.teamScore(isolated(teamName(words, team)), score),
};
