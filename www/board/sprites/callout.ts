// A pony that is out of sight pictures itself at a changed rail, in a bubble whose tail points to where it is.

import { MOODS } from "../art/acts/resting.js";
import type { Look } from "../art/look.js";
import { RED, WHITE } from "../art/palette.js";
import { ovalPath, type Pen } from "../art/pen.js";
import { drawPony } from "../art/pony.js";
import { SOAR } from "../art/pony-rig.js";
import { spotAt } from "../layout/track.js";
import { clamp, ORIGIN, spring } from "../maths.js";
import type { Underside } from "../scene.js";
import { ABOVE, fieldInWorld, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

const RADIUS = 84;
/** From the middle of the hurdle to the edge of the bubble. */
const BESIDE = 80;
const TAIL = "M70-30L132 0 70 30Z";

function drawEasyJump(pen: Pen, look: Look): void {
  pen.rod("M-26 56H26", RED, 10);
  pen.rod("M-30 64V46M30 64V46", WHITE, 6);
  pen.at({ x: -2, y: 44 }, () => drawPony(pen, look, SOAR), 0.62);
}

function drawHardJump(pen: Pen, look: Look): void {
  pen.rod("M30-34H58", RED, 10);
  pen.rod("M30 44V-44M58 44V-44", WHITE, 6);
  pen.at({ x: -22, y: 50 }, () => drawPony(pen, look, MOODS.sheepish), 0.56);
}

/** It is on the side of the hurdle that the pony will come from, and the pony faces the rail. */
export function calloutSprites(
  frame: Frame,
  { pony, mood, t }: NonNullable<Underside["felt"]>,
  hurdle: number,
): Sprite[] {
  const { view, stances, around } = frame;
  const look = view.table.looks[pony];
  const { x, y, heading } = spotAt(view.track, view.track.course.hurdles[hurdle] + 0.5);
  const field = fieldInWorld(view, around);
  const way = heading.x < 0 ? -1 : 1;
  // In a narrow box it shrinks, so as not to cover the hurdle.
  const room = (way > 0 ? x - field.x : field.x + field.width - x) - BESIDE;
  const size = clamp(room / 2 / RADIUS, 0.6, 1);
  const place = { x: x - way * (BESIDE + RADIUS * size), y: y - 84 };
  const aim = Math.atan2(stances[pony].y - 60 - place.y, stances[pony].x - place.x);
  const bubble = simple(`bubble ${pony} ${aim}`, reach(138, 138, 138), (pen) => {
    pen.at(ORIGIN, () => pen.silhouette([TAIL, ovalPath(0, 0, RADIUS)], look.tack.colour), 1, aim);
    pen.spot(0, 0, RADIUS - 7, RADIUS - 7, WHITE);
  });
  const figure = lasting(`callout ${pony} ${mood} ${way}`, reach(RADIUS, RADIUS, RADIUS), (pen) =>
    pen.at(ORIGIN, () => (mood === "proud" ? drawEasyJump : drawHardJump)(pen, look), way),
  );
  return [bubble, figure].map((picture, layer) => sprite(picture, place, ABOVE + 2 + layer, size * spring(t)));
}
