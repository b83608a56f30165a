import type { Land } from "../art/landscape.js";
import { INK, RED, SHADOW } from "../art/palette.js";
import { type Circle, circlesPath, type Pen, polygon } from "../art/pen.js";
import { type Line, SLANT } from "../layout/line.js";
import { SPACE_CORNER, spaceCore, spotAt, TRACK_WIDTH, type Track } from "../layout/track.js";
import { type Box, cycle, overlaps, type Point, range, scatter, standing } from "../maths.js";

const OBSTACLE_TILE = "#ec8f6e";

/** The part of a track's line that has a surface, and whether a place is near enough to be painted. */
interface Stretch {
  line: Line;
  from: number;
  to: number;
  inSight(spot: Point): boolean;
}

/** What the track is made of. It is painted over the plain track, and under the spaces. */
export type Paving = (pen: Pen, stretch: Stretch, land: Land) => void;

const grit: Paving = (pen, { line, from, to, inSight }, land) => {
  const random = scatter(5);
  const grains = line
    .spots(from, to, 9)
    .map(({ x, y }): Circle => [x + (random() - 0.5) * 80, y + (random() - 0.5) * 62, 1.2 + random()]);
  pen.fill(circlesPath(grains.filter(([x, y]) => inSight({ x, y }))), land.trackEdge);
};

export function paintTrack(
  pen: Pen,
  { land, paving = grit }: { land: Land; paving?: Paving },
  track: Track,
  area: Box,
  numbered: boolean,
): void {
  const { line, spaces, obstacleSpaces, course, surfaced } = track;
  const inSight = (spot: Point): boolean => overlaps(standing(spot, 90, 90, 90), area);
  // An open track runs a little past its first and last spaces.
  const beyond = track.closed ? 0 : 6;
  const [from, to] = [surfaced.from - beyond, surfaced.to + beyond];
  const centre = line.spots(from, to, 14);
  strokeOnGround(pen, centre, false, SHADOW, TRACK_WIDTH + 20);
  strokeOnGround(pen, centre, false, land.trackEdge, TRACK_WIDTH + 8);
  strokeOnGround(pen, centre, false, land.track, TRACK_WIDTH - 2);
  paving(pen, { line, from, to, inSight }, land);

  for (const crossing of track.crossings) {
    // Hoofprints lead straight through.
    for (const step of [-3, -2, 2, 3])
      paintOnGround(pen, track, crossing + step * 16, () =>
        pen.line(step % 2 ? "M-4-14C7-17 7-3-4-6" : "M-4 14C7 17 7 3-4 6", "#b98a48", 3),
      );
  }
  spaces.forEach((along, space) => {
    const spot = line.spot(along);
    if (!inSight(spot)) return;
    const covered = course.hurdles.some((at) => space >= at && space < at + obstacleSpaces);
    const landmark = space === 0 || (numbered && space % 10 === 0);
    paintTile(pen, land, track, space, covered ? OBSTACLE_TILE : landmark ? "#ffdf7e" : cycle(land.spaces, space));
    if (space === course.finish) paintOnGround(pen, track, along, () => paintChequers(pen, numbered ? 0.2 : 0.85));
    if (space === 0) paintOnGround(pen, track, along, () => pen.shape("M-27-9H3V-23L30 0 3 23V9H-27Z", RED));
    else if (covered) paintObstacleNumber(pen, track, space);
    else if (numbered) pen.number(space, spot.x, spot.y, space > 99 ? 27 : 31, "#6a4a33");
    else if (space < course.finish) paintOnGround(pen, track, along, () => pen.line("M-7-13L7 0-7 13", "#7a4a2252", 7));
  });
}

/** At the obstacle's foot. Where the track runs up the screen the next piece would hide that, so it goes on a tab at the side. */
function paintObstacleNumber(pen: Pen, track: Track, space: number): void {
  const { x, y, heading } = spotAt(track, space);
  const aside = Math.abs(heading.y) > 0.6 ? Math.sign(track.bounds.x + track.bounds.width / 2 - x) * 68 : 0;
  if (aside) pen.spot(x + aside, y, 21, 15, OBSTACLE_TILE);
  pen.number(space, x + aside, aside ? y : y + 23, 15);
}

/** Draws in the plan, so that the width of a line is seen at a slant too. */
export function strokeOnGround(pen: Pen, points: Point[], closed: boolean, colour: string, width: number): void {
  const inPlan = points.map(({ x, y }) => ({ x, y: y / SLANT }));
  pen.transformed([1, 0, 0, SLANT, 0, 0], () => pen.line(polygon(inPlan, closed), colour, width));
}

/** A thick round line about a smaller patch rounds a space's corners. */
function paintTile(pen: Pen, land: Land, track: Track, space: number, colour: string): void {
  const core = spaceCore(track, space);
  pen.at({ x: 1, y: 4 }, () => strokeOnGround(pen, core, true, land.trackEdge, 2 * SPACE_CORNER));
  strokeOnGround(pen, core, true, land.trackEdge, 2 * SPACE_CORNER);
  strokeOnGround(pen, core, true, colour, 2 * SPACE_CORNER - 4);
  pen.fill(core, colour);
}

/** Draws flat on the track, with x pointing the way of travel. */
function paintOnGround(pen: Pen, track: Track, along: number, draw: () => void): void {
  const { x, y, heading } = track.line.spot(along);
  pen.transformed([heading.x, heading.y * SLANT, -heading.y, heading.x * SLANT, x, y], draw);
}

function paintChequers(pen: Pen, strength: number): void {
  pen.context.fillStyle = INK;
  pen.faded(strength, () => {
    for (const square of range(16)) {
      if ((square + (square >> 2)) % 2) pen.context.fillRect((square % 4) * 16 - 32, (square >> 2) * 18 - 36, 16, 18);
    }
  });
}
