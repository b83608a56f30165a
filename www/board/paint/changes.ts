// Finds the parts of the canvas that differ from one frame to the next.

import { type Box, overlaps, type Point, union } from "../maths.js";
import type { Picture, Sprite } from "../sprites/sprite.js";
import type { Lens } from "./canvas.js";

/** A sprite on the canvas, in whole pixels. */
export interface Mark extends Point {
  picture: Picture;
  /** Pixels to a unit of the picture. */
  density: number;
  box: Box;
  /** Whether it was painted from a bitmap of another size, and so must be painted again. */
  makeshift: boolean;
}

export function markOf({ picture, x, y, stretch }: Sprite, lens: Lens): Mark {
  const density = lens.density * stretch;
  // Rounding just off the half keeps a sprite that moves with the camera from trembling between two pixels.
  const left = Math.floor((x - lens.x) * lens.density + 0.501);
  const top = Math.floor((y - lens.y) * lens.density + 0.501);
  const { box } = picture;
  return {
    picture,
    x: left,
    y: top,
    density,
    makeshift: false,
    box: {
      x: left + Math.floor(box.x * density) - 1,
      y: top + Math.floor(box.y * density) - 1,
      width: Math.ceil(box.width * density) + 4,
      height: Math.ceil(box.height * density) + 4,
    },
  };
}

function same(now: Mark, was: Mark): boolean {
  const { x, y, density, picture } = now;
  const inPlace = x === was.x && y === was.y && density === was.density;
  return inPlace && !was.makeshift && !!picture.key && picture.key === was.picture.key;
}

/** Boxes that cover every change and do not overlap, so that nothing is painted twice. */
export function changedAreas(before: Mark[], now: Mark[]): Box[] {
  const areas: Box[] = [];
  const add = (changed: Box): void => {
    const index = areas.findIndex((area) => overlaps(area, changed));
    if (index < 0) areas.push(changed);
    else add(union(changed, areas.splice(index, 1)[0]));
  };
  // Both lists run back to front, so a mark that was passed over has gone, or has changed places with another.
  let next = 0;
  for (const mark of now) {
    let found = next;
    while (found < before.length && !same(mark, before[found])) found++;
    if (found === before.length) add(mark.box);
    else {
      while (next < found) add(before[next++].box);
      next++;
    }
  }
  while (next < before.length) add(before[next++].box);
  return areas;
}
