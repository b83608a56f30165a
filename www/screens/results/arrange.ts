// Where the steps of the podium stand, so that the ponies are as big as the room allows.

import { total } from "../../board/maths.js";

/** In the pony's own units: room for a pony and its treat, and what a cup adds to that. */
const STEP_WIDTH = 210;
const CUP_WIDTH = 74;
/** The second of a pair stands just behind the first. */
const PARTNER_WIDTH = 170;
/** Room for a pony that stands, and for one that rears. */
const STANDING = 180;
const REARING = 215;
/** How far each place's step rises above its name plate. */
const RISES = [58, 38, 26, 18];
const LEVEL_RISE = 10;
/** The size of the others beside a winner. */
const SMALLER = 0.84;

export interface Entrant {
  place: number;
  hasCup: boolean;
  hasPartner?: boolean;
}

/** In CSS pixels, as is the room. */
interface Spot {
  /** The step's left edge from the middle, and its foot from the bottom. */
  left: number;
  bottom: number;
  width: number;
  /** How far its block reaches. The first of a level row has one block for them all. */
  span: number;
  rise: number;
  /** The size of one of the pony's units. */
  unit: number;
}

interface Room {
  width: number;
  height: number;
  /** The height of the tallest name plate, which is text and so does not scale. */
  plate: number;
  /** The width that a plate would like. */
  writing: number;
}

const widthOf = ({ hasCup, hasPartner }: Entrant): number =>
  STEP_WIDTH + (hasCup ? CUP_WIDTH : 0) + (hasPartner ? PARTNER_WIDTH : 0);

/** As on any podium, the runner-up is on the winner's left. */
function inOneRow(entrants: Entrant[]): Entrant[] {
  const [second, ...rest] = entrants.filter(({ place }) => place > 1);
  return [...(second ? [second] : []), ...entrants.filter(({ place }) => place === 1), ...rest];
}

/** `rows` go from the front to the back. */
function fit(rows: Entrant[][], room: Room, level: boolean): Map<Entrant, Spot> {
  const riseOf = ({ place }: Entrant): number => (level ? LEVEL_RISE : RISES[place - 1]);
  const shareOf = ({ place }: Entrant): number => (place === 1 ? 1 : SMALLER);
  const rowWidth = (row: Entrant[]): number => total(row.map((each) => widthOf(each) * shareOf(each)));
  const rowHeight = (row: Entrant[]): number =>
    Math.max(...row.map((each) => riseOf(each) + (each.place === 1 ? REARING : STANDING) * shareOf(each)));
  // Each row fills the width, but for the winners' sake none is bigger than the one at the back, and in a team all are
  // alike. Then all shrink to the height.
  const widest = rows.map((row) => room.width / rowWidth(row));
  const units = widest.map((unit) => Math.min(unit, ...(level ? widest : widest.slice(-1))));
  const free = Math.max(1, room.height - room.plate * rows.length);
  const heightAt = (most: number): number => total(rows.map((row, at) => rowHeight(row) * Math.min(most, units[at])));
  let most = Math.max(...units);
  while (heightAt(most) > free) most *= 0.98;

  const spots = new Map<Entrant, Spot>();
  let bottom = (free - heightAt(most)) / (level ? 12 : 3);
  rows.forEach((row, at) => {
    const scale = Math.min(most, units[at]);
    const natural = row.map((entrant) => widthOf(entrant) * shareOf(entrant) * scale);
    // Small ponies get wider steps, as far as there is room, so that the plates can still be read.
    const lacking = natural.map((width) => Math.max(0, room.writing - width));
    const granted = Math.min(1, (room.width - total(natural)) / (total(lacking) || 1));
    const widths = natural.map((width, index) => width + lacking[index] * granted);
    row.forEach((entrant, index) => {
      const left = total(widths.slice(0, index)) - total(widths) / 2;
      const [unit, rise] = [scale * shareOf(entrant), scale * riseOf(entrant)];
      const shared = index ? 0 : total(widths);
      const width = widths[index];
      spots.set(entrant, { left, bottom, width, span: level ? shared : width, unit, rise });
    });
    bottom += rowHeight(row) * scale + room.plate;
  });
  return spots;
}

/** `entrants` are in the order of their places, as is the result. A team's steps are `level`. */
export function arrange(entrants: Entrant[], room: Room, level: boolean): Spot[] {
  const winners = entrants.filter(({ place }) => place === 1).length;
  const behind = winners < entrants.length ? winners : Math.floor(winners / 2);
  const layOut = (rows: Entrant[][]): Spot[] => {
    const spots = fit(rows, room, level);
    return entrants.flatMap((entrant) => spots.get(entrant) ?? []);
  };
  const single = layOut([inOneRow(entrants)]);
  // Of two, the one that lost would seem shut in under the other.
  if (entrants.length < 3 && !entrants[0].hasPartner) return single;
  // In an upright box, the winners stand behind and above the others.
  const double = layOut([entrants.slice(behind), entrants.slice(0, behind)]);
  // A team would sooner be smaller than have one above the others.
  return double[0].unit > single[0].unit * (level ? 1.35 : 1.2) ? double : single;
}
