// A corner of a venue with no track, seen from close by: the setting of the home screen and the prize-giving.

import type { Box } from "../maths.js";
import type { Venue } from "../venues/venue.js";
import type { Grounds } from "./grounds.js";

/** The horizon is at 0. Below it, the middle of `stage` is left clear for the ponies that will stand there. */
export function layLawn(venue: Venue, world: Box, _stage: Box): Grounds {
  return { venue, world, horizon: 0, props: [] };
}
