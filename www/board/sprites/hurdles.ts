import { drawHurdle, STANDARD_HEIGHT } from "../art/hurdle.js";
import { drawObstacle } from "../art/obstacles.js";
import { GOLD } from "../art/palette.js";
import { ovalPath, type Pen } from "../art/pen.js";
import { type Feet, hurdleFeet, obstaclePieces, type Track } from "../layout/track.js";
import { between, ORIGIN, standing, union } from "../maths.js";
import type { Scene } from "../scene.js";
import { FLAT, lasting, type Picture, reach, type Sprite, sprite } from "./sprite.js";

type HurdleSprites = (scene: Scene) => Sprite[];

const HALO = lasting("halo", reach(104, 66, 66), (pen) => pen.rod(ovalPath(0, 0, 92, 54), GOLD, 8));

/** One maker for each hurdle. */
export function hurdleSprites(track: Track): HurdleSprites[] {
  return track.hurdles.map((_, hurdle) => {
    const parts = (track.obstacleSpaces ? obstacle : rail)(track, hurdle);
    const halo = sprite(HALO, between(...hurdleFeet(track, hurdle), 0.5), FLAT);
    return (scene) => (scene.marked === hurdle ? [halo, ...parts(scene)] : parts(scene));
  });
}

/** The picture of something that spans two feet, about the first. */
function spanning([first, second]: Feet, key: string, draw: (pen: Pen, feet: Feet) => void): Picture {
  const other = { x: second.x - first.x, y: second.y - first.y };
  const box = union(reach(36, STANDARD_HEIGHT, 24), standing(other, 36, STANDARD_HEIGHT, 24));
  return { key, box, draw: (pen) => draw(pen, [ORIGIN, other]) };
}

function obstacle(track: Track, hurdle: number): HurdleSprites {
  const sprites = obstaclePieces(track, hurdle).map((piece, index) => {
    const picture = spanning(piece, `obstacle ${hurdle} ${index}`, (pen, feet) => drawObstacle(pen, hurdle, feet));
    return sprite({ ...picture, lasting: true }, piece[0], piece[0].y - 30);
  });
  return () => sprites;
}

function rail(track: Track, hurdle: number): HurdleSprites {
  const feet = hurdleFeet(track, hurdle);
  const half = Math.round((feet[1].x - feet[0].x) / 2);
  return (scene) => {
    const level = scene.rails[hurdle];
    const fallen = scene.fallen?.hurdle === hurdle ? scene.fallen.t : 0;
    const picture = lasting(`hurdle ${half} ${level} ${fallen}`, reach(half + 34, STANDARD_HEIGHT + 4, 44), (pen) =>
      drawHurdle(pen, level, half, fallen),
    );
    return [sprite({ ...picture, lasting: Number.isInteger(level) && !fallen }, between(...feet, 0.5), feet[0].y - 30)];
  };
}
