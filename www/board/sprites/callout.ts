// A pony that is out of sight pictures itself at a rail, in a cloud of thought whose puffs lead back to where it is.

import { MOODS, type Mood } from "../art/acts/resting.js";
import type { Look } from "../art/look.js";
import { CREAM, RED, WHITE } from "../art/palette.js";
import { type Circle, circlesPath, type Pen } from "../art/pen.js";
import { drawPony } from "../art/pony.js";
import { SOAR } from "../art/pony-rig.js";
import { hurdleFoot, spotAt } from "../layout/track.js";
import { type Box, carried, ORIGIN, overlaps, type Point, range, spring, standing, TURN } from "../maths.js";
import { ABOVE, fieldInWorld, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

const RADIUS = 92;
/** Its least and greatest radius, in CSS pixels. */
const [SMALLEST, LARGEST] = [44, 140];
/** From the middle of the hurdle to the edge of the cloud: past a wing, and below. */
const CLEAR = { wing: 124, below: 24 };
const BILLOWS = range(11).map((step): Circle => {
  const { x, y } = carried(ORIGIN, (step * TURN) / 11, { x: RADIUS - 27, y: 0 });
  return [x, y, 25];
});

function drawCloud(pen: Pen, colour: string, aim: number): void {
  const puffs = [14, 9].map((radius, step): Circle => {
    const { x, y } = carried(ORIGIN, aim, { x: RADIUS + 18 + step * 28, y: 0 });
    return [x, y, radius];
  });
  const cloud: Circle[] = [[0, 0, RADIUS - 20], ...BILLOWS, ...puffs];
  pen.silhouette([circlesPath(cloud)], colour);
  pen.fill(circlesPath(cloud.map(([x, y, radius]) => [x, y, radius - 4])), CREAM);
}

function drawThought(pen: Pen, look: Look, mood: Mood, level: number): void {
  if (mood === "proud") {
    pen.rod("M-26 56H26", RED, 10);
    pen.rod("M-30 64V46M30 64V46", WHITE, 6);
    pen.at({ x: -2, y: 44 }, () => drawPony(pen, look, SOAR), 0.62);
    return;
  }
  const railEnds = [32, 60].map((x) => ({ x, y: 46 - level * 20 }));
  pen.rod(railEnds, RED, 10);
  pen.rod("M32 44V-44M60 44V-44", WHITE, 6);
  pen.at({ x: -24, y: 50 }, () => drawPony(pen, look, MOODS[mood]), 0.56);
}

/** On the side of the hurdle that the pony will come from, or in a narrow box below it. Never over the hurdle. `pixels` is its radius at full size. */
function roomBy(foot: Point, field: Box, way: number, pixels: number): Point & { size: number } {
  const sizeIn = (room: number): number => Math.min(1, LARGEST / pixels, room / 2 / RADIUS);
  const room = way > 0 ? foot.x - field.x : field.x + field.width - foot.x;
  const beside = sizeIn(room - CLEAR.wing);
  const below = sizeIn(Math.min(field.width * 0.66, field.y + field.height - foot.y - CLEAR.below));
  return beside >= Math.min(below, Math.max(0.6, SMALLEST / pixels))
    ? { x: foot.x - way * (CLEAR.wing + RADIUS * beside), y: foot.y - RADIUS * beside, size: beside }
    : { x: foot.x, y: foot.y + CLEAR.below + RADIUS * below, size: below };
}

/** `shown` is from 0 to 1. */
export function calloutSprites(frame: Frame, pony: number, mood: Mood, hurdle: number, shown: number): Sprite[] {
  const { view, scene, stances, around } = frame;
  const stance = stances[pony];
  // A pony whose face is in sight speaks for itself.
  const face = standing({ x: stance.x + 36 * stance.size, y: stance.y - 70 }, 0, 30, 0);
  if (overlaps(view.seen(around.viewport), face)) return [];
  const way = spotAt(view.track, view.track.course.hurdles[hurdle] + 0.5).heading.x < 0 ? -1 : 1;
  const pixels = RADIUS * around.viewport.scale;
  const { size, ...place } = roomBy(hurdleFoot(view.track, hurdle), fieldInWorld(view, around), way, pixels);
  if (size * pixels < SMALLEST) return [];
  const look = view.table.looks[pony];
  const level = Math.round(scene.rails[hurdle]);
  const aim = Math.atan2(stance.y - 60 - place.y, stance.x - place.x);
  const cloud = simple(`cloud ${pony} ${aim}`, reach(152, 152, 152), (pen) => drawCloud(pen, look.tack.colour, aim));
  const thought = lasting(`callout ${pony} ${mood} ${way} ${level}`, reach(RADIUS, RADIUS, RADIUS), (pen) =>
    pen.at(ORIGIN, () => drawThought(pen, look, mood, level), way),
  );
  return [cloud, thought].map((picture, layer) => sprite(picture, place, ABOVE + 2 + layer, size * spring(shown)));
}
