// A team's cup, with all its ponies round it. Stars fly into it from a hurdle, and it is full at the team's goal.

import { HAPPY, LAUGHING, posed } from "../art/cast/pose.js";
import { railHeight } from "../art/hurdle.js";
import { CREAM, DARK_WOOD, GOLD, ORANGE, STAR, WHITE } from "../art/palette.js";
import type { Pen } from "../art/pen.js";
import { drawPony } from "../art/pony.js";
import { drawRays } from "../art/prizes.js";
import { hurdleFoot } from "../layout/track.js";
import { between, clamp, ease, hump, mix, ORIGIN, type Point, range } from "../maths.js";
import type { Scoring } from "../scene.js";
import type { View } from "../view.js";
import { BACKDROP, fieldInWorld, lasting, reach, type Sprite, simple, sprite } from "./sprite.js";
import type { Frame } from "./thoughts.js";

/** It stands on the origin. */
const BOWL = "M-92-250H92V-160C92-112 62-92 30-90H-30C-62-92-92-112-92-160Z";
const HEIGHT = 274;
/** The room for stars in the bowl. */
const INSIDE = { width: 146, height: 142, floor: -104 };
/** Where the ponies stand by it: in a wide box, and in an upright one. */
const BESIDE = [
  { x: -205, y: 0 },
  { x: 205, y: 0 },
  { x: -365, y: 0 },
  { x: 365, y: 0 },
];
const IN_FRONT = [
  { x: -104, y: 186 },
  { x: 104, y: 186 },
  { x: -104, y: 356 },
  { x: 104, y: 356 },
];
const CHEERING = posed({ cheer: 1, tail: 0.8, ears: 0, head: -0.15, face: HAPPY, riderFace: LAUGHING });
const RAYS = simple("cup's rays", reach(104, 104, 104), (pen) => pen.faded(0.5, () => drawRays(pen, 0, CREAM)));
const SHADOW = simple("cup's shadow", reach(76, 16, 16), (pen) => pen.shadow(-7, -2, 64, 14));
const SKY = "#a9def7";
const STAR_WIDTH = 20;
const NEW_STAR = simple("new star", reach(20, 20, 18), (pen) => pen.at(ORIGIN, () => pen.shape(STAR, ORANGE), 1.55));

/** Shares of the moment. The stars are seen on their hurdle before the cup comes, and then they drop into it in turn. */
const CUP_COMES = 0.24;
const FLIGHTS = { first: 0.44, apart: 0.08, length: 0.16 };

/** Until a team has a best, its goal is this much at each jump. */
const GOOD_JUMP = 3;

/** What a team rides for, over all its `jumps`. */
export const goalOf = (jumps: number, best?: number): number => best || jumps * GOOD_JUMP;

/** Where each of `goal` stars lies, from the bottom up and the middle outwards, and how large they are. */
function heapOf(goal: number): { size: number; placeOf(star: number): Point } {
  const rows = Math.ceil(Math.sqrt((goal * INSIDE.height) / INSIDE.width));
  const columns = Math.ceil(goal / rows);
  const [across, up] = [INSIDE.width / (columns + 0.5), INSIDE.height / rows];
  return {
    size: Math.min(across * 1.5, up * 1.5, 50) / STAR_WIDTH,
    placeOf(star) {
      const [row, nth] = [Math.floor(star / columns), star % columns];
      const outwards = Math.ceil(nth / 2) * (nth % 2 ? 1 : -1) - (columns % 2 ? 0 : 0.5);
      return { x: (outwards + (row % 2 ? 0.25 : -0.25)) * across, y: INSIDE.floor - (row + 0.5) * up - (nth % 3) * 2 };
    },
  };
}

function drawGlassCup(pen: Pen, goal: number, stars: number): void {
  const { size, placeOf } = heapOf(goal);
  pen.rod("M-90-228C-146-238-140-150-86-140M90-228C146-238 140-150 86-140", GOLD, 11);
  pen.shape("M-30-92H30Q6-66 42-40H-42Q-6-66-30-92Z", GOLD);
  pen.box(-62, -44, 124, 44, 8, DARK_WOOD);
  pen.shape(BOWL, "#e4f5ff");
  pen.line("M-76-228V-176M-62-228V-212", WHITE, 7);
  // A pale star keeps the place of each that is still to be won.
  for (const star of range(goal - stars))
    pen.at(placeOf(stars + star), () => pen.fill(STAR, "#b9dcf2"), size * 0.7, star);
  for (const star of range(stars)) pen.at(placeOf(star), () => pen.shape(STAR, GOLD), size, star);
  pen.box(-102, -262, 204, 17, 8, GOLD);
  pen.at({ x: -30, y: -21 }, () => pen.fill(STAR, GOLD), 1.3);
}

/** Sky, and a hill with its top at `brow`. */
function backdropSprite({ world, table }: View, brow: Point, size: number, opacity: number): Sprite {
  const backdrop = simple(`cup's hill ${brow.x} ${brow.y} ${size} ${opacity}`, world, (pen) =>
    pen.faded(opacity, () => {
      pen.fill((path) => path.rect(world.x, world.y, world.width, world.height), SKY);
      pen.spot(brow.x, brow.y + 900 * size, 1700 * size, 900 * size, table.venue.land.mown);
    }),
  );
  return sprite(backdrop, ORIGIN, BACKDROP);
}

export function teamCupSprites({ view, around }: Frame, { hurdle, points, total, t }: Scoring): Sprite[] {
  const { looks, course, best } = view.table;
  const field = fieldInWorld(view, around);
  const goal = Math.max(total, goalOf(looks.length * course.hurdles.length, best));
  const had = total - points;
  const places = (field.width > field.height ? BESIDE : IN_FRONT).slice(0, looks.length);
  const farthest = places[places.length - 1];
  const tall = HEIGHT + farthest.y;
  const size = Math.min(field.width / 2 / (Math.abs(farthest.x) + 104), (field.height * 0.74) / tall);
  const base = { x: field.x + field.width / 2, y: field.y + (field.height * 1.08 + (HEIGHT - farthest.y) * size) / 2 };
  const come = clamp((t - CUP_COMES) * 7);
  const shown = come * clamp((1 - t) * 12);
  const open = size * ease(shown);
  const byCup = ({ x, y }: Point): Point => ({ x: base.x + x * size, y: base.y + y * size });
  const cup = lasting(`cup ${had} ${goal}`, reach(140, HEIGHT, 3), (pen) => drawGlassCup(pen, goal, had));

  const ponies = places.flatMap(({ x, y }, pony) => {
    const hop = hump((t * 3 + pony / 2) % 1);
    const picture = lasting(`glad pony ${pony}`, reach(112, 196, 24), (pen) =>
      pen.at(ORIGIN, () => drawPony(pen, looks[pony], CHEERING), -Math.sign(x)),
    );
    return [
      sprite(SHADOW, byCup({ x, y }), BACKDROP + 1, open),
      sprite(picture, byCup({ x, y: y - 26 * hop }), BACKDROP + 3 + pony / 10, open),
    ];
  });
  const heap = heapOf(goal);
  const foot = hurdleFoot(view.track, hurdle);
  const flights = range(points).map((star) => clamp((t - FLIGHTS.first - star * FLIGHTS.apart) / FLIGHTS.length));
  const counted = had + flights.filter((flight) => flight === 1).length;
  const count = simple(`stars in cup ${counted}`, reach(32, 20, 20), (pen) => pen.number(counted, 0, 0, 26, WHITE));
  const stars = flights.map((flight, star) => {
    const rung = { x: foot.x, y: foot.y - railHeight(points - star) + 23 };
    const overCup = between(rung, byCup({ x: (star - (points - 1) / 2) * 62, y: -HEIGHT - 26 }), ease(come));
    const place = between(overCup, byCup(heap.placeOf(had + star)), flight ** 2);
    const onHurdle = 1.4 * clamp(t * 20 - (points - 1 - star) * 0.6);
    const stretch = mix(mix(onHurdle, 1.8 * size, come), (heap.size / 1.2) * open, flight);
    return sprite(NEW_STAR, place, BACKDROP + 4, stretch);
  });
  return [
    // In a few steps, since each repaints the whole canvas.
    backdropSprite(view, byCup({ x: 0, y: -70 }), size, Math.min(2, Math.round(shown * 4)) / 2),
    sprite(RAYS, byCup({ x: 0, y: -170 }), BACKDROP + 0.5, open * 1.9),
    sprite(cup, base, BACKDROP + 2, open),
    sprite(count, byCup({ x: 16, y: -22 }), BACKDROP + 2.1, open),
    ...ponies,
    ...stars,
  ];
}
