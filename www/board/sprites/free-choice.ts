// A free choice, on the board: every rail has wings, and the ladybird whose horseshoe gave them hovers over the one in hand.

import { drawFeathers } from "../art/cast/wings.js";
import { HALF_SPAN, railHeight, STANDARD_HEIGHT } from "../art/hurdle.js";
import { hurdleFoot } from "../layout/track.js";
import { between, clamp, ORIGIN, type Point, spring } from "../maths.js";
import { moodAfter, nextToCome } from "../motion/answer.js";
import type { Loose } from "../scene.js";
import type { View } from "../view.js";
import { calloutSprites } from "./callout.js";
import { ladybird } from "./ladybird.js";
import { ABOVE, FLAT, fieldInWorld, lasting, reach, type Sprite, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";
import { RAYS, SPARKS_LAND } from "./underside.js";

const WING_SIZE = 0.62;
/** A wing is drawn in so many steps to each side of level, and each is kept as a bitmap. */
const FLAP_STEPS = 2;

export function freeChoiceSprites(frame: Frame, { winged, inHand }: Loose): Sprite[] {
  const wings = frame.scene.rails.flatMap((level, hurdle) => wingSprites(frame, hurdle, level, winged));
  return inHand ? [...wings, ...inHandSprites(frame, inHand, winged)] : wings;
}

/** They beat in the breeze, and as their rail moves. */
function wingSprites({ view, around }: Frame, hurdle: number, level: number, winged: number): Sprite[] {
  const foot = hurdleFoot(view.track, hurdle);
  const beat = level % 1 ? Math.sin(level * 9) : around.sway(130, hurdle);
  const flap = Math.round(beat * FLAP_STEPS) / FLAP_STEPS;
  const grown = spring(clamp((winged - SPARKS_LAND) / (1 - SPARKS_LAND)));
  return [-1, 1].map((side) => {
    const wing = lasting(`rail's wing ${side} ${flap}`, reach(80, 80, 32), (pen) =>
      pen.at(ORIGIN, () => drawFeathers(pen), -side * WING_SIZE, flap * 0.35 - 0.15),
    );
    return sprite(wing, { x: foot.x + side * (HALF_SPAN + 8), y: foot.y - railHeight(level) }, foot.y - 91, grown);
  });
}

function overHurdle({ track }: View, hurdle: number): Point {
  const { x, y } = hurdleFoot(track, hurdle);
  return { x, y: y - STANDARD_HEIGHT - 24 };
}

function inHandSprites(
  frame: Frame,
  { hurdle, was, from, flown }: NonNullable<Loose["inHand"]>,
  winged: number,
): Sprite[] {
  const { view, scene, around } = frame;
  const level = scene.rails[hurdle];
  const place = between(overHurdle(view, from ?? hurdle), overHurdle(view, hurdle), flown);
  // In a low box it would be under the scoreboard.
  const fits = place.y - 44 > fieldInWorld(view, around).y;
  const size = fits ? winged * (from === undefined ? spring(flown) : 1) : 0;
  const herself = ladybird("horseshoe", level === was ? "awake" : "glad", flown * 3 + around.sway(130, 0));
  const sprites = [sprite(RAYS, place, FLAT + 3, size * 0.62), sprite(herself, place, ABOVE + 1, size * 0.8)];
  const spaces = scene.ponies.map(({ at }) => at);
  const pony = nextToCome(spaces, view.track.course.hurdles[hurdle]);
  if (pony === undefined || flown < 1) return sprites;
  return [...sprites, ...calloutSprites(frame, pony, moodAfter(level - was), hurdle, winged)];
}
