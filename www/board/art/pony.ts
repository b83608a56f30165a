// Puts a pony and its rider together from their parts.

import { between, carried, distance, ORIGIN, type Point } from "../maths.js";
import { drawHair, drawPonyHead } from "./cast/head.js";
import type { Pose } from "./cast/pose.js";
import { drawRein, drawRider } from "./cast/rider.js";
import { drawWing } from "./cast/wings.js";
import { drawEmblem, drawWorn, type Look } from "./look.js";
import { GOLD, INK, OUTLINE, WHITE } from "./palette.js";
import type { Figure, Pen, Trace } from "./pen.js";

export const BARREL = "M-53-3C-53-21-40-28-24-26Q-4-22 14-26C32-26 41-12 40 2C39 20 20 29-7 29C-34 29-53 19-53-3Z";
const CLOTH = "M-44-22Q-24-29-2-24L0-1Q0 11-12 11H-34Q-46 11-46-1Z";
export const HOOF = "M-11-9Q0-6 11-9Q13-5 12-2C10 2-10 2-12-2Q-13-5-11-9Z";
const SOCK = "M-9.5-18Q-5-13 0-18Q5-13 9.5-18V-6H-9.5Z";

const LEG_WIDTH = 19;
const LEG_LENGTH = 38;
/** Where the far hind, far fore, near hind and near fore join the barrel. */
const LEG_ROOTS = [-21, 27, -35, 13].map((x) => ({ x, y: 12 }));
const WITHERS = { x: 18, y: -10 };
const DOCK = { x: -48, y: -15 };
const SADDLE = { x: -28, y: -28 };

interface Leg {
  trace: Trace;
  hoof: Point;
  turn: number;
}

/** A leg bows when its hoof is near, a knee forwards and a hock backwards, and stops short of one that is too far. */
function reach(root: Point, target: Point, bow: number, length = LEG_LENGTH + 10): Leg {
  const span = Math.max(1, distance(root, target));
  const hoof = between(root, target, Math.min(1, length / span));
  const aim = Math.atan2(root.x - target.x, target.y - root.y);
  const slack = Math.max(0, LEG_LENGTH - span);
  const knee = carried(between(root, hoof, 0.4), aim, { x: bow * slack * 0.7, y: 0 });
  // A hoof on the ground lies flat.
  const turn = Math.atan2(knee.x - hoof.x, hoof.y - knee.y) * Math.min(1, 0.3 + Math.abs(hoof.y) / 14);
  const ankle = carried(hoof, turn, { x: 0, y: -12 });
  const trace: Trace = (path) => {
    path.moveTo(root.x, root.y);
    path.quadraticCurveTo(knee.x, knee.y, ankle.x, ankle.y);
  };
  return { trace, hoof, turn };
}

const traceOf =
  (legs: Leg[]): Trace =>
  (path) => {
    for (const { trace } of legs) trace(path);
  };

function drawHooves(pen: Pen, look: Look, legs: Leg[]): void {
  const draw = (): void => {
    if (look.socks) pen.fill(SOCK, look.coat.patch ?? WHITE);
    pen.shape(HOOF, look.coat.hoof);
    drawWorn(pen, look, "hoof");
  };
  for (const { hoof, turn } of legs) pen.at(hoof, draw, 1, turn);
}

/** Where a pose puts the middles of the barrel and the head, before it hops and is squashed. */
export function jointsOf(pose: Pose) {
  const body = { x: pose.shift, y: pose.drop - 50 };
  const withers = carried(body, pose.pitch, WITHERS);
  const neckTurn = pose.pitch + pose.neck;
  const head = carried(withers, neckTurn, { x: 25, y: -45 });
  return { body, withers, neckTurn, head, headTurn: neckTurn * 0.4 + pose.head };
}

/** Draws a pony and its rider, facing right, standing on the origin. Standing, it is 170 high and spans -90 to 90. */
export function drawPony(pen: Pen, look: Look, pose: Pose, ridden = true): void {
  const { squash, hop } = pose;
  pen.transformed([1 + squash, 0, 0, 1 - squash, 0, -hop], () => drawParts(pen, look, pose, ridden));
}

function drawParts(pen: Pen, look: Look, pose: Pose, ridden: boolean): void {
  const { coat } = look;
  const { body, withers, neckTurn, head, headTurn } = jointsOf(pose);
  const onBody = (point: Point): Point => carried(body, pose.pitch, point);
  const withBody = (draw: () => void, point = ORIGIN): void => pen.at(onBody(point), draw, 1, pose.pitch);
  const facing = pose.turn > 0.5 ? -1 : 1;
  const onHead = (x: number, y: number): Point => carried(head, headTurn, { x: x * facing, y });
  const legs = LEG_ROOTS.map((root, leg) =>
    reach(onBody(root), { x: pose.hooves[leg * 2], y: pose.hooves[leg * 2 + 1] }, leg % 2 ? 1 : -1),
  );
  const shown = legs.filter((_, leg) => !(pose.hide > 0.4 && leg % 2));
  const far = shown.slice(0, shown.length / 2);
  const near = shown.slice(shown.length / 2);

  pen.at(onBody(DOCK), () => drawHair(pen, look, "tail"), 0.9, pose.pitch + pose.tail);
  withBody(() => drawWing(pen, look, pose, 0.3), { x: -34, y: -30 });
  pen.rod(traceOf(far), coat.shade, LEG_WIDTH);
  drawHooves(pen, look, far);

  // The barrel, neck and near legs share one outline.
  const neck: Figure = [withers, head];
  withBody(() => pen.rim(BARREL));
  pen.line(neck, INK, 40 + OUTLINE * 2);
  pen.line(traceOf(near), INK, LEG_WIDTH + OUTLINE * 2);
  withBody(() => pen.fill(BARREL, coat.colour));
  pen.line(neck, coat.colour, 40);
  pen.line(traceOf(near), coat.colour, LEG_WIDTH);
  drawHooves(pen, look, near);
  withBody(() => drawCoatAndCloth(pen, look));

  pen.at(withers, () => drawCollar(pen, look), 1, pose.pitch);
  pen.at(head, () => drawHair(pen, look, "mane"), 1, neckTurn * 0.8 + pose.mane);
  if (ridden) drawRein(pen, look, pose, onBody(SADDLE), onHead(-12, 26));
  pen.at(head, () => drawPonyHead(pen, look, pose), facing, headTurn * facing);
  if (pose.hide > 0.4) {
    const paws = [1, -1].map((side) =>
      reach(onHead(8 + side * 32, 31), onHead(8 + side * (38 - pose.hide * 25), 28 - pose.hide * 38), 0, 60),
    );
    pen.rod(traceOf(paws), coat.colour, LEG_WIDTH);
    drawHooves(pen, look, paws);
  }
  if (ridden) drawRider(pen, look, pose, onBody(SADDLE), carried(head, neckTurn * 0.8, { x: -42, y: 14 }));
  withBody(() => drawWing(pen, look, pose, 0), { x: -6, y: -2 });
}

function drawCoatAndCloth(pen: Pen, look: Look): void {
  drawWorn(pen, look, "coat");
  pen.shape(CLOTH, look.tack.colour);
  drawWorn(pen, look, "cloth");
  pen.at({ x: -34, y: -1 }, () => drawEmblem(pen, look), 0.8);
}

/** The breast strap, with a medal on it. It takes the place of a bridle, which would hide the face. */
function drawCollar(pen: Pen, look: Look): void {
  pen.rod("M-18-2Q2 14 21 2", look.tack.colour, 4.5);
  pen.oval(9, 12, 5.5, 5.5, GOLD);
  drawWorn(pen, look, "neck");
}
