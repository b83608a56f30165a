// A corner of a venue with no track, seen from close by: the setting of the home screen and the prize-giving.

import { drawSun } from "../art/sky.js";
import type { Box } from "../maths.js";
import type { Venue } from "../venues/venue.js";
import type { Grounds } from "./grounds.js";
import { backToFront, type Group, type PropKind, propsOf } from "./props.js";

const SUN: PropKind = { halfWidth: 52, height: 52, depth: 52, draw: drawSun, cue: "giggle" };

/** A narrower stage than this has controls from edge to edge, and so nothing on its grass. */
const ROOMY = 760;

/** The horizon is at 0. All stands at the sides of `stage`, so that ponies and controls have a plain ground. */
export function layLawn(venue: Venue, world: Box, stage: Box): Grounds {
  const { landmarks, skyline, foreground, wings, light = SUN } = venue.scenery;
  const half = stage.width / 2;
  const out = Math.max(250, half - 130);
  const props = propsOf([[light, 0, 0]], { x: 76 - half, y: stage.y + 58 }, 0.85);
  for (const [index, side] of [1, -1].entries()) {
    const stand = (group: Group, x: number, y: number, size: number): number =>
      props.push(...propsOf(group, { x: side * x, y }, size));
    if (!wings) stand(skyline[index], out + 90, -4, 0.9);
    stand(wings?.[index] ?? landmarks[index].group, out, 14, 0.74);
    if (stage.width > ROOMY) stand(foreground, half - 40, stage.y + stage.height + 4, -side * 1.5);
  }
  return { venue, world, horizon: 0, props: backToFront(props) };
}
