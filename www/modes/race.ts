import { drawHurdle } from "../board/art/hurdle.js";
import { LOOKS } from "../board/art/look.js";
import { INK, WHITE, WOOD } from "../board/art/palette.js";
import { drawPony } from "../board/art/pony.js";
import { canter, jump } from "../board/art/pony-rig.js";
import type { Descriptor } from "./descriptor.js";
import { whoWins } from "./names.js";

export const race: Descriptor = {
  venue: "showground",
  sky: "#a5def8",
  picture(pen) {
    pen.at({ x: 80, y: -64 }, () => {
      pen.rod("M0 0V116", WOOD, 3);
      pen.shape("M0 0H33V33H0Z", WHITE);
      pen.fill("M0 0H11V33H0ZM22 0H33V33H22ZM0 11V22H33V11Z", INK);
    });
    pen.at({ x: -76, y: 50 }, () => drawPony(pen, LOOKS[1], canter(0.3)), 0.48);
    pen.at({ x: 20, y: 74 }, () => drawHurdle(pen, 1, 70), 0.46);
    pen.at({ x: 18, y: 42 }, () => drawPony(pen, LOOKS[0], jump(0.47)), 0.62);
  },
  together: false,
  verdict: whoWins,
};
