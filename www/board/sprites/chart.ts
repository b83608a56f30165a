// A team's star chart: a slot for each point on the way to its goal, and the stars that fly to it from a hurdle.

import { railHeight } from "../art/hurdle.js";
import { CREAM, GOLD, ORANGE, STAR, WOOD } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { drawCup } from "../art/prizes.js";
import { hurdleFoot } from "../layout/track.js";
import { between, clamp, ease, hump, mix, ORIGIN, type Point, range, spring } from "../maths.js";
import type { Scoring } from "../scene.js";
import { ABOVE, fieldInWorld, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** The room of one slot, and of the trophy that ends the chart. */
const SLOT = 36;
const TROPHY = 84;
const MARGIN = 12;
/** Beyond this many the stars would be too small, so the chart shows one page of them. */
const MOST_SLOTS = 48;
const STAR_SIZE = 1.55;
const NEW_STAR = simple("new star", reach(20, 20, 18), (pen) =>
  pen.at(ORIGIN, () => pen.shape(STAR, ORANGE), STAR_SIZE),
);

/** Until a team has a best, its goal is this much at each jump. */
const GOOD_JUMP = 3;

/** What a team rides for, over all its `jumps`. */
export const goalOf = (jumps: number, best?: number): number => best || jumps * GOOD_JUMP;

export function chartSprites(frame: Frame, { hurdle, points, total, t }: Scoring): Sprite[] {
  const { view, scene, stances, around } = frame;
  const field = fieldInWorld(view, around);
  const goal = Math.max(total, goalOf(view.table.looks.length * view.table.course.hurdles.length, view.table.best));
  const first = goal > MOST_SLOTS ? Math.min(goal - MOST_SLOTS, Math.floor((total - points) / 24) * 24) : 0;
  const slots = Math.min(MOST_SLOTS, goal);
  const columns = Math.min(slots, field.width > field.height * 1.2 ? 16 : 12);
  const [width, height] = [
    columns * SLOT + TROPHY + 2 * MARGIN,
    Math.max(2, Math.ceil(slots / columns)) * SLOT + 2 * MARGIN,
  ];
  const slotAt = (slot: number): Point => ({
    x: MARGIN - width / 2 + ((slot % columns) + 0.5) * SLOT,
    y: MARGIN - height / 2 + (Math.floor(slot / columns) + 0.5) * SLOT,
  });
  const had = total - points - first;
  const chart = lasting(
    `chart ${had} ${slots} ${goal}`,
    reach(width / 2 + 3, height / 2 + 3, height / 2 + 3),
    (pen: Pen) => {
      pen.box(-width / 2, -height / 2, width, height, 22, CREAM);
      for (const slot of range(slots))
        pen.at(slotAt(slot), () => (slot < had ? pen.shape(STAR, GOLD) : pen.fill(STAR, `${WOOD}48`)), STAR_SIZE);
      pen.at({ x: (width - TROPHY - MARGIN) / 2, y: 0 }, () => drawCup(pen, goal), Math.min(1, height / 108));
    },
  );
  const size = Math.min(field.width / (width + 8), (field.height * 0.34) / height);
  // It comes up in whichever half the pony is not.
  const below = stances[scene.pony].y - 90 < field.y + field.height * 0.6;
  const inset = (height * size) / 2 + 4;
  const middle = { x: field.x + field.width / 2, y: below ? field.y + field.height - inset : field.y + inset };
  const open = spring(clamp(t * 6)) * clamp((1 - t) * 12);
  const foot = hurdleFoot(view.track, hurdle);
  const stars = range(points).map((star) => {
    const flight = clamp((t - 0.2 - star * 0.1) / 0.28);
    const slot = slotAt(had + star);
    const rung = { x: foot.x, y: foot.y - railHeight(points - star) + 23 };
    const { x, y } = between(
      rung,
      { x: middle.x + slot.x * size * open, y: middle.y + slot.y * size * open },
      ease(flight),
    );
    const stretch = mix(1.3 * clamp(t * 8), size * 1.25 * open, flight) + hump(flight) * 1.2;
    return sprite(NEW_STAR, { x, y: y - hump(flight) * 70 }, ABOVE + 4, stretch);
  });
  return [sprite(chart, middle, ABOVE + 3, size * open), ...stars];
}
