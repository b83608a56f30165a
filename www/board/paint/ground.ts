import type { Pen } from "../art/pen.js";
import type { Grounds } from "../layout/grounds.js";
import { scatter } from "../maths.js";
import { paintTrack } from "./track.js";

/** Paints all that never moves: the venue, the track and the scenery. */
export function paintGround(pen: Pen, { venue, track, horizon, props, world: inView }: Grounds, _area = inView): void {
  const { land, sky, ground, dressing } = venue;
  // A canvas is rounded up to whole pixels, which must not be left bare.
  const world = { ...inView, width: inView.width + 20, height: inView.height + 20 };
  const expanse = { land, world, horizon, depth: world.y + world.height - horizon };
  const [above, below] = [scatter(3), scatter(11)];
  for (const wash of sky) wash(pen, { ...expanse, random: above });
  for (const wash of [...ground, ...dressing]) wash(pen, { ...expanse, random: below });
  if (track) paintTrack(pen, land, track);
  for (const prop of props) {
    const { kind, variety } = prop;
    pen.at(prop, () => kind.draw(pen, variety), kind.turns && variety < 0.5 ? -1 : 1);
  }
}
