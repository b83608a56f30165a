import type { Box } from "../maths.js";
import type { Venue } from "../venues/venue.js";
import type { Prop } from "./scenery.js";
import type { Track } from "./track.js";

/** A venue, laid out: all that is there whatever happens in the game. */
export interface Grounds {
  venue: Venue;
  /** All that can come into view. */
  world: Box;
  horizon: number;
  /** Back to front. */
  props: Prop[];
  /** A lawn has none. */
  track?: Track;
  /** Whether its spaces show their numbers. */
  numbered?: boolean;
}
