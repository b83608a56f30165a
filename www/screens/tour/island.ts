// The map's picture: an island, with a road from each place to the next. Places are in shares of its width and height.

import { CREAM, INK, PINK, STRAW, WHITE, WOOD } from "../../board/art/palette.js";
import type { Pen, Trace } from "../../board/art/pen.js";
import { drawBloom } from "../../board/art/plants.js";
import { between, cycle, distance, type Point, range, scatter } from "../../board/maths.js";
import { VENUE_NAMES, type VenueName } from "../../platform/venue-names.js";
import { SIGHTS, type SightName } from "./sights.js";

type Pair = [x: number, y: number];

interface Chart {
  /** In the order of the Tour. */
  places: Pair[];
  /** Where the road swings to on its way from each place to the next. */
  bends: Pair[];
  coast: Pair[];
  sights: Record<SightName, Pair>;
  /** In a map that is flatter than this, the rows of places leave no room for sights on land. */
  roomyBelow: number;
}

const WIDE: Chart = {
  places: [
    [0.17, 0.74],
    [0.48, 0.77],
    [0.8, 0.72],
    [0.8, 0.29],
    [0.49, 0.27],
    [0.18, 0.28],
  ],
  bends: [
    [0.33, 0.99],
    [0.65, 0.98],
    [0.99, 0.6],
    [0.64, 0.56],
    [0.34, 0.54],
  ],
  coast: [
    [0.01, 0.5],
    [0.03, 0.16],
    [0.22, 0.03],
    [0.42, 0.1],
    [0.62, 0.04],
    [0.9, 0.02],
    [0.99, 0.3],
    [0.97, 0.56],
    [0.93, 0.86],
    [0.7, 0.97],
    [0.4, 1],
    [0.05, 0.98],
  ],
  sights: { pond: [0.27, 0.52], sheep: [0.62, 0.56], rabbit: [0.46, 0.53], dog: [0.76, 0.5], boat: [0.965, 0.93] },
  roomyBelow: 1.42,
};

const TALL: Chart = {
  places: [
    [0.27, 0.83],
    [0.73, 0.8],
    [0.73, 0.5],
    [0.27, 0.52],
    [0.27, 0.2],
    [0.73, 0.17],
  ],
  bends: [
    [0.5, 0.99],
    [1.02, 0.72],
    [0.5, 0.68],
    [-0.02, 0.42],
    [0.5, 0.36],
  ],
  coast: [
    [0, 0.5],
    [0.02, 0.12],
    [0.3, 0.03],
    [0.6, 0.02],
    [0.98, 0.02],
    [0.97, 0.3],
    [0.92, 0.45],
    [1, 0.66],
    [0.99, 0.96],
    [0.6, 0.99],
    [0.02, 1],
    [0.03, 0.72],
  ],
  sights: { pond: [0.7, 0.335], sheep: [0.5, 0.68], rabbit: [0.5, 0.07], dog: [0.17, 0.67], boat: [0.42, -0.018] },
  roomyBelow: 0.66,
};

export const chartFor = (width: number, height: number): Chart => (width > height * 1.05 ? WIDE : TALL);

export function sightsFor(width: number, height: number): [SightName, Pair][] {
  const { sights, roomyBelow } = chartFor(width, height);
  const all = Object.entries(sights) as [SightName, Pair][];
  return all.filter(([name]) => name === "boat" || width / height < roomyBelow);
}

/** The ground round each place. */
const REGIONS: Record<VenueName, string> = {
  showground: "#b4e07f",
  countryside: "#e4dd7a",
  seaside: "#fbe6ab",
  mountains: "#eef6fd",
  castle: "#b9b6e6",
  stadium: "#7fcf9a",
};

const LAND = "#9ad06a";
const SAND = "#f7dfa0";

/** A smooth closed curve that is drawn towards each point. */
const rounded =
  (points: Point[]): Trace =>
  (path) => {
    const middle = (index: number): Point =>
      between(points[index % points.length], points[(index + 1) % points.length], 0.5);
    path.moveTo(middle(points.length - 1).x, middle(points.length - 1).y);
    for (const [index, { x, y }] of points.entries()) path.quadraticCurveTo(x, y, middle(index).x, middle(index).y);
  };

const along = (from: Point, bend: Point, to: Point, t: number): Point =>
  between(between(from, bend, t), between(bend, to, t), t);

function drawCopse(pen: Pen, kind: number): void {
  pen.line("M0 0V-12", WOOD, 5);
  if (kind < 0.4) pen.fill("M0-46L12-26H7L17-8H-17L-7-26H-12Z", "#3f9463");
  else {
    pen.spot(0, -22, 15, 15, "#55a65c");
    pen.spot(-2, -25, 11, 11, "#74c26b");
  }
}

/** `width` and `height` are in the pen's units, about its origin. The first `ridden` stretches of road have hoofprints. */
export function drawIsland(pen: Pen, width: number, height: number, ridden: number): void {
  const chart = chartFor(width, height);
  const point = ([x, y]: Pair): Point => ({ x: (x - 0.5) * width, y: (y - 0.5) * height });
  const [places, bends, coast] = [chart.places, chart.bends, chart.coast].map((pairs) => pairs.map(point));
  // The road passes in front of each place.
  const stops = places.map(({ x, y }) => ({ x, y: y + 62 }));
  const stretches = bends.map((bend, index) =>
    range(25).map((step) => along(stops[index], bend, stops[index + 1], step / 24)),
  );
  const shore = rounded(coast);
  const random = scatter(15);
  const anywhere = (): Point => point([random(), random()]);

  pen.line(shore, "#8fd6f0", 64);
  pen.line(shore, WHITE, 34);
  pen.line(shore, SAND, 26);
  pen.fill(shore, LAND);
  pen.within(shore, () => {
    for (const [index, { x, y }] of places.entries()) {
      const patch = range(9).map((corner): Point => {
        const [angle, reach] = [(corner / 9) * Math.PI * 2, 0.85 + random() * 0.3];
        return { x: x + Math.cos(angle) * reach * 175, y: y + 12 + Math.sin(angle) * reach * 112 };
      });
      pen.fill(rounded(patch), REGIONS[VENUE_NAMES[index]]);
    }
    // The shore curves inside its points, and a tree must be whole.
    const edge = coast.flatMap((corner, index) => {
      const [from, to] = [-1, 1].map((way) => between(corner, cycle(coast, index + way), 0.5));
      return range(13).map((step) => along(from, corner, to, step / 12));
    });
    const isInland = ({ x, y }: Point): boolean => edge.every((place) => distance(place, { x, y: y - 20 }) > 36);
    const [sights, road] = [sightsFor(width, height), stretches.flat()];
    const isClear = (spot: Point): boolean =>
      isInland(spot) &&
      places.every((place) => Math.hypot((spot.x - place.x) / 1.25, spot.y - place.y - 34) > 128) &&
      sights.every(([name, at]) => distance(point(at), spot) > SIGHTS[name].across * 0.6) &&
      road.every((step) => distance(step, { x: spot.x, y: spot.y - 20 }) > 42);
    const spots: Point[] = [];
    for (const spot of range(500).map(anywhere))
      if (isClear(spot) && spots.every((other) => distance(other, spot) > 34)) spots.push(spot);
    for (const spot of spots.sort((one, other) => one.y - other.y)) {
      const kind = random();
      if (kind > 0.7) drawBloom(pen, spot.x, spot.y, kind > 0.85 ? WHITE : PINK, 1);
      else pen.at(spot, () => drawCopse(pen, kind));
    }
  });
  for (const stretch of stretches) pen.line(stretch, WOOD, 27);
  for (const [index, stretch] of stretches.entries()) {
    pen.line(stretch, index < ridden ? STRAW : CREAM, 21);
    for (const [step, { x, y }] of stretch.entries())
      if (index < ridden && step % 2) pen.at({ x, y }, () => pen.line("M-4 4C-7-7 7-7 4 4", INK, 2.6));
      else if (step % 2) pen.spot(x, y, 2.5, 2.5, "#d9bd8a");
  }
}
