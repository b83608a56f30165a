import { LOOKS } from "../board/art/look.js";
import { INK, WHITE, WOOD } from "../board/art/palette.js";
import { drawPony } from "../board/art/pony.js";
import { jump } from "../board/art/pony-rig.js";
import type { Descriptor } from "./descriptor.js";
import { whoWins } from "./names.js";

export const race: Descriptor = {
  venue: "showground",
  sky: "#a5def8",
  picture(pen) {
    const flag = (): void => {
      pen.rod("M0 0V70", WOOD, 3);
      pen.shape("M0 0H33V33H0Z", WHITE);
      pen.fill("M0 0H11V33H0ZM22 0H33V33H22ZM0 11V22H33V11Z", INK);
    };
    pen.at({ x: 58, y: -64 }, flag, 1.6, 0.16);
    pen.at({ x: -34, y: 72 }, () => drawPony(pen, LOOKS[0], jump(0.47)), 0.84);
  },
  together: false,
  verdict: whoWins,
};
