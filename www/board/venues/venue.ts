import type { Surface } from "../../platform/cues.js";
import type { Land, Wash } from "../art/landscape.js";
import type { Scenery } from "../layout/scenery.js";
import type { TrackShape } from "../layout/shape.js";

/** A place to ride. It knows nothing of the game: any course, with either kind of hurdle, can be laid out in it. */
export interface Venue {
  land: Land;
  /** What the hooves are heard on. */
  surface: Surface;
  /** Each list is painted in order: down to the horizon, then from there forwards, then along it. */
  sky: Wash[];
  ground: Wash[];
  dressing: Wash[];
  shape: TrackShape;
  scenery: Scenery;
}
