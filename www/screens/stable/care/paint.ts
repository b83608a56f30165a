import { HEAD } from "../../../board/art/cast/head.js";
import type { Look, Worn } from "../../../board/art/look.js";
import { WHITE } from "../../../board/art/palette.js";
import { type Circle, circlesPath, type Pen } from "../../../board/art/pen.js";
import { BARREL, drawPony } from "../../../board/art/pony.js";
import { STAND } from "../../../board/art/pony-rig.js";
import { fill, line, placed, SPARKLE, within } from "../../../board/art/wardrobe/sketch.js";
import { clamp } from "../../../board/maths.js";
import { drawTool, FOAM_EDGE, isFood, MUD } from "../art/tools.js";
import { BACK, placeOf, type Spot } from "./body.js";
import type { Sight } from "./care.js";
import { drawSpeck } from "./specks.js";

const SHEEN = "#ffffffb0";
const glint = (x: number, y: number, size: number) => placed([fill(SPARKLE, WHITE)], x, y, size);

const GLEAM: Worn = {
  coat: [line("M-32 20Q-16 24-2 21M4 20h.1", SHEEN, 3), glint(29, 14, 0.45)],
  face: [line("M-29 4Q-30-8-26-15", SHEEN, 3)],
  forelock: [glint(20, -38, 0.65)],
  mane: [glint(-44, 0, 0.5)],
  tail: [glint(-25, 4, 0.7)],
};

const SPLAT = [fill("M-9-3C-14-11-3-13 0-8C5-14 13-8 9-2C15 2 10 9 5 7C6 16-3 16-2 8C-9 12-15 3-9-3Z", MUD)];

/** It is worn like a marking, and so stays within the pony's outline as that moves. */
function muddied(mud: Sight["mud"]): Worn {
  const on = (wanted: Spot["part"]) =>
    mud.filter(({ part }) => part === wanted).map(({ x, y, size }) => placed(SPLAT, x, y, size / 11, size * 9));
  return { cloth: [within(BARREL, ...on("body"))], face: [within(HEAD, ...on("head"))] };
}

export interface Manner {
  look: Look;
  ridden: boolean;
  /** Motion is to be reduced, so only the face moves. */
  still: boolean;
}

function drawSuds(pen: Pen, { suds, pose, playing }: Sight, now: number): void {
  const rinsed = playing?.show.rinses ? clamp(playing.t * 1.6 - 0.35) : 0;
  if (!suds.length || rinsed === 1) return;
  const circles = suds.map((sud): Circle => {
    const { x, y } = placeOf(sud, pose);
    return [x, y + rinsed * 30, sud.size * clamp(0.4 + (now - sud.born) / 250) * (1 - rinsed)];
  });
  const lather = circles.flatMap(([x, y, size]): Circle[] => [
    [x, y, size],
    [x + size * 0.9, y + size * 0.6, size * 0.55],
    [x - size, y - size * 0.4, size * 0.45],
  ]);
  pen.line(circlesPath(lather), FOAM_EDGE, 3.5);
  pen.fill(circlesPath(lather), WHITE);
  pen.line(
    circlesPath(circles.filter((_, index) => index % 2).map(([x, y, size]) => [x, y, size / 3])),
    "#c4e5f8",
    1.6,
  );
}

/** About the pony's hooves. */
export function drawSight(pen: Pen, sight: Sight, { look, ridden, still }: Manner, now: number): void {
  const { hold, playing } = sight;
  const pose = still ? { ...STAND, face: sight.pose.face, riderFace: sight.pose.riderFace } : sight.pose;
  const dressed = playing?.show.dress?.(look) ?? look;
  pen.spot(-4, 0, 66 - pose.hop, 9, "#7a4a1430");
  const worn = { gleam: sight.gleams ? GLEAM : {}, ...dressed.worn, mud: sight.mud.length ? muddied(sight.mud) : {} };
  drawPony(pen, { ...dressed, worn }, pose, ridden);
  drawSuds(pen, { ...sight, pose }, now);
  playing?.show.draw?.(pen, still && playing.show.rinses ? 0.5 : playing.t, pose);
  if (hold) {
    const parked = still && hold.gesture;
    const place = parked ? (isFood(hold.tool) ? parked.place(1) : placeOf(BACK, pose)) : hold.place;
    pen.at(place, () => drawTool(pen, hold.tool, look.rider.skin), 0.8, still ? 0 : Math.sin(hold.far / 30) * 0.3);
  }
  for (const speck of sight.specks) drawSpeck(pen, speck, now, still);
}
