// While a rider chooses a pony: each one's number, its way to where it would land, and what would become of the rails.

import type { Pen } from "../art/pen.js";
import { drawPrint } from "../art/print.js";
import { drawFreeChoice, drawNumber, drawPin, drawRailChange, PIN_RADIUS } from "../art/prospect.js";
import { signsOf } from "../layout/pins.js";
import { hurdleFoot, spotAt } from "../layout/track.js";
import { mix, ORIGIN, type Point, range, standing, union } from "../maths.js";
import type { Prospect } from "../scene.js";
import { ABOVE, FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** The two ways run side by side, one white and one gold, so that neither hides the other. */
const LANE = 16;
const PRINTS_A_SPACE = 2;

function waySprite({ view }: Frame, { pony, number, from, to }: Prospect, pin: Point): Sprite {
  const { colour } = view.table.looks[pony].tack;
  const points = (to - from) * PRINTS_A_SPACE;
  const way = range(points).map((step) => {
    const { x, y, heading } = spotAt(view.track, mix(from, to, (step + 1) / points));
    const aside = number ? LANE : -LANE;
    return { x: x - heading.y * aside, y: y + heading.x * aside, turn: Math.atan2(heading.x, -heading.y) };
  });
  const draw = (pen: Pen): void => {
    pen.rod([way[points - 1], pin], colour, 7);
    for (const [step, print] of way.entries())
      pen.at(print, () => drawPrint(pen, number ? "counted" : "waiting"), step === points - 1 ? 1 : 0.66, print.turn);
  };
  const box = [...way, pin].map((point) => standing(point, 32, 32, 32)).reduce(union);
  return sprite(simple(`way ${pony} ${from} ${to} ${pin.x} ${pin.y}`, box, draw), ORIGIN, FLAT + 1.5);
}

function railSprites({ view: { track }, scene }: Frame, { rails, free, from }: Prospect): Sprite[] {
  const box = reach(116, 150, 0);
  const changes = rails.map(({ hurdle, level }) => {
    const was = scene.rails[hurdle];
    const picture = lasting(`rail change ${was} ${level}`, box, (pen) => drawRailChange(pen, was, level));
    return sprite(picture, hurdleFoot(track, hurdle), ABOVE - 2);
  });
  if (!free) return changes;
  const jumped = track.course.hurdles.findIndex((at) => at >= from);
  return [sprite(lasting("free choice", box, drawFreeChoice), hurdleFoot(track, jumped), ABOVE - 2)];
}

export function prospectSprites(frame: Frame, prospects: Prospect[]): Sprite[] {
  const { view, scene, around } = frame;
  const signs = signsOf(view, scene, prospects);
  return prospects.flatMap((prospect, index) => {
    const { pony, number } = prospect;
    const { pin, badge } = signs[index];
    const swell = scene.picked === pony ? 1.25 : 1;
    const face = lasting(`pin ${pony}`, reach(PIN_RADIUS + 10, PIN_RADIUS + 10, PIN_RADIUS + 8), (pen) =>
      drawPin(pen, view.table.looks[pony], number),
    );
    const numeral = lasting(`number ${number}`, reach(32, 32, 32), (pen) =>
      pen.at(ORIGIN, () => drawNumber(pen, number), 1.7),
    );
    const over = { x: badge.x, y: badge.y - 4 * around.sway(300, number * 2) };
    return [
      waySprite(frame, prospect, pin),
      ...railSprites(frame, prospect),
      sprite(numeral, over, ABOVE, badge.size * swell),
      sprite({ ...face, grain: 1.25 }, pin, ABOVE + swell, pin.size * swell),
    ];
  });
}
