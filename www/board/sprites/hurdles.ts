import { DRESSING_ROOM, drawHurdle, drawRail, drawStandards, HALF_SPAN, STANDARD_HEIGHT } from "../art/hurdle.js";
import { drawObstacle } from "../art/obstacles.js";
import { GOLD } from "../art/palette.js";
import { ovalPath } from "../art/pen.js";
import { hops } from "../art/stir.js";
import { grown } from "../layout/props.js";
import { hurdleFoot, obstaclePieces, type Track } from "../layout/track.js";
import { ORIGIN, standing, union } from "../maths.js";
import type { Scene } from "../scene.js";
import type { Venue } from "../venues/venue.js";
import {
  ABOVE,
  FLAT,
  lasting,
  NEAR_GRAIN,
  type Picture,
  reach,
  type Sprite,
  type Surroundings,
  simple,
  sprite,
} from "./sprite.js";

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

function rail(track: Track, hurdle: number, { standards = [] }: Venue): HurdleSprites {
  const foot = hurdleFoot(track, hurdle);
  const kind = hurdle % (standards.length || 1);
  const standard = standards.at(kind);
  const { side, up } = standard ? DRESSING_ROOM : { side: 0, up: 0 };
  const box = reach(HALF_SPAN + 29 + side, STANDARD_HEIGHT + up + 2, 13);
  return (scene) => {
    const level = scene.rails[hurdle];
    const fallen = scene.fallen?.hurdle === hurdle ? scene.fallen.t : 0;
    const inHand = scene.loose?.inHand?.hurdle === hurdle;
    const plain = !!scene.trail?.prints.some(({ at }) => at === track.course.hurdles[hurdle] + 0.5);
    const details = { fallen, standard, plain };
    const grain = plain ? NEAR_GRAIN : 1;
    // It counts as farther off than it is, so that a pony in any lane jumps in front of it, until its rail falls.
    const depth = inHand ? ABOVE - 6 : foot.y + (fallen ? 90 : -90);
    const key = `hurdle ${kind} ${level} ${fallen} ${plain}`;
    const placed = (picture: Picture, nearer = 0): Sprite => sprite({ ...picture, grain }, foot, depth + nearer);
    if (!fallen && Number.isInteger(level))
      return [placed(lasting(key, box, (pen) => drawHurdle(pen, level, HALF_SPAN, details)))];
    // Only a rail that moves is drawn afresh.
    return [
      placed(lasting(`standards ${kind} ${plain}`, box, (pen) => drawStandards(pen, HALF_SPAN, details))),
      placed(
        simple(key, fallen ? grown(box, 0, 14, 55) : box, (pen) => drawRail(pen, level, HALF_SPAN, details)),
        fallen ? 0.1 : -0.1,
      ),
    ];
  };
}
