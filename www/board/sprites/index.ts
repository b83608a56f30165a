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
import { hurdleSprites } from "./hurdles.js";
import { ponySprites } from "./ponies.js";
import { scenerySprites } from "./scenery.js";
import { signSprites } from "./signs.js";
import { spaceMarks } from "./spaces.js";
import { ABOVE, reach, type Sprite, type Surroundings, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

export type RideSprites = (frame: Frame) => Sprite[];
export type SpriteMaker = (scene: Scene, around: Surroundings, ride?: RideSprites) => Sprite[];

const drawnAfresh = (each: Sprite): Sprite => ({ ...each, picture: { ...each.picture, lasting: false } });
const byDepth = (a: Sprite, b: Sprite): number => a.depth - b.depth;

/** For grounds with no game on them. */
export function lawnSprites(grounds: Grounds): SpriteMaker {
  const scenery = scenerySprites(grounds);
  const draw = grounds.venue.tickled?.draw ?? drawButterfly;
  return (_, around) => {
    const butterflies = [...around.tickled].map(([place, t]) => {
      const colour = cycle([PINK, GOLD, SKY_BLUE], Math.round(place.x));
      return sprite({ box: reach(60, 150, 20), draw: (pen) => draw(pen, t, colour) }, place, ABOVE, 2);
    });
    return [...scenery(around), ...butterflies].sort(byDepth);
  };
}

/** Makes its sprites again only when their key changes. An empty key says that they are busy. */
function kept(keyOf: (scene: Scene, around: Surroundings) => string, parts: SpriteMaker[]): SpriteMaker {
  let last = "";
  let sprites: Sprite[] = [];
  return (scene, around) => {
    const key = keyOf(scene, around);
    if (!key || key !== last) sprites = parts.flatMap((part) => part(scene, around)).sort(byDepth);
    last = key;
    return sprites;
  };
}

const lawnKey = ({ waiting }: Scene, { stirred, tickled, sway }: Surroundings): string =>
  waiting || stirred.size || tickled.size ? "" : `${sway(1000, 0)}`;

/** For the hurdles, the start and the finish. */
function courseKey(scene: Scene, { knocked, sway }: Surroundings, finish: number): string {
  const { rails, marked, gate, fallen, trail, ponies, tape } = scene;
  const busy = knocked.size || gate || fallen || (tape !== undefined && tape < 1 && ponies[scene.pony].at > finish - 1);
  return busy || scene.waiting
    ? ""
    : `${rails} ${marked} ${trail?.prints[0].at} ${trail?.prints.length} ${scene.loose?.inHand?.hurdle} ${tape} ${ponies.some(({ at }) => at === finish)} ${sway(1000, 0)}`;
}

/** Whatever depends on the layout alone is worked out here, once, so that a frame has little left to do. */
export function spriteMaker(view: View): SpriteMaker {
  const { track, table } = view;
  const lawn = kept(lawnKey, [lawnSprites(view.grounds)]);
  const course = kept(
    (scene, around) => courseKey(scene, around, track.course.finish),
    [fixtureSprites(track), ...hurdleSprites(track, table.venue)],
  );
  const marksOf = spaceMarks(view);
  return (scene, around, ride) => {
    const { scale } = around.viewport;
    const stances = stancesOf(scene, view, view.ponySize(scale));
    const grain = view.ponySize(paintedScale(view, scale));
    const sprites = [...lawn(scene, around), ...course(scene, around)];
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
    // For a free choice the camera stays nearer than any bitmap is made for.
    return (scene.loose?.inHand?.flown === 1 ? sprites.map(drawnAfresh) : sprites).sort(byDepth);
  };
}
