import type { Cue, Recipe, Surface } from "../../platform/cues.js";
import type { Standard } from "../art/hurdle.js";
import type { Land, Wash } from "../art/landscape.js";
import type { Obstacle } from "../art/obstacles.js";
import type { Pen } from "../art/pen.js";
import type { PropKind } from "../layout/props.js";
import type { Scenery } from "../layout/scenery.js";
import type { TrackShape } from "../layout/shape.js";
import type { Paving } from "../paint/track.js";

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

  // What is left out from here on is as at the showground.

  /** How much more is kept in view above the horizon, for tall landmarks. */
  headroom?: number;
  paving?: Paving;
  /** The hurdles take them in turn. White posts, if left out. */
  standards?: Standard[];
  /** Hedges, if left out. */
  obstacles?: Obstacle[];
  /** What answers a poke on bare ground. It keeps within 60 to each side, and 150 up. */
  tickled?: { draw(pen: Pen, t: number, colour: string): void; cue: Cue };
  /** Its creatures, which visit the stall of a child who has ridden here. None do, if left out. */
  friends?: PropKind[];
  /** Played as a game opens. */
  tune?: Recipe;
}
