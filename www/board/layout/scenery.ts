// Decides where the scenery stands, so that nothing covers the track or anything else.

import { SIGN_RADIUS, STANDARD_HEIGHT } from "../art/hurdle.js";
import { type Box, mix, overlaps, type Point, range, scatter, standing, union } from "../maths.js";
import { hurdleFeet, levelSign, obstaclePieces, spotAt, TRACK_WIDTH, type Track } from "./track.js";

/** Half the width, the height, and the depth in front of the foot. */
const SIZES = {
  pond: [142, 84, 66],
  stable: [128, 148, 8],
  stand: [148, 140, 8],
  tent: [66, 136, 8],
  church: [102, 188, 8],
  cottage: [74, 118, 8],
  windmill: [68, 160, 8],
  tree: [54, 136, 8],
  poplar: [31, 145, 6],
  bush: [39, 47, 7],
  hay: [39, 46, 7],
  balloons: [36, 118, 6],
  picnic: [58, 46, 22],
  cart: [52, 112, 8],
  hen: [22, 38, 5],
  cow: [50, 66, 6],
  scarecrow: [38, 92, 6],
  sheep: [38, 48, 6],
  rabbit: [22, 46, 5],
  flowers: [24, 32, 6],
} as const;

export type PropKind = keyof typeof SIZES;

export interface Prop extends Point {
  kind: PropKind;
  /** From 0 to 1: picks a colour, or which way it faces. */
  variety: number;
  box: Box;
}

/** The boxes of the parts of one hurdle or obstacle. */
export function hurdleBoxes(track: Track, hurdle: number): Box[] {
  if (track.steeple)
    return obstaclePieces(track, hurdle).map(([far, near]) =>
      union(standing(far, 18, 62, 4), standing(near, 18, 62, 4)),
    );
  const standards = hurdleFeet(track, hurdle).map((foot) => standing(foot, 12, STANDARD_HEIGHT, 6));
  return [...standards, standing(levelSign(track, hurdle), SIGN_RADIUS, SIGN_RADIUS, SIGN_RADIUS)];
}

/** The boxes of all that belongs to the game itself. */
export function trackBoxes(track: Track): Box[] {
  const { line, spaces, steeple } = track;
  const [from, to] = steeple ? [0, line.length] : [spaces[0], spaces[spaces.length - 1]];
  const half = TRACK_WIDTH / 2 + 6;
  return [
    ...line.spots(from, to, 30).map((spot) => standing(spot, half, half * 0.8, half * 0.8)),
    ...track.hurdles.flatMap((_, hurdle) => hurdleBoxes(track, hurdle)),
    standing(spotAt(track, 0), 76, 140, 114),
    standing(spotAt(track, track.course.finish), 78, 176, 0),
  ];
}

/** `world` is all the ground that can come into view. */
export function placeScenery(track: Track, world: Box): Prop[] {
  const random = scatter(track.course.finish);
  const taken = trackBoxes(track);
  const props: Prop[] = [];
  const place = (kind: PropKind, x: number, y: number, elbowRoom = 0): boolean => {
    const [half, up, down] = SIZES[kind];
    // From its place alone, so that moving one hurdle leaves the rest of the scenery as it was.
    const variety = scatter(Math.round(x * 7 + y * 131))();
    const room = standing({ x, y }, half + elbowRoom, up + elbowRoom / 2, down + elbowRoom / 2);
    if (taken.some((other) => overlaps(room, other))) return false;
    const box = standing({ x, y }, half, up, down);
    taken.push(box);
    props.push({ kind, x, y, variety, box });
    return true;
  };
  /** Backs away up the picture until it fits. */
  const settle = (kind: PropKind, x: number, y: number): boolean =>
    range(12).some((step) => place(kind, x, y - step * 8));
  const { bounds, steeple } = track;
  const skyline = track.horizon + 44;
  const across = (share: number): number => bounds.x + bounds.width * share;

  const start = spotAt(track, 0);
  if (track.pondBeside) settle("pond", start.x - 222, start.y);
  else if (!steeple) settle("pond", Math.max(bounds.x + 150, start.x), start.y - 208);
  const landmarks: [PropKind, number][] = steeple
    ? [
        ["church", 0.7],
        ["cottage", 0.42],
        ["windmill", 0.2],
        ["cottage", 0.88],
      ]
    : [
        ["stand", 0.6],
        ["stable", 0.27],
        ["tent", 0.8],
      ];
  for (const [kind, share] of landmarks) {
    const half = SIZES[kind][0];
    const tries = range(41).map((step) => across(share) + Math.ceil(step / 2) * (step % 2 ? 25 : -25));
    tries.some((x) => x - half > bounds.x && x + half < across(1) && place(kind, x, skyline - 4, 4));
  }
  for (let x = world.x + 30; x < world.x + world.width; x += 30 + random() * 70) {
    place(random() < 0.55 ? "tree" : random() < 0.6 ? "poplar" : "bush", x, skyline - random() * 22, 3);
  }

  /** Things that there is one of, wherever there is room in sight. */
  const sights: PropKind[] = steeple
    ? ["scarecrow", "cow", "cow", "hay", "hen"]
    : ["cart", "picnic", "balloons", "hay", "hen", "hen"];
  for (const kind of sights) {
    const spots = range(60).map(() => [
      across(mix(0.05, 0.95, random())),
      mix(skyline + 60, bounds.y + bounds.height - 30, random()),
    ]);
    spots.some(([x, y]) => place(kind, x, y, 10));
  }
  const meadow: [PropKind, number, number][] = [
    // The kind, how many are tried on each square of ten spaces, and the elbow room that it asks for.
    ["tree", 26, 22],
    steeple ? ["sheep", 12, 12] : ["hay", 1, 20],
    ["bush", 9, 18],
    ["rabbit", 2, 16],
    ["flowers", 50, 10],
  ];
  const bottom = world.y + world.height;
  for (const [kind, density, elbowRoom] of meadow) {
    for (const _ of range(Math.ceil((density * world.width * (bottom - skyline)) / 1e6))) {
      place(kind, world.x + random() * world.width, mix(skyline + 40, bottom + 20, random()), elbowRoom);
    }
  }
  return props.sort((a, b) => a.y - b.y);
}
