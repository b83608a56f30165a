// Puts a pony and its rider together from their parts.

import { between, carried, distance, ORIGIN, type Point } from "../maths.js";
import { drawPonyHead } from "./cast/head.js";
import { drawHair } from "./cast/manes.js";
import { type Pose, STAND } from "./cast/pose.js";
import { drawRider } from "./cast/rider.js";
import { drawWing } from "./cast/wings.js";
import { drawEmblem, type Look } from "./look.js";
import { INK, OUTLINE, WHITE } from "./palette.js";
import { circlesPath, type Figure, type Pen, type Trace } from "./pen.js";

const BARREL = "M-48-2C-48-20-34-27-18-25Q0-23 14-26C32-26 41-12 40 2C39 19 24 26-4 26C-32 26-48 18-48-2Z";
const CLOTH = "M-36-23Q-16-27 6-25L7 1Q7 10-2 10H-27Q-36 10-36 1Z";
const HOOF = "M-9.5-8Q0-6 9.5-8L11-2Q11 1 0 1Q-11 1-11-2Z";
const SOCK = "M-8.5-17L-4-14 0-18 4-14 8.5-17V-6H-8.5Z";
const DAPPLES = circlesPath([
  [-42, -3, 2.8],
  [-38, 14, 3.2],
  [-29, 18, 2.4],
  [17, 14, 3.4],
  [27, 7, 3],
  [27, 16, 2],
  [-12, 18, 2.8],
]);
const PATCHES = "M-46-6Q-22 0-24 20Q-44 16-46-6M10 4C20-6 36 0 37 9Q32 20 18 22Q6 16 10 4";

const LEG_WIDTH = 17;
const LEG_LENGTH = 36;
/** Where the far hind, far fore, near hind and near fore join the barrel. */
const LEG_ROOTS = [-19, 28, -32, 16].map((x) => ({ x, y: 12 }));
const WITHERS = { x: 18, y: -10 };
const DOCK = { x: -45, y: -12 };
const SADDLE = { x: -19, y: -29 };

interface Leg {
  trace: Trace;
  hoof: Point;
  turn: number;
}

/** A leg bows when its hoof is near, a knee forwards and a hock backwards, and stops short of one that is too far. */
function reach(root: Point, target: Point, bow: number, length = LEG_LENGTH + 6): Leg {
  const span = Math.max(1, distance(root, target));
  const hoof = between(root, target, Math.min(1, length / span));
  const aim = Math.atan2(root.x - target.x, target.y - root.y);
  const slack = Math.max(0, LEG_LENGTH - span);
  const knee = carried(between(root, hoof, 0.4), aim, { x: bow * slack * 0.7, y: 0 });
  // A hoof on the ground lies flat.
  const turn = Math.atan2(knee.x - hoof.x, hoof.y - knee.y) * Math.min(1, 0.3 + Math.abs(hoof.y) / 14);
  const ankle = carried(hoof, turn, { x: 0, y: -11 });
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
    if (look.socks) pen.fill(SOCK, WHITE);
    pen.shape(HOOF, look.coat.hoof);
  };
  for (const { hoof, turn } of legs) pen.at(hoof, draw, 1, turn);
}

const bodyOf = ({ shift, drop }: Pose): Point => ({ x: shift, y: drop - 48 });

function squashed(pen: Pen, { squash, hop }: Pose, draw: () => void): void {
  pen.transformed([1 + squash, 0, 0, 1 - squash, 0, -hop], draw);
}

/** Draws a pony and its rider, facing right, standing on the origin. Standing, it is 175 high and spans -90 to 90. */
export function drawPony(pen: Pen, look: Look, pose: Pose): void {
  drawTail(pen, look, pose);
  drawAllButTail(pen, look, pose);
}

export function drawTail(pen: Pen, look: Look, pose: Pose): void {
  const dock = carried(bodyOf(pose), pose.pitch, DOCK);
  squashed(pen, pose, () => pen.at(dock, () => drawHair(pen, look, "tail"), 1, pose.pitch + pose.tail));
}

export function drawAllButTail(pen: Pen, look: Look, pose: Pose): void {
  squashed(pen, pose, () => drawParts(pen, look, pose));
}

function drawParts(pen: Pen, look: Look, pose: Pose): void {
  const { coat } = look;
  const body = bodyOf(pose);
  const onBody = (point: Point): Point => carried(body, pose.pitch, point);
  const withBody = (draw: () => void, point = ORIGIN): void => pen.at(onBody(point), draw, 1, pose.pitch);
  const [withers, neckTurn] = [onBody(WITHERS), pose.pitch + pose.neck];
  const head = carried(withers, neckTurn, { x: 22, y: -46 });
  const [headTurn, facing] = [neckTurn * 0.4 + pose.head, pose.turn > 0.5 ? -1 : 1];
  const onHead = (x: number, y: number): Point => carried(head, headTurn, { x: x * facing, y });
  const legs = LEG_ROOTS.map((root, leg) =>
    reach(onBody(root), { x: pose.hooves[leg * 2], y: pose.hooves[leg * 2 + 1] }, leg % 2 ? 1 : -1),
  );
  const shown = legs.filter((_, leg) => !(pose.hide > 0.1 && leg % 2));
  const [far, near] = [shown.slice(0, shown.length / 2), shown.slice(shown.length / 2)];

  withBody(() => drawWing(pen, pose, 0.5), { x: -8, y: -20 });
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

  pen.at(head, () => drawHair(pen, look, "mane"), 1, neckTurn * 0.8 + pose.mane);
  pen.at(head, () => drawPonyHead(pen, look, pose), facing, headTurn * facing);
  if (pose.hide > 0.1) {
    const paws = [23, -9].map((x, index) =>
      reach(onHead(x * 1.4 - 8, 40), between(legs[index * 2 + 1].hoof, onHead(x, -14), pose.hide), 1, 60),
    );
    pen.rod(traceOf(paws), coat.colour, LEG_WIDTH);
    drawHooves(pen, look, paws);
  }
  drawRider(pen, look, pose, onBody(SADDLE), onHead(-30 * facing, 18), between(withers, onHead(-40 * facing, 0), 0.4));
  withBody(() => drawWing(pen, pose, 0), { x: 4, y: 2 });
}

function drawCoatAndCloth(pen: Pen, look: Look): void {
  if (look.marking === "dapples") pen.fill(DAPPLES, look.coat.shade);
  if (look.marking === "patches") pen.fill(PATCHES, WHITE);
  pen.shape(CLOTH, look.tack.colour);
  pen.at({ x: -24, y: -4 }, () => drawEmblem(pen, look), 0.85);
}

/** The head alone, about 55 across. */
export function drawHead(pen: Pen, look: Look): void {
  pen.at({ x: 10, y: 4 }, () => drawPonyHead(pen, look, STAND), 0.6);
}
