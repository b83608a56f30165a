// Where each pony stands, so that all can be seen however close together they are.

import { between, clamp, ease, hump, mix, type Point } from "../maths.js";
import type { PonyView, Scene } from "../scene.js";
import { spotAt, type Track } from "./track.js";

export interface Stance extends Point {
  /** Negative when it faces left. */
  size: number;
}

/** From one pony to the next: across the track, along a space that they share, and across a track that runs towards us. */
const GAP = { lane: 46, fan: 58, steepLane: 84 };
/** A pony keeps its nose and its tail this much farther from a hurdle. */
const SHYNESS = 22;

/** As the turn passes, they hop to their new places. */
export function stancesOf({ ponies, pony, handover }: Scene, track: Track, size = 1): Stance[] {
  const now = linedUp(ponies, Math.max(0, pony), track, size);
  if (!handover) return now;
  const t = ease(handover.t);
  return linedUp(ponies, handover.to, track, size).map((next, index) => {
    const { x, y } = between(now[index], next, t);
    return { x, y: y - hump(t) * Math.min(16, Math.abs(next.y - now[index].y)), size: next.size };
  });
}

/** Neighbours take lanes in the order of their turns, `first` nearest. Those on one space also fan out along it. */
function linedUp(ponies: PonyView[], first: number, track: Track, size: number): Stance[] {
  const spots = ponies.map(({ at }) => spotAt(track, at));
  const rankOf = (pony: number): number => (pony - first + ponies.length) % ponies.length;
  return ponies.map(({ at, turned }, pony) => {
    const { x, y, heading } = spots[pony];
    let lane = 0;
    let fan = 0;
    let crowd = 0;
    ponies.forEach((other, index) => {
      const apart = Math.abs(other.at - at);
      const side = Math.sign(rankOf(index) - rankOf(pony)) / 2;
      const sharing = ease(clamp(1 - apart));
      lane += side * ease(clamp(2 - apart)) * ease(clamp((230 - Math.abs(spots[index].x - x)) / 100));
      fan += side * sharing;
      crowd += Math.abs(side) * 2 * sharing;
    });
    const way = heading.x < 0 ? -1 : 1;
    const steep = heading.y ** 2;
    const ahead = shyness(track, at) * (SHYNESS + crowd * 20 + (size - 1) * 60) * (1 - steep) - fan * GAP.fan * size;
    // Where the track runs towards the viewer, neighbours stand side by side instead.
    const beside = (lane - fan) * steep;
    return {
      x: x + way * ahead + beside * GAP.steepLane,
      y: y + 12 + (lane - beside) * GAP.lane,
      size: size * (1 - crowd * 0.055) * (turned ? -way : way),
    };
  });
}

/** -1 just before a hurdle, 1 just beyond one, and smoothly between. */
function shyness({ course: { hurdles }, obstacleSpaces }: Track, at: number): number {
  const on = (space: number): number =>
    Number(hurdles.includes(space - (obstacleSpaces || 1))) -
    Number(hurdles.includes(space + Math.sign(obstacleSpaces)));
  return mix(on(Math.floor(at)), on(Math.ceil(at)), at % 1);
}
