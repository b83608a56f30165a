// Where each pony stands. The one in play has the track to itself, and those that wait are smaller and keep out of its way.

import { type Lineup, lineupOf } from "../camera.js";
import { between, clamp, distance, ease, hump, mix, type Point } from "../maths.js";
import type { Scene } from "../scene.js";
import type { View } from "../view.js";
import { WAITING_SIZE } from "./places.js";
import { spotAt, type Track } from "./track.js";

export interface Stance extends Point {
  /** Negative when it faces left. */
  size: number;
}

/** A pony keeps this much farther from a hurdle, and more when it turns its nose to one behind it. */
const SHYNESS = 20;
/** Hooves are this far in front of the middle of their space, which then shows all round them. */
const FOOTING = 16;
/** While a rider chooses between two ponies, the others are plainly smaller than either. */
const ONLOOKER_SIZE = 0.55;
/** About as long as a pony. */
const LENGTH = 180;

/** `size` is that of the pony in play, which may be larger than life. */
export function stancesOf(
  { ponies, pony, mate, way, handover, rehearsal, past = 0 }: Scene,
  view: View,
  size = view.ponySize(),
): Stance[] {
  const { track } = view;
  const spaces = ponies.map(({ at }) => Math.round(at));
  const linedUp = (lineup: Lineup, beyond = 0): Stance[] =>
    view.places.standing(lineup).map((place, index) => {
      const { at, turned } = ponies[index];
      const { x, y, heading } = spotAt(track, at);
      const facing = heading.x < 0 ? -1 : 1;
      const waiting = lineup.mate === undefined ? size * WAITING_SIZE : ONLOOKER_SIZE;
      if (index !== lineup.pony && index !== lineup.mate)
        return { x: place.x, y: place.y + FOOTING, size: facing * waiting };
      const other = index === lineup.pony ? lineup.mate : lineup.pony;
      // Of two that may ride, neither is the favourite. They are as large as the room between them allows.
      const room =
        other === undefined ? size : clamp(distance({ x, y }, spotAt(track, ponies[other].at)) / LENGTH, 0.8, 1.15);
      const own = rehearsal ? mix(room, rehearsal.pony === index ? 1.15 : 0.8, clamp(hump(rehearsal.t) * 4)) : room;
      const ahead = shyness(track, at) * (turned ? 2 : 1) * SHYNESS * heading.x ** 2;
      return { x: x + facing * (ahead + beyond), y: y + FOOTING, size: own * (turned ? -facing : facing) };
    });
  const ride = { ...lineupOf(spaces, pony, way?.from, way?.to), mate };
  let stances = linedUp(ride, past);
  if (way && way.t < 1) stances = hopping(linedUp({ ...ride, ...way.was }), stances, way.t);
  if (!handover) return stances;
  const next = { ...lineupOf(spaces, handover.to, undefined, handover.reach), mate: handover.mate };
  return hopping(stances, linedUp(next), handover.t);
}

function hopping(from: Stance[], to: Stance[], t: number): Stance[] {
  return to.map((next, index) => {
    const { x, y } = between(from[index], next, ease(t));
    const hop = hump(t) * Math.min(40, distance(from[index], next) / 3);
    return { x, y: y - hop, size: mix(from[index].size, next.size, ease(t)) };
  });
}

/** -1 just before a hurdle, 1 just beyond one, and smoothly between. */
function shyness({ course: { hurdles }, obstacleSpaces }: Track, at: number): number {
  const on = (space: number): number =>
    Number(hurdles.includes(space - (obstacleSpaces || 1))) -
    Number(hurdles.includes(space + Math.sign(obstacleSpaces)));
  return mix(on(Math.floor(at)), on(Math.ceil(at)), at % 1);
}
