// Lists what stands on the ground in a scene, for the painter to draw back to front.

import { drawButterfly } from "../art/effects.js";
import { GOLD, PINK, SKY_BLUE } from "../art/palette.js";
import type { Grounds } from "../layout/grounds.js";
import { WAITING_SIZE } from "../layout/places.js";
import { stancesOf } from "../layout/stance.js";
import { cycle } from "../maths.js";
import type { Scene } from "../scene.js";
import { paintedScale, type View } from "../view.js";
import { diceSprites } from "./dice.js";
import { fixtureSprites } from "./fixtures.js";
import { hurdleInHand, hurdleSprites } from "./hurdles.js";
import { ponySprites } from "./ponies.js";
import { scenerySprites } from "./scenery.js";
import { signSprites } from "./signs.js";
import { spaceMarks } from "./spaces.js";
import { reach, type Sprite, type Surroundings, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

export type RideSprites = (frame: Frame) => Sprite[];
export type SpriteMaker = (scene: Scene, around: Surroundings, ride?: RideSprites) => Sprite[];

const byDepth = (a: Sprite, b: Sprite): number => a.depth - b.depth;

/** For grounds with no game on them. */
export function lawnSprites(grounds: Grounds): SpriteMaker {
  const scenery = scenerySprites(grounds);
  const draw = grounds.venue.tickled?.draw ?? drawButterfly;
  return (_, around) => {
    const butterflies = [...around.tickled].map(([place, t]) => {
      const colour = cycle([PINK, GOLD, SKY_BLUE], Math.round(place.x));
      return sprite({ box: reach(60, 150, 20), draw: (pen) => draw(pen, t, colour) }, place);
    });
    return [...scenery(around), ...butterflies].sort(byDepth);
  };
}

/** While this stays the same, so do the scenery, the hurdles, the start and the finish. It is empty while any of them is busy. */
function courseKey(scene: Scene, { stirred, knocked, tickled, sway }: Surroundings, finish: number): string {
  const { rails, marked, gate, fallen, trail, ponies, tape } = scene;
  const busy =
    stirred.size ||
    knocked.size ||
    tickled.size ||
    gate ||
    fallen ||
    (tape !== undefined && tape < 1 && ponies[scene.pony].at > finish - 1);
  return busy || scene.waiting
    ? ""
    : `${rails} ${marked} ${!trail} ${hurdleInHand(scene)} ${scene.underside?.to} ${tape} ${ponies.some(({ at }) => at === finish)} ${sway(1000, 0)}`;
}

/** Whatever depends on the layout alone is worked out here, once, so that a frame has little left to do. */
export function spriteMaker(view: View): SpriteMaker {
  const { track, table } = view;
  const parts = [lawnSprites(view.grounds), fixtureSprites(track), ...hurdleSprites(track, table.venue)];
  const marksOf = spaceMarks(view);
  let course: { key: string; sprites: Sprite[] } | undefined;
  return (scene, around, ride) => {
    const key = courseKey(scene, around, track.course.finish);
    if (!key || key !== course?.key)
      course = { key, sprites: parts.flatMap((part) => part(scene, around)).sort(byDepth) };
    const { scale } = around.viewport;
    const stances = stancesOf(scene, view, view.ponySize(scale));
    const grain = view.ponySize(paintedScale(view, scale));
    const sprites = [...course.sprites];
    for (const [pony, stance] of stances.entries())
      sprites.push(
        ...ponySprites(
          table.looks[pony],
          pony,
          scene.ponies[pony],
          stance,
          pony === scene.pony ? grain : grain * WAITING_SIZE,
        ),
      );
    const frame = { view, scene, stances, around };
    sprites.push(
      ...diceSprites(view, scene, stances[scene.pony], around),
      ...marksOf(frame),
      ...signSprites(frame),
      ...(ride?.(frame) ?? []),
    );
    return sprites.sort(byDepth);
  };
}
