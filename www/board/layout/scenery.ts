// Decides where the scenery stands, so that nothing covers the track or anything else.

import type { Pen } from "../art/pen.js";
import { type Box, mix, overlaps, type Point, range, scatter, standing } from "../maths.js";
import { trackBoxes } from "./footprint.js";
import { spotAt, type Track } from "./track.js";

/** Something that stands on the origin. */
export interface PropKind {
  halfWidth: number;
  height: number;
  /** In front of the foot. */
  depth: number;
  /** Whether half of them face left. */
  turns?: boolean;
  draw(pen: Pen, variety: number): void;
  /** What drifts about on it while the game moves, each at its place from the foot. */
  swimmers?: (Point & { kind: PropKind })[];
}

/** What stands about a venue, in the order in which it is given room. */
export interface Scenery {
  /** A feature next to the start, about as large as a pond. */
  atStart?: PropKind;
  /** On the skyline, as near as they can be to a share of the way `across`. */
  landmarks: { kind: PropKind; across: number }[];
  /** Picks what fills the rest of the skyline. */
  skyline(random: () => number): PropKind;
  /** One of each, wherever there is room in sight. */
  sights: PropKind[];
  /** Strewn over the rest, with so many `tries` on each square of ten spaces. */
  strewn: { kind: PropKind; tries: number; elbowRoom: number }[];
}

export interface Prop extends Point {
  kind: PropKind;
  /** From 0 to 1: picks a colour, or which way it faces. */
  variety: number;
  box: Box;
}

/** `world` is all the ground that can come into view. */
export function placeScenery(scenery: Scenery, track: Track, world: Box): Prop[] {
  const random = scatter(track.course.finish);
  const taken = trackBoxes(track);
  const props: Prop[] = [];
  const place = (kind: PropKind, x: number, y: number, elbowRoom = 0): boolean => {
    const { halfWidth, height, depth } = kind;
    // From its place alone, so that moving one hurdle leaves the rest of the scenery as it was.
    const variety = scatter(Math.round(x * 7 + y * 131))();
    const room = standing({ x, y }, halfWidth + elbowRoom, height + elbowRoom / 2, depth + elbowRoom / 2);
    if (taken.some((other) => overlaps(room, other))) return false;
    const box = standing({ x, y }, halfWidth, height, depth);
    taken.push(box);
    props.push({ kind, x, y, variety, box });
    return true;
  };
  /** Backs away up the picture until it fits. */
  const settle = (kind: PropKind, x: number, y: number): boolean =>
    range(12).some((step) => place(kind, x, y - step * 8));
  const { bounds } = track;
  const skyline = track.horizon + 44;
  const across = (share: number): number => bounds.x + bounds.width * share;

  const { atStart } = scenery;
  if (atStart) {
    const start = spotAt(track, 0);
    if (track.roomBeforeStart) settle(atStart, start.x - 222, start.y);
    else settle(atStart, Math.max(bounds.x + 150, start.x), start.y - 208);
  }
  for (const { kind, across: share } of scenery.landmarks) {
    const tries = range(41).map((step) => across(share) + Math.ceil(step / 2) * (step % 2 ? 25 : -25));
    tries.some(
      (x) => x - kind.halfWidth > bounds.x && x + kind.halfWidth < across(1) && place(kind, x, skyline - 4, 4),
    );
  }
  for (let x = world.x + 30; x < world.x + world.width; x += 30 + random() * 70) {
    place(scenery.skyline(random), x, skyline - random() * 22, 3);
  }
  for (const kind of scenery.sights) {
    const spots = range(60).map(() => ({
      x: across(mix(0.05, 0.95, random())),
      y: mix(skyline + 60, bounds.y + bounds.height - 30, random()),
    }));
    spots.some(({ x, y }) => place(kind, x, y, 10));
  }
  const bottom = world.y + world.height;
  for (const { kind, tries, elbowRoom } of scenery.strewn) {
    for (const _ of range(Math.ceil((tries * world.width * (bottom - skyline)) / 1e6))) {
      place(kind, world.x + random() * world.width, mix(skyline + 40, bottom + 20, random()), elbowRoom);
    }
  }
  return props.sort((a, b) => a.y - b.y);
}
