import { drawChurch } from "../board/art/church.js";
import { LOOKS } from "../board/art/look.js";
import { drawObstacle } from "../board/art/obstacles.js";
import { drawPony } from "../board/art/pony.js";
import { jump } from "../board/art/pony-rig.js";
import type { Descriptor } from "./descriptor.js";
import { whoWins } from "./names.js";

export const steeple: Descriptor = {
  venue: "countryside",
  sky: "#ffc99a",
  picture(pen) {
    const [left, right] = [-60, 60].map((x) => ({ x, y: 0 }));
    pen.at({ x: 72, y: 26 }, () => drawChurch(pen), 0.42);
    pen.at({ x: -34, y: 74 }, () => drawObstacle(pen, 0, [left, right]), 0.62);
    pen.at({ x: -36, y: 40 }, () => drawPony(pen, LOOKS[3], jump(0.58)), 0.62);
  },
  together: false,
  verdict: whoWins,
};
