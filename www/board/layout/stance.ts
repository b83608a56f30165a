// Where each pony stands, so that all can be seen however close together they are.

import { clamp, ease, mix, type Point } from "../maths.js";
import type { PonyView } from "../scene.js";
import { spotAt, type Track } from "./track.js";

export interface Stance extends Point {
  /** Negative when it faces left. */
  size: number;
}

/** Neighbours take lanes, and those on one space also fan out along it, the nearest last. Both change smoothly. */
export function stancesOf(ponies: PonyView[], track: Track): Stance[] {
  const spots = ponies.map(({ at }) => spotAt(track, at));
  return ponies.map(({ at, turned }, pony) => {
    const { x, y, heading } = spots[pony];
    let [lane, fan, crowd] = [0, 0, 0];
    ponies.forEach((other, index) => {
      const apart = Math.abs(other.at - at);
      const side = Math.sign(index - pony) / 2;
      const sharing = ease(clamp(1 - apart));
      lane += side * ease(clamp(2 - apart)) * ease(clamp((230 - Math.abs(spots[index].x - x)) / 100));
      fan += side * sharing;
      crowd += Math.abs(side) * 2 * sharing;
    });
    const way = heading.x < 0 ? -1 : 1;
    // Where the track runs towards the viewer, its lanes lie side by side.
    const steep = heading.y ** 2;
    return {
      x: x - way * (14 + (fan * (74 - crowd * 6) + crowd * 13) * (1 - steep)) + lane * steep * 78,
      y: y + 12 + lane * mix(27, 8, steep),
      size: (1 - crowd * 0.045) * (turned ? -way : way),
    };
  });
}
