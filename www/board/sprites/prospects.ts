// While a rider chooses a pony, the board is paled but for the two ponies, their ways, and what would become of the rails.

import { boxOfArrow, curveOf, drawArrow } from "../art/arrow.js";
import { DRESSING_ROOM, drawHurdle, HALF_SPAN, STANDARD_HEIGHT } from "../art/hurdle.js";
import { WHITE } from "../art/palette.js";
import { polygon } from "../art/pen.js";
import { drawFreeChoice, drawPin, drawRailChange, PIN_RADIUS } from "../art/prospect.js";
import { pinsOf } from "../layout/pins.js";
import { hurdleFoot, spaceCore, spotAt } from "../layout/track.js";
import { distance, ORIGIN, type Point, standing, union } from "../maths.js";
import type { Prospect } from "../scene.js";
import { diceSprites } from "./dice.js";
import { ponySprites } from "./ponies.js";
import { ABOVE, FLAT, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";
import { inLight, veilSprite } from "./veil.js";

const SHORT_OF_PIN = 62;
const HOP = 9;
const TURN_MS = 1400;
const HURDLE_BOX = reach(HALF_SPAN + 66, STANDARD_HEIGHT + DRESSING_ROOM.up + 2, 13);

/** The landing space, with a stalk to its pin. A pair shares its tack, so these take the colour of the coat. */
function landingSprite({ view }: Frame, { pony, to }: Prospect, pin: Point): Sprite {
  const { coat } = view.table.looks[pony];
  const spot = spotAt(view.track, to);
  const landing = simple(
    `landing ${pony} ${to} ${pin.x} ${pin.y}`,
    union(standing(spot, 80, 70, 70), standing(pin, 9, 9, 9)),
    (pen) => {
      const space = polygon(spaceCore(view.track, to));
      pen.rod([spot, pin], coat.colour, 9);
      pen.rod(space, coat.colour, 40);
      pen.line(space, WHITE, 24);
      pen.fill(space, WHITE);
    },
  );
  return sprite(landing, ORIGIN, FLAT + 1.4);
}

/** From the pony to its landing space. */
function arrowSprite({ view, stances }: Frame, { pony, to }: Prospect, under: boolean): Sprite {
  const { coat } = view.table.looks[pony];
  const [spot, hooves] = [spotAt(view.track, to), stances[pony]];
  const length = distance(hooves, spot);
  const curve = curveOf(
    hooves,
    spot,
    (under ? -1 : 1) * (30 + length * 0.16),
    Math.max(0.4, 1 - SHORT_OF_PIN / length),
  );
  const arrow = simple(`way ${pony} ${hooves.x} ${hooves.y} ${to} ${under}`, boxOfArrow(curve), (pen) =>
    drawArrow(pen, curve, coat.colour),
  );
  return sprite(arrow, ORIGIN, FLAT + 1.5);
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

/** Two ways at once are a tangle, so they take turns until one is pointed at. Once all is still, neither leads and both show. */
function leadingPony({ scene, around }: Frame, prospects: Prospect[]): number | undefined {
  const swing = around.sway(TURN_MS / Math.PI, 0);
  return scene.picked ?? (swing ? prospects.at(swing > 0 ? 0 : -1)?.pony : undefined);
}

export function prospectSprites(frame: Frame, prospects: Prospect[]): Sprite[] {
  const { view, scene, stances, around } = frame;
  const pins = pinsOf(view, scene, prospects);
  // The arrow of the pony behind passes under the other, whose own goes over, so that they do not cross.
  const last = prospects.reduce((one, other) => (other.from < one.from ? other : one));
  const leading = leadingPony(frame, prospects);
  const lit = prospects.flatMap((prospect, index) => {
    const { pony } = prospect;
    const look = view.table.looks[pony];
    const { pin } = pins[index];
    const leads = leading === pony;
    const swell = leads ? 1.25 : 1;
    const face = lasting(`pin ${pony}`, reach(PIN_RADIUS + 4, PIN_RADIUS + 4, PIN_RADIUS + 4), (pen) =>
      drawPin(pen, look, look.coat.colour),
    );
    const hopped = { x: pin.x, y: pin.y - (leads ? HOP * Math.abs(around.sway(160, 0)) : 0) };
    const stance = stances[pony];
    const itself = ponySprites(look, pony, scene.ponies[pony], stance, Math.abs(stance.size));
    if (!leads && leading !== undefined) return itself;
    return [
      landingSprite(frame, prospect, pin),
      arrowSprite(frame, prospect, prospect === last),
      ...metHurdleSprites(frame, prospect),
      ...itself,
      sprite({ ...face, grain: 1.25 }, hopped, ABOVE + swell, pin.size * swell),
    ];
  });
  return [
    veilSprite(view, view.table.venue.land.mown, 0.55),
    ...inLight([...lit, ...diceSprites(view, scene, undefined, around)]),
  ];
}
