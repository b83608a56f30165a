// A corner of a venue with no track, seen from close by: the setting of the home screen and the prize-giving.

import { drawGarland, drawSun } from "../art/sky.js";
import { type Box, mix, ORIGIN, union } from "../maths.js";
import type { Venue } from "../venues/venue.js";
import type { Grounds } from "./grounds.js";
import { backToFront, type Group, Plot, type PropKind, propsOf } from "./props.js";
import { fillSkyline, outwards } from "./scenery.js";

const SUN: PropKind = { halfWidth: 52, height: 52, depth: 52, draw: drawSun, cue: "giggle" };
const GARLAND: PropKind = { halfWidth: 150, height: 8, depth: 76, draw: drawGarland, cue: "rustle" };

/** The share of the stage's width that is left clear, and how far below the horizon that begins. */
const CLEAR = { share: 0.6, from: 56 };

/** The horizon is at 0. Below it, the middle of `stage` is left clear for the ponies that will stand there. */
export function layLawn(venue: Venue, world: Box, stage: Box): Grounds {
  const { landmarks, skyline, spectators, sights, foreground } = venue.scenery;
  const [half, bottom] = [stage.width / 2, stage.y + stage.height];
  const clear = half * CLEAR.share;

  const far = new Plot([]);
  landmarks.forEach(({ group }, index) => {
    const out = Math.max(160, half * 0.62) + Math.floor(index / 2) * 250;
    far.place(group, index % 2 ? -out : out, 18, 0.8);
  });
  const buildings = [...far.taken];
  fillSkyline(far, skyline, world, 6, 0.66);

  const near = new Plot([{ x: -clear, y: CLEAR.from, width: clear * 2, height: world.height }, ...buildings]);
  for (let x = -half; x < half; x += 8) if (near.place(spectators, x, 30 + 5 * Math.sin(x), 0.64)) x += 90;
  for (const side of [-1, 1]) {
    /** Stands a group midway between the clear middle and the edge, and no wider than `most` of that strip. */
    const beside = (group: Group, y: number, largest: number, most: number): boolean => {
      const { x, width } = propsOf(group, ORIGIN)
        .map(({ box }) => box)
        .reduce(union);
      const scale = Math.min(largest, ((half - clear) * most) / width);
      const inner = Math.max(clear + 1, (clear + half - width * scale) / 2);
      // Mirrored on the right, so that it faces the middle.
      return near.place(group, side * (inner + (x + width) * scale), y, -side * scale);
    };
    beside(foreground, bottom + 4, 1.5, 1.5);
    const mine = sights.filter((_, index) => index % 2 === (side > 0 ? 0 : 1));
    mine.forEach((group, row) => {
      const y = mix(30, bottom - 60, (row + (side > 0 ? 0.8 : 0.6)) / mine.length);
      outwards(13).some((step) => beside(group, y + step * 8, 0.95, 0.96));
    });
  }

  const sky = [
    ...propsOf([[SUN, 0, 0]], { x: -half * 0.44, y: Math.min(-150, stage.y * 0.68) }, 0.85),
    ...[-1, 1].flatMap((side) => propsOf([[GARLAND, 0, 0]], { x: side * half, y: world.y }, side * -1.3)),
  ];
  return { venue, world, horizon: 0, props: backToFront([...sky, ...far.groups.flat(), ...near.groups.flat()]) };
}
