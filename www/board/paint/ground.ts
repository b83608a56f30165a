import type { Pen } from "../art/pen.js";
import { swing } from "../art/stir.js";
import type { Grounds } from "../layout/grounds.js";
import { grown, isGround, type Prop } from "../layout/props.js";
import { ORIGIN, overlaps } from "../maths.js";
import { paintTrack } from "./track.js";

/** Scenery is outlined this much more finely than the game, so that it stays behind. */
const FINER = 1.7;
/** Neither the sky nor the dressing is painted further than this below the horizon. */
const HORIZON_REACH = 50;

/** About its foot, `t` of the way through its answer. Whatever else it does, it squashes and stretches. */
export function paintProp(pen: Pen, { kind, variety, size }: Prop, t = 0): void {
  const wobble = (5 * swing(t, 2.5)) / Math.max(kind.height, kind.halfWidth, 50);
  pen.transformed([(1 + wobble) / FINER, 0, 0, (1 - wobble) / FINER, 0, 0], () =>
    pen.at(ORIGIN, () => kind.draw(pen, variety, t), size * FINER),
  );
}

/** Paints all that never moves: the venue, the track and the scenery. Outside `area` it may leave anything out. */
export function paintGround(pen: Pen, { venue, track, horizon, props, world, numbered }: Grounds, area = world): void {
  const { land, sky, ground, dressing } = venue;
  // A canvas is rounded up to whole pixels, which must not be left bare.
  const wanted = grown(area, 20);
  const top = wanted.y - horizon;
  const expanse = { land, area: { ...wanted, y: top }, headroom: horizon - world.y };
  pen.at({ x: 0, y: horizon }, () => {
    for (const wash of top < HORIZON_REACH ? [...sky, ...ground, ...dressing] : ground) wash(pen, expanse);
  });
  if (track) paintTrack(pen, venue, track, wanted, !!numbered);
  for (const prop of props) if (isGround(prop) && overlaps(prop.box, wanted)) pen.at(prop, () => paintProp(pen, prop));
}
