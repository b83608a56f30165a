// A corner of a venue with no track, seen from close by: the setting of the home screen and the prize-giving.

import { drawGarland, drawSun } from "../art/sky.js";
import { type Box, range } from "../maths.js";
import type { Venue } from "../venues/venue.js";
import type { Grounds } from "./grounds.js";
import { backToFront, Plot, type PropKind, propsOf } from "./props.js";
import { fillSkyline } from "./scenery.js";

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
  for (const side of [-1, 1])
    range(30).some((step) => near.place(foreground, side * (half - 70 + step * 8), bottom + 4, side * 1.5));
  // Down each side in turn, and larger as they come nearer.
  sights.forEach((group, index) => {
    const side = index % 2 ? -1 : 1;
    range(Math.floor(bottom / 20)).some((row) =>
      range(6).some((step) => {
        const x = side * ((clear + half) / 2 + step * 10);
        return near.place(group, x, 110 + row * 20, side * -Math.min(1, 0.75 + row / 40), 16);
      }),
    );
  });

  const sky = [
    ...propsOf([[SUN, 0, 0]], { x: -half * 0.42, y: Math.min(-150, stage.y * 0.68) }, 0.85),
    ...[-1, 1].flatMap((side) => propsOf([[GARLAND, 0, 0]], { x: side * half, y: world.y }, side * -1.3)),
  ];
  return { venue, world, horizon: 0, props: backToFront([...sky, ...far.groups.flat(), ...near.groups.flat()]) };
}
