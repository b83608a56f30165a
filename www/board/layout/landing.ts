// Where the dice come to rest.

import type { Landing } from "../camera.js";
import { type Box, distance, type Point, range, sharedArea, standing, total } from "../maths.js";
import { trackBoxes } from "./footprint.js";
import { spotAt, type Track } from "./track.js";

/** From the middle of one die to the next. */
export const DICE_PITCH = 104;

/** The room of dice whose middle is at `spot`. */
export const diceBox = (spot: Point, dice: number): Box => standing(spot, (dice * DICE_PITCH) / 2, 52, 56);

const TRIES: Point[] = [112, 150, 30, -105, -230].flatMap((y) => range(11).map((step) => ({ x: (step - 5) * 56, y })));

/** Finds grass near the ride that is in sight, and where the pony will not tread on them. */
export function landingSpots(track: Track, scenery: Box[], inSight: Box, dice: number): (landing: Landing) => Point {
  const known = new Map<string, Point>();
  let course: Box[] | undefined;
  const find = ({ at, to }: Landing): Point => {
    course ??= [...trackBoxes(track), ...scenery];
    const end = Math.min(to, track.course.finish);
    const ridden = range(Math.ceil(end - at) * 2 + 1).map((half) => {
      const jumps = half % 2 && track.course.hurdles.includes(at + (half - 1) / 2);
      return standing(spotAt(track, at + half / 2), 140, jumps ? 330 : 200, 60);
    });
    const aim = spotAt(track, at + Math.min(1.5, (end - at) / 2));
    const obstacles = [...course.filter((box) => distance(box, aim) < 600), ...ridden, ...ridden];
    const weighed = TRIES.map(({ x, y }) => {
      const spot = { x: aim.x + x, y: aim.y + y };
      const box = diceBox(spot, dice);
      const unseen = box.width * box.height - sharedArea(box, inSight);
      const covered = total(obstacles.map((other) => sharedArea(box, other)));
      return { spot, cost: unseen * 30 + covered + distance(spot, aim) * 16 + (y < 0 ? 900 : 0) };
    });
    return weighed.reduce((best, other) => (other.cost < best.cost ? other : best)).spot;
  };
  return (landing) => {
    const key = `${landing.at} ${landing.to}`;
    const spot = known.get(key) ?? find(landing);
    known.set(key, spot);
    return spot;
  };
}
