// Finds room beside a ride: for the ponies that wait, and for the dice.

import type { Landing, Lineup } from "../camera.js";
import { type Box, distance, ORIGIN, type Point, range, sharedArea, standing, total } from "../maths.js";
import { fixtureBoxes, laneBoxes } from "./footprint.js";
import { grown } from "./props.js";
import { spotAt, type Track } from "./track.js";

/** From the middle of one die to the next. */
export const DICE_PITCH = 104;
/** A pony that waits is this much smaller, which is about the length of its space. */
export const WAITING_SIZE = 0.7;

/** The room of dice whose middle is at `spot`. */
export const diceBox = (spot: Point, dice: number): Box => standing(spot, (dice * DICE_PITCH) / 2, 52, 56);

const grid = (rows: number[], apart: number): Point[] =>
  rows.flatMap((y) => range(11).map((step) => ({ x: (step - 5) * apart, y })));
const FOR_DICE = grid([112, 150, 30, -105, -230], 56);
/** Any farther, and a pony would seem to belong to another space. */
const FARTHEST_ASIDE = 280;
/** Within this, a pony's hooves still touch its space. */
export const ON_SPACE = 64;
const FOR_PONIES = [...grid([0, -52], 18), ...grid([215, 170, 122, 80, -66, -140], 48)].filter(
  (spot) => distance(spot, ORIGIN) < FARTHEST_ASIDE,
);

/** Behind a pony that is at the start, close enough to share its picture. */
const QUEUE = [
  { x: -186, y: 88 },
  { x: -186, y: -60 },
  { x: -56, y: 156 },
];

const covered = (box: Box, others: Box[]): number => total(others.map((other) => sharedArea(box, other)));

function cheapest(aim: Point, tries: Point[], costOf: (spot: Point) => number): Point {
  const spots = tries.map(({ x, y }) => ({ x: aim.x + x, y: aim.y + y }));
  const costs = spots.map((spot) => costOf(spot) + distance(spot, aim) * 16 + (spot.y < aim.y ? 900 : 0));
  return spots[costs.indexOf(Math.min(...costs))];
}

/** Every frame asks, and the answer changes only from one action to the next. */
function remembered<Question, Answer>(find: (question: Question) => Answer): (question: Question) => Answer {
  const known = new Map<string, Answer>();
  return (question) => {
    const key = JSON.stringify(question);
    const answer = known.get(key) ?? find(question);
    if (known.size > 200) known.clear();
    known.set(key, answer);
    return answer;
  };
}

export interface Places {
  /** Where each pony that waits stands: on its space, or if it would be in the way there, on the grass beside it. */
  standing(lineup: Lineup): Point[];
  /** Grass near the ride that is in sight, and where no pony will tread on them. */
  ofDice(landing: Landing): Point;
}

/** `size` is that of the pony in play. */
export function placesOn(track: Track, scenery: Box[], inSight: Box, dice: number, size: number): Places {
  const { finish, hurdles } = track.course;
  const [lane, upright] = [laneBoxes(track), [...fixtureBoxes(track), ...scenery]];
  const near = (boxes: Box[], aim: Point): Box[] => boxes.filter((box) => distance(box, aim) < 600);
  const ridden = (from: number, to: number, boxOf: (spot: Point, at: number) => Box): Box[] =>
    range((Math.min(to, finish) - from) * 2 + 1).map((half) => boxOf(spotAt(track, from + half / 2), from + half / 2));
  const isAtHurdle = (at: number): boolean => hurdles.includes(Math.floor(at) + Math.sign(track.obstacleSpaces));
  const unseen = (box: Box): number => (box.width * box.height - sharedArea(box, inSight)) * 30;
  const bodyAt = (spot: Point): Box => standing(spot, 76 * WAITING_SIZE * size, 160 * WAITING_SIZE * size, 0);

  const standingOf = remembered(({ spaces, pony: inPlay, mate, from, to }: Lineup) => {
    const pausesAt = (at: number): boolean => at === from || at >= Math.min(to, finish) || isAtHurdle(at);
    // A nose or a tail may overlap. Where the ride only passes by, a pony can wait behind its hoofprint.
    const taken = ridden(from, to, (spot, at) =>
      pausesAt(at) ? standing(spot, 64 * size, 170 * size, 16) : standing(spot, 50, 50, 44),
    );
    const own = spaces.map((at) => spotAt(track, at));
    const places: Point[] = [...own];
    if (mate !== undefined) taken.push(standing(own[mate], 110 * size, 170 * size, 10));
    const queue = [...QUEUE];
    // In the order of their turns, so that the next to play is the nearest.
    for (const later of range(spaces.length - 1)) {
      const pony = (inPlay + later + 1) % spaces.length;
      if (pony === mate) continue;
      const aim = own[pony];
      const [ground, things] = [near(lane, aim), near(upright, aim)];
      const inQueue = !from && !spaces[pony] && queue.shift();
      places[pony] = cheapest(aim, inQueue ? [inQueue] : FOR_PONIES, (spot) => {
        const body = bodyAt(spot);
        const aside =
          distance(spot, aim) < ON_SPACE
            ? 0
            : 10_000 + unseen(body) + covered(standing(spot, 50, 50, 8), ground) * 0.3 + covered(body, things) * 4;
        // Nobody waits ahead of the start.
        const early = !spaces[pony] && spot.x > aim.x ? 30_000 : 0;
        return covered(body, taken) * 14 + aside + early + distance(spot, aim) ** 2 / 2;
      });
      taken.push(grown(bodyAt(places[pony]), distance(places[pony], aim) < ON_SPACE ? 0 : 16, 0));
    }
    return places;
  });

  const ofDice = remembered(({ at, to, lineup }: Landing) => {
    const aim = spotAt(track, at + Math.min(1.5, (Math.min(to, finish) - at) / 2));
    const ponies = [
      ...ridden(at, to, (spot, along) => standing(spot, 140, hurdles.includes(along - 0.5) ? 330 : 200, 60)),
      ...standingOf(lineup).map((spot) => standing(spot, 84 * size, 130 * size, 30)),
    ];
    const course = near([...lane, ...upright], aim);
    return cheapest(aim, FOR_DICE, (spot) => {
      const box = diceBox(spot, dice);
      return unseen(box) + covered(box, course) + covered(box, ponies) * 3;
    });
  });

  // A throw is a landing too, and its other fields change with each frame.
  return { standing: standingOf, ofDice: ({ at, to, lineup }) => ofDice({ at, to, lineup }) };
}
