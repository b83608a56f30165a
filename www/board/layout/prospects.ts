// In a choice of pony, what a tap picks.

import { type Box, distance, overlaps, type Point, standing } from "../maths.js";
import type { Prospect, Scene } from "../scene.js";
import type { View } from "../view.js";
import { type Stance, stancesOf } from "./stance.js";
import { spotAt } from "./track.js";

/** In CSS pixels. */
const FINGER = 24;
/** From the middle of a space, as far as is surely meant for it, and to its edge. */
const [HEART_OF_SPACE, HALF_SPACE] = [30, 52];

const bodyOf = ({ size, ...foot }: Stance): Box => standing(foot, 85 * Math.abs(size), 170 * Math.abs(size), 0);

/** The heart of a landing space is on top, then the ponies, then the rest of it. A space on which both would land chooses neither. */
export function prospectAt<T extends Prospect>(view: View, scene: Scene, prospects: T[], place: Point): T | undefined {
  const { scale } = view.viewport(scene.camera);
  const gaps = prospects.map(({ to }) => distance(spotAt(view.track, to), place));
  const least = Math.min(...gaps);
  const landing = (reach: number): T | undefined =>
    least < reach && gaps.indexOf(least) === gaps.lastIndexOf(least) ? prospects[gaps.indexOf(least)] : undefined;
  // A rival takes no taps. Where the two overlap, it is the one whose hooves are nearer.
  const stances = stancesOf({ ...scene, rehearsal: undefined }, view);
  const gapTo = ({ pony }: T): number => distance(stances[pony], place);
  const [tapped] = prospects
    .filter(({ pony }) => overlaps(bodyOf(stances[pony]), { ...place, width: 0, height: 0 }))
    .sort((one, other) => gapTo(one) - gapTo(other));
  return landing(HEART_OF_SPACE) ?? tapped ?? landing(Math.max(HALF_SPACE, FINGER / scale));
}
