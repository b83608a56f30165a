import { drawChurch } from "../board/art/church.js";
import { LOOKS } from "../board/art/look.js";
import { drawObstacle } from "../board/art/obstacles.js";
import { drawPortrait } from "../board/art/portraits.js";
import type { Descriptor } from "./descriptor.js";
import { whoWins } from "./names.js";

export const steeple: Descriptor = {
  venue: "countryside",
  sky: "#ffc99a",
  picture(pen) {
    const [left, right] = [-84, 84].map((x) => ({ x, y: 0 }));
    pen.at({ x: 88, y: 34 }, () => drawChurch(pen), 0.64);
    pen.at({ x: -50, y: -14 }, () => drawPortrait(pen, LOOKS[3], "eager"), 1.15);
    pen.at({ x: 0, y: 102 }, () => drawObstacle(pen, 0, [left, right]), 1.2);
  },
  together: false,
  verdict: whoWins,
};
