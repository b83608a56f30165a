// While a rider chooses a pony, the board is dimmed but for the two ponies, their ways, and what would become of the rails.

import { dashed } from "../art/dashes.js";
import { DRESSING_ROOM, drawHurdle, HALF_SPAN, STANDARD_HEIGHT } from "../art/hurdle.js";
import type { Pen } from "../art/pen.js";
import { drawFreeChoice, drawPin, drawRailChange, PIN_RADIUS } from "../art/prospect.js";
import { pinsOf } from "../layout/pins.js";
import { hurdleFoot, spotAt } from "../layout/track.js";
import { carried, distance, mix, ORIGIN, type Point, range, standing, union } from "../maths.js";
import type { Prospect } from "../scene.js";
import { diceSprites } from "./dice.js";
import { ponySprites } from "./ponies.js";
import { ABOVE, FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";
import { inLight, veilSprite } from "./veil.js";

/** Where two ways meet they run side by side, so that neither hides the other. */
const LANE = 19;
const POINTS_A_SPACE = 4;
const HOP = 9;
const DUSK = "#17324a";
const HURDLE_BOX = reach(HALF_SPAN + 66, STANDARD_HEIGHT + DRESSING_ROOM.up + 2, 13);

/** An arrow in the colour of the pony's coat, along the track to where it would land. */
function waySprite({ view }: Frame, { pony, from, to }: Prospect, aside: number, pin: Point): Sprite {
  const { coat, tack } = view.table.looks[pony];
  const steps = (to - from) * POINTS_A_SPACE;
  const way = range(steps + 1).map((step) => {
    const { x, y, heading } = spotAt(view.track, mix(from, to - 0.1, step / steps));
    return { x: x - heading.y * aside, y: y + heading.x * aside, turn: Math.atan2(heading.y, heading.x) };
  });
  const end = way[steps];
  const head = [-27, 0, 27].map((y) => carried(end, end.turn, { x: y ? -12 : 26, y }));
  const draw = (pen: Pen): void => {
    pen.rod([end, pin], tack.colour, 7);
    pen.rod(way, coat.colour, 24);
    pen.shape([...head, head[0]], coat.colour);
    pen.line(way, coat.colour, 24);
    dashed(pen, way, coat.shade, 9, [0, 26]);
  };
  const box = [...way, pin].map((point) => standing(point, 36, 36, 36)).reduce(union);
  return sprite(simple(`way ${pony} ${from} ${to} ${aside} ${pin.x} ${pin.y}`, box, draw), ORIGIN, FLAT + 1.5);
}

/** The hurdles that a pony would jump or be stopped by, each with what would become of its rail. */
function metHurdleSprites(
  { view: { track, table }, scene, stances }: Frame,
  { rails, free, from, to, stop }: Prospect,
): Sprite[] {
  return track.course.hurdles.flatMap((at, hurdle) => {
    if (at < from || (at >= to && hurdle !== stop?.hurdle)) return [];
    const was = scene.rails[hurdle];
    const level = free ? was : (rails.find((rail) => rail.hurdle === hurdle)?.level ?? was);
    const earns = free && at < to;
    const foot = hurdleFoot(track, hurdle);
    // The arrow goes on the side where no pony hides it.
    const hidden = stances.some(({ x, y }) => x > foot.x && distance({ x, y }, foot) < 200);
    const side = hidden ? -1 : 1;
    const picture = lasting(`prospect ${was} ${level} ${earns} ${side}`, HURDLE_BOX, (pen) => {
      drawHurdle(pen, was, HALF_SPAN, { standard: table.venue.standard });
      if (level !== was) drawRailChange(pen, was, level, side);
      if (earns) drawFreeChoice(pen, side);
    });
    // Where one pony would jump what stops the other, the change is what shows.
    return [sprite(picture, foot, foot.y - 90 + Number(at < to))];
  });
}

export function prospectSprites(frame: Frame, prospects: Prospect[]): Sprite[] {
  const { view, scene, stances, around } = frame;
  const pins = pinsOf(view, scene, prospects);
  const meet = Math.max(...prospects.map(({ from }) => from)) < Math.min(...prospects.map(({ to }) => to));
  const lit = prospects.flatMap((prospect, index) => {
    const { pony, number } = prospect;
    const look = view.table.looks[pony];
    const { pin } = pins[index];
    const swell = scene.picked === pony ? 1.25 : 1;
    const face = lasting(`pin ${pony}`, reach(PIN_RADIUS + 4, PIN_RADIUS + 4, PIN_RADIUS + 4), (pen) =>
      drawPin(pen, look),
    );
    // The pins hop by turns, each asking to be the one.
    const hopped = { x: pin.x, y: pin.y - HOP * Math.max(0, around.sway(160, number * Math.PI)) };
    const stance = stances[pony];
    return [
      waySprite(frame, prospect, meet ? (number ? LANE : -LANE) : 0, pin),
      ...metHurdleSprites(frame, prospect),
      ...ponySprites(look, pony, scene.ponies[pony], stance, Math.abs(stance.size)),
      sprite({ ...face, grain: 1.25 }, hopped, ABOVE + swell, pin.size * swell),
    ];
  });
  return [veilSprite(view, DUSK, 0.3), ...inLight([...lit, ...diceSprites(view, scene, undefined, around)])];
}
