// The card of an event: the group's own pony, doing what is new in it.

import { MOODS } from "../../board/art/acts/resting.js";
import { drawBanner } from "../../board/art/banner.js";
import { drawRosette } from "../../board/art/effects.js";
import { drawHurdle } from "../../board/art/hurdle.js";
import { LOOKS, type Look } from "../../board/art/look.js";
import { drawObstacle } from "../../board/art/obstacles.js";
import { GOLD } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import { canter, jump, type Pose } from "../../board/art/pony-rig.js";
import { venueOf } from "../../board/venues/index.js";
import { EVENTS, type EventName } from "../../play/tour.js";
import { cup, type Drawing } from "../../ui/drawings.js";
import { picture } from "../../ui/pictures.js";
import { champion, jumpOff, movingRail, sandGlass, twoDice } from "../parts/drawings.js";

function pony(pen: Pen, look: Look, pose: Pose, x: number, y: number, size = 0.58): void {
  pen.at({ x, y }, () => drawPony(pen, look, pose), size);
}

function over(pen: Pen, look: Look, level: number, x = 0): void {
  pen.at({ x, y: 72 }, () => drawHurdle(pen, level, 70), 0.46);
  pony(pen, look, jump(0.47), x - 2, 40);
}

/** The pony on the left, and a sign of what is new on the right. */
const beside =
  (sign: Drawing, pose: Pose = MOODS.eager) =>
  (pen: Pen, look: Look): void => {
    pony(pen, look, pose, -50, 68, 0.66);
    pen.at({ x: 62, y: 6 }, () => sign(pen), 1.05);
  };

/** Each is 240 by 160 about the origin. */
const SCENES: Record<EventName, (pen: Pen, look: Look) => void> = {
  "first-jumps": (pen, look) => over(pen, look, 1),
  "moving-rails": beside(movingRail),
  "over-the-hedges"(pen, look) {
    pen.at(
      { x: 0, y: 74 },
      () =>
        drawObstacle(pen, 0, [
          { x: -60, y: 0 },
          { x: 60, y: 0 },
        ]),
      0.62,
    );
    pony(pen, look, jump(0.58), -2, 40);
  },
  "two-dice": beside(twoDice, canter(0.3)),
  doubles(pen, look) {
    pen.at({ x: 56, y: 72 }, () => drawHurdle(pen, 2, 70), 0.46);
    over(pen, look, 1, -42);
  },
  derby: beside(cup, canter(0.3)),
  "clear-round": beside(sandGlass),
  "jump-off": beside(jumpOff, canter(0.6)),
  "two-ponies"(pen, look) {
    pony(pen, look, canter(0.6), -52, 60);
    pony(pen, look, canter(0.2), 48, 72);
  },
  "the-champion": beside(champion),
  "grand-prix"(pen, look) {
    pen.at({ x: 84, y: -38 }, () => drawRosette(pen, GOLD, 1), 0.7);
    pony(pen, LOOKS[2], canter(0.3), -76, 54, 0.44);
    over(pen, look, 4, 10);
  },
  nations: beside((pen) => pen.at({ x: 4, y: 0 }, () => drawBanner(pen), 1.4), MOODS.proud),
};

export function eventPicture(name: EventName, look: Look): HTMLCanvasElement {
  const draw = (pen: Pen): void => {
    const { land } = venueOf(EVENTS[name].venue);
    pen.spot(0, 0, 200, 200, land.sky[1]);
    pen.spot(-70, 50, 150, 55, land.hills[1]);
    pen.spot(30, 100, 260, 84, land.mown);
    SCENES[name](pen, look);
  };
  return picture(240, 160, draw, 1.2);
}
