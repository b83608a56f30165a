import { DRESSING_ROOM, drawHurdle, HALF_SPAN, STANDARD_HEIGHT, TOP_LEVEL } from "../art/hurdle.js";
import { drawObstacle } from "../art/obstacles.js";
import { GOLD } from "../art/palette.js";
import { ovalPath } from "../art/pen.js";
import { hops } from "../art/stir.js";
import { hurdleFoot, obstaclePieces, type Track } from "../layout/track.js";
import { type Box, ORIGIN, range, standing, union } from "../maths.js";
import type { Scene } from "../scene.js";
import type { Venue } from "../venues/venue.js";
import { FLAT, lasting, NEAR_GRAIN, reach, type Sprite, type Surroundings, simple, sprite } from "./sprite.js";

type HurdleSprites = (scene: Scene, around: Surroundings) => Sprite[];

const HALO = simple("halo", reach(104, 44, 44), (pen) => {
  pen.line(ovalPath(0, 0, 96, 36), GOLD, 7);
});

/** One maker for each hurdle. */
export function hurdleSprites(track: Track, venue: Venue): HurdleSprites[] {
  return track.hurdles.map((_, hurdle) => {
    const parts = (track.obstacleSpaces ? obstacle : rail)(track, hurdle, venue);
    const halo = sprite(HALO, hurdleFoot(track, hurdle), FLAT);
    return (scene, around) => {
      const knocked = around.knocked.get(hurdle);
      const still = parts(scene, around);
      const sprites = knocked ? still.map((part) => ({ ...part, y: part.y - hops(knocked, 2) * 9 })) : still;
      return (scene.marked ?? scene.wish?.hurdle) === hurdle ? [halo, ...sprites] : sprites;
    };
  });
}

function obstacle(track: Track, hurdle: number, { obstacles }: Venue): HurdleSprites {
  const sprites = obstaclePieces(track, hurdle).map(([first, second], index) => {
    const other = { x: second.x - first.x, y: second.y - first.y };
    const box = union(reach(40, 110, 30), standing(other, 40, 110, 30));
    const picture = lasting(`obstacle ${hurdle} ${index}`, box, (pen) =>
      drawObstacle(pen, hurdle, [ORIGIN, other], obstacles),
    );
    return sprite(picture, first, first.y - 60);
  });
  return () => sprites;
}

function rail(track: Track, hurdle: number, { standard }: Venue): HurdleSprites {
  const foot = hurdleFoot(track, hurdle);
  const { side, up } = standard ? DRESSING_ROOM : { side: 0, up: 0 };
  const box = (fallen: number): Box =>
    reach(HALF_SPAN + 29 + side, STANDARD_HEIGHT + up + (fallen ? 16 : 2), fallen ? 68 : 13);
  const build = (level: number, fallen: number, plain = false): Sprite => {
    const picture = lasting(`hurdle ${level} ${fallen} ${plain}`, box(fallen), (pen) =>
      drawHurdle(pen, level, HALF_SPAN, { fallen, standard, plain }),
    );
    // It counts as farther off than it is, so that a pony in any lane jumps in front of it, until its rail falls.
    return sprite(
      { ...picture, lasting: Number.isInteger(level) && !fallen, grain: plain ? NEAR_GRAIN : 1 },
      foot,
      foot.y + (fallen ? 90 : -90),
    );
  };
  const whole = range(TOP_LEVEL + 1).map((level) => build(level, 0));
  return (scene) => {
    const level = scene.rails[hurdle];
    const fallen = scene.fallen?.hurdle === hurdle ? scene.fallen.t : 0;
    const counted = !!scene.trail?.prints.some(({ at }) => at === track.course.hurdles[hurdle] + 0.5);
    return [(!fallen && !counted && whole[level]) || build(level, fallen, counted)];
  };
}
