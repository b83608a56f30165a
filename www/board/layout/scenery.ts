// Decides where the scenery stands, so that no group covers the track or another group.

import { chanceAt } from "../art/chance.js";
import { type Box, cycle, distance, mix, type Point, range, scatter } from "../maths.js";
import { trackBoxes } from "./footprint.js";
import { backToFront, type Group, Plot, type Prop, type PropKind } from "./props.js";
import { spotAt, type Track } from "./track.js";

export type { Prop };

/** What stands about a venue, in the order in which it is given room. */
export interface Scenery {
  /** A feature next to the start, about as large as a pond. */
  atStart?: Group;
  /** On the skyline, as near as they can be to a share of the way `across`. */
  landmarks: { group: Group; across: number }[];
  /** These take turns to fill the rest of the skyline. */
  skyline: Group[];
  /** By the finish and the hurdles. */
  spectators: Group;
  /** One of each, wherever there is room in sight. */
  sights: Group[];
  /** Over the rest, with so many `tries` on each square of ten spaces. */
  strewn: { group: Group; tries: number }[];
  /** In the near corners of the lawn. */
  foreground: Group;
  /** To the right and left of the lawn, if not the first two landmarks and some of the skyline. */
  wings?: Group[];
  /** Over the lawn, if not the sun. */
  light?: PropKind;
}

/** 0, 1, -1, 2, -2 and so on. */
const outwards = (count: number): number[] => range(count).map((step) => Math.ceil(step / 2) * (step % 2 ? 1 : -1));

/** A group that finds no room is tried smaller. */
const SIZES = [1, 0.78];

/** Where to look for standing room, from a hurdle. The best comes first: close in front of it, where no pony's head is among theirs, and at full size. */
const RINGSIDE = SIZES.flatMap((size) =>
  outwards(17).flatMap((column) =>
    range(26).map((row) => {
      const [x, y] = [column * 30, row * 12 - 160];
      return { x, y, size, cost: Math.hypot(x, (y - 130) * 0.8) / size };
    }),
  ),
).sort((a, b) => a.cost - b.cost);

/** Fills the gaps along a skyline at `y`. */
function fillSkyline(plot: Plot, groups: Group[], world: Box, y: number, scale: number): void {
  let turn = 0;
  for (let x = world.x; x < world.x + world.width + 60; x += 16) {
    if (!plot.place(cycle(groups, turn), x, y - chanceAt(x, y) * 8, turn % 2 ? -scale : scale)) continue;
    turn++;
    // Now and then a gap shows the hills.
    if (turn % 2) x += 200 * scale;
  }
}

/** @internal The groups, each as its props. `world` is all the ground that can come into view. */
export function placeGroups(scenery: Scenery, track: Track, world: Box): Prop[][] {
  const random = scatter(track.course.finish);
  const plot = new Plot(trackBoxes(track));
  const { bounds } = track;
  const skyline = track.horizon + 36;
  const across = (share: number): number => bounds.x + bounds.width * share;

  const { atStart } = scenery;
  if (atStart) {
    const start = spotAt(track, 0);
    const [x, y] = track.roomBeforeStart
      ? [start.x - 318, start.y]
      : [Math.max(bounds.x + 150, start.x), start.y - 208];
    // It backs away up the picture until it fits, but would sooner shrink or step aside than crowd the skyline.
    range(14).some((step) =>
      SIZES.some((size) => outwards(7).some((aside) => plot.place(atStart, x + aside * 30, y - step * 8, size))),
    );
  }
  for (const { group, across: share } of scenery.landmarks) {
    const { halfWidth } = group[0][0];
    const places = outwards(61)
      .map((step) => across(share) + step * 25)
      .filter((x) => x - halfWidth > bounds.x && x + halfWidth < across(1));
    SIZES.some((size) => places.some((x) => plot.place(group, x, skyline, size)));
  }
  fillSkyline(plot, scenery.skyline, world, skyline - 8, 0.85);

  const watchers: Point[] = [];
  const finish = spotAt(track, track.course.finish);
  for (const place of [finish, ...track.hurdles.map((along) => track.line.spot(along))]) {
    if (watchers.some((other) => distance(other, place) < 190)) continue;
    const spot = RINGSIDE.map(({ x, y, size }) => ({ x: place.x + x, y: place.y + y, size })).find(
      ({ x, y, size }) => x > bounds.x + 40 && x < across(1) - 40 && plot.place(scenery.spectators, x, y, size),
    );
    if (spot) watchers.push(spot);
  }

  for (const group of scenery.sights) {
    // Within the bounds, which are sure to be seen.
    const spots = range(300).map(() => ({
      x: mix(across(0) + 70, across(1) - 100, random()),
      y: mix(skyline + 60, bounds.y + bounds.height + 70, random()),
    }));
    SIZES.some((size) => spots.some(({ x, y }) => plot.place(group, x, y, size, 8)));
  }
  const bottom = world.y + world.height;
  for (const { group, tries } of scenery.strewn) {
    for (const turn of range(Math.ceil((tries * world.width * (bottom - skyline)) / 1e6)))
      plot.place(
        group,
        world.x + random() * world.width,
        mix(skyline + 40, bottom + 20, random()),
        turn % 2 ? 1 : -1,
        44,
      );
  }
  return plot.groups;
}

export const placeScenery = (scenery: Scenery, track: Track, world: Box): Prop[] =>
  backToFront(placeGroups(scenery, track, world).flat());
