// The picture of one pony's move: the pony as it would fare, over a hoofprint for each point of the roll. Those that it loses are empty.

import { MOODS } from "../../board/art/acts/resting.js";
import { drawHurdle } from "../../board/art/hurdle.js";
import type { Look } from "../../board/art/look.js";
import { drawPony } from "../../board/art/pony.js";
import { canter, type Pose, SOAR } from "../../board/art/pony-rig.js";
import { drawPrint } from "../../board/art/print.js";
import { drawFreeChoice, drawNumber, drawRailChange } from "../../board/art/prospect.js";
import { range } from "../../board/maths.js";
import { picture } from "../../ui/pictures.js";
import type { Outlook } from "./prospects.js";

const CARD = { width: 330, height: 176 };
const GROUND = 46;

function poseFor({ jumps, stop }: Outlook): Pose {
  if (jumps.length) return SOAR;
  return stop ? MOODS.sheepish : canter(0.3);
}

export function ponyCard(look: Look, outlook: Outlook): HTMLCanvasElement {
  const { number, points, lost, jumps, stop, rails, free } = outlook;
  const met = jumps.at(-1) ?? stop;
  const change = rails.find(({ hurdle }) => hurdle === met?.hurdle);
  return picture(CARD.width, CARD.height, (pen) => {
    pen.at({ x: -140, y: -62 }, () => drawNumber(pen, number), 1.4);
    if (met) {
      const hurdle = (): void => {
        drawHurdle(pen, met.level);
        if (change) drawRailChange(pen, met.level, change.level);
        if (free) drawFreeChoice(pen);
      };
      pen.at({ x: 80, y: GROUND }, hurdle, 0.72);
    }
    const place = { x: met ? -46 : 4, y: jumps.length ? GROUND - 6 : GROUND };
    pen.at(place, () => drawPony(pen, look, poseFor(outlook)), 0.7);
    for (const point of range(points)) {
      const state = point < points - lost ? "counted" : "missing";
      pen.at({ x: (point - (points - 1) / 2) * 46, y: 68 }, () => drawPrint(pen, state), 0.72);
    }
  });
}
