// The picture of one pony's move: the pony as it would fare, over a hoofprint for each point of the roll. Those that it loses are empty.

import { MOODS } from "../../board/art/acts/resting.js";
import { drawHurdle } from "../../board/art/hurdle.js";
import type { Look } from "../../board/art/look.js";
import { drawPony } from "../../board/art/pony.js";
import { canter, type Pose, SOAR } from "../../board/art/pony-rig.js";
import { drawPrint } from "../../board/art/print.js";
import { drawFreeChoice, drawRailChange } from "../../board/art/prospect.js";
import { range } from "../../board/maths.js";
import { picture } from "../../ui/pictures.js";
import type { Outlook } from "./prospects.js";

const CARD = { width: 340, height: 226 };
const GROUND = 70;

function poseFor({ jumps, stop, points }: Outlook): Pose {
  if (jumps.length) return points ? SOAR : { ...SOAR, wings: 1 };
  return stop ? MOODS.sheepish : canter(0.3);
}

/** In play the board tells the rest, so a card has only the pony, as large as it goes. */
export function plainCard(look: Look, outlook: Outlook): HTMLCanvasElement {
  const { width, height } = CARD;
  return picture(width, height, (pen) => {
    pen.within(
      (path) => path.roundRect(-width / 2, -height / 2, width, height, 26),
      () => {
        pen.fill((path) => path.rect(-width / 2, -height / 2, width, height), "#cdeefb");
        pen.spot(0, 150, 330, 92, "#b4e08a");
      },
    );
    const barred = outlook.jumps.length ? undefined : outlook.stop;
    if (barred) pen.at({ x: 96, y: 94 }, () => drawHurdle(pen, barred.level), 0.9);
    pen.at(
      { x: barred ? -62 : 0, y: outlook.jumps.length ? 84 : 98 },
      () => drawPony(pen, look, poseFor(outlook)),
      1.1,
    );
  });
}

export function ponyCard(look: Look, outlook: Outlook): HTMLCanvasElement {
  const { points, lost, jumps, stop, rails, free } = outlook;
  const met = jumps.at(-1) ?? stop;
  const change = rails.find(({ hurdle }) => hurdle === met?.hurdle);
  return picture(CARD.width, CARD.height, (pen) => {
    const { width, height } = CARD;
    const over = jumps.length > 0;
    pen.fill(
      (path) => path.roundRect(-width / 2, -height / 2, width, height, 26),
      stop && !over ? "#ffe3d6" : "#d5f0bd",
    );
    if (met) {
      const hurdle = (): void => {
        drawHurdle(pen, met.level);
        pen.at({ x: 90, y: -96 }, () => {
          if (change) drawRailChange(pen, met.level, change.level);
          if (free) drawFreeChoice(pen);
        });
      };
      pen.at({ x: over ? 74 : 108, y: GROUND }, hurdle, 0.76);
    }
    const place = { x: met ? -48 : 0, y: over ? GROUND - 14 : GROUND };
    pen.at(place, () => drawPony(pen, look, poseFor(outlook)), 0.94);
    for (const point of range(points)) {
      const state = point < points - lost ? "counted" : "missing";
      pen.at({ x: (point - (points - 1) / 2) * 42, y: 93 }, () => drawPrint(pen, state), 0.62);
    }
  });
}
