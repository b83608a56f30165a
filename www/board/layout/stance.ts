// Where each pony stands, so that all can be seen however close together they are.

import { between, clamp, ease, hump, mix, ORIGIN, type Point } from "../maths.js";
import type { PonyView, Scene } from "../scene.js";
import { spotAt, type Track } from "./track.js";

export interface Stance extends Point {
  /** Negative when it faces left. */
  size: number;
}

/** From one neighbour to the next: across the track, and across a track that runs towards us. */
const LANE = { deep: 44, wide: 84 };
/** Where one to four ponies stand on one space, in the order of their turns: how far ahead, and how much nearer. */
// biome-ignore format: a row for each.
const FORMATIONS: Point[][] = [
  [[0, 0]],
  [[-42, 24], [42, -24]],
  [[62, 32], [-4, -38], [-76, 32]],
  [[38, 38], [96, -42], [-40, -42], [-96, 38]],
].map((places) => places.map(([x, y]) => ({ x, y })));
/** A pony keeps its nose and its tail this much farther from a hurdle. */
const SHYNESS = 22;

/** As the turn passes, they hop to their new places. */
export function stancesOf({ ponies, pony, handover }: Scene, track: Track, size = 1): Stance[] {
  const now = linedUp(ponies, Math.max(0, pony), track, size);
  if (!handover) return now;
  const t = ease(handover.t);
  return linedUp(ponies, handover.to, track, size).map((next, index) => {
    const { x, y } = between(now[index], next, t);
    return {
      x,
      y: y - hump(t) * Math.min(16, Math.abs(next.y - now[index].y)),
      size: mix(now[index].size, next.size, t),
    };
  });
}

/** Both may lie between whole numbers, as a pony arrives or leaves. */
function formation(others: number, rank: number): Point {
  const among = (count: number): Point => {
    const places = FORMATIONS[count];
    return between(places[Math.min(count, Math.floor(rank))], places[Math.min(count, Math.ceil(rank))], rank % 1);
  };
  return others ? between(among(Math.floor(others)), among(Math.ceil(others)), others % 1) : ORIGIN;
}

/** Neighbours take lanes in the order of their turns, `first` nearest. It alone is drawn at `size`, which may be larger than life. */
function linedUp(ponies: PonyView[], first: number, track: Track, size: number): Stance[] {
  const spots = ponies.map(({ at }) => spotAt(track, at));
  const turnOf = (pony: number): number => (pony - first + ponies.length) % ponies.length;
  return ponies.map(({ at, turned }, pony) => {
    const { x, y, heading } = spots[pony];
    let lane = 0;
    let rank = 0;
    let crowd = 0;
    ponies.forEach((other, index) => {
      const apart = Math.abs(other.at - at);
      if (index === pony || apart >= 2) return;
      const later = turnOf(index) > turnOf(pony);
      const sharing = ease(clamp(1 - apart));
      const beside = ease(clamp(2 - apart)) * ease(clamp((230 - Math.abs(spots[index].x - x)) / 100)) * (1 - sharing);
      lane += later ? beside / 2 : -beside / 2;
      rank += later ? 0 : sharing;
      crowd += sharing;
    });
    const way = heading.x < 0 ? -1 : 1;
    const steep = heading.y ** 2;
    const place = formation(crowd, rank);
    const own = pony === first ? size : 1;
    const ahead = shyness(track, at) * (SHYNESS + crowd * 26 + (own - 1) * 60) * (1 - steep) + place.x;
    return {
      x: x + way * ahead + lane * steep * LANE.wide,
      y: y + 12 + place.y + lane * (1 - steep) * LANE.deep,
      size: own * (1 - crowd * 0.06) * (turned ? -way : way),
    };
  });
}

/** -1 just before a hurdle, 1 just beyond one, and smoothly between. They hang back a little at the start too. */
function shyness({ course: { hurdles }, obstacleSpaces }: Track, at: number): number {
  const on = (space: number): number =>
    Number(hurdles.includes(space - (obstacleSpaces || 1))) -
    Number(hurdles.includes(space + Math.sign(obstacleSpaces))) -
    (space ? 0 : 0.4);
  return mix(on(Math.floor(at)), on(Math.ceil(at)), at % 1);
}
