// The child in the saddle.

import { between, carried, clamp, ORIGIN, type Point } from "../../maths.js";
import { drawWorn, type Look } from "../look.js";
import { CREAM, DARK_WOOD, GLOSS, WHITE } from "../palette.js";
import type { Pen, Trace } from "../pen.js";
import { addOval, drawCheeks, drawEyes, drawMouth } from "./face.js";
import type { Pose } from "./pose.js";

const FACE = "M-21-8C-21-28 22-28 22-8Q25 2 22 9C17 23-12 24-19 10C-27 11-28 0-21 0Z";
const CHEEKS = "M-14 10A4.5 3 0 1 0-5 10A4.5 3 0 1 0-14 10M15 9A3 3 0 1 0 21 9A3 3 0 1 0 15 9";
const HELMET = "M-25-5C-30-38 21-43 23-17Q31-16 31-11C16-15-6-15-25-5Z";
const JACKET = "M-14 0C-17-12-13-30 0-30C13-30 16-12 14 0Q0 5-14 0Z";

const GRIP = { x: 19, y: -12 };

/** About the middle of the face, which is 22 in radius. */
export function drawRiderHead(pen: Pen, look: Look, { riderFace, helmet, mane }: Pose): void {
  const { rider } = look;
  const [back, fringe] = rider.hairdo;
  pen.at(ORIGIN, () => pen.shape(back, rider.hair), 1, mane * 0.6);
  pen.fill(FACE, rider.skin);
  drawCheeks(pen, CHEEKS, riderFace);
  pen.fill(fringe, rider.hair);
  pen.line(FACE);
  pen.at({ x: 4, y: 2 }, () => drawEyes(pen, riderFace), 0.44);
  pen.at({ x: 4, y: 12 }, () => drawMouth(pen, riderFace), 0.52);
  drawWorn(pen, look, "riderFace");
  const hat = (): void => {
    pen.oval(-3, -36, 5, 5, WHITE);
    pen.shape(HELMET, rider.helmet);
    pen.line("M-17-16Q-14-25-5-27", GLOSS, 4);
    drawWorn(pen, look, "helmet");
  };
  // A helmet that slips is stretched downwards, so that it still covers the crown.
  if (helmet < 0) pen.transformed([1, 0, 0, 1 - helmet / 50, 0, -helmet * 1.15], hat);
  else pen.at({ x: 0, y: -helmet }, hat, 1, -helmet / 70);
}

const bent =
  (from: Point, to: Point, sag: number): Trace =>
  (path) => {
    const middle = between(from, to, 0.5);
    path.moveTo(from.x, from.y);
    path.quadraticCurveTo(middle.x, middle.y + sag, to.x, to.y);
  };

/** Where a point of the rider's body is, from the middle of its seat. */
function placed(pose: Pose, saddle: Point, point: Point): Point {
  const seat = carried(saddle, pose.pitch, { x: pose.slide, y: -pose.bounce });
  return carried(seat, pose.pitch + pose.lean, point);
}

export function drawRein(pen: Pen, look: Look, pose: Pose, saddle: Point, chin: Point): void {
  if (pose.cheer < 0.3) pen.line(bent(chin, placed(pose, saddle, GRIP), 14), look.tack.colour, 2.6);
}

/** `neck` is the place on the pony that is patted. */
export function drawRider(pen: Pen, look: Look, pose: Pose, saddle: Point, neck: Point): void {
  const { jacket, skin } = look.rider;
  const lean = pose.pitch + pose.lean;
  const onRider = (x: number, y: number): Point => placed(pose, saddle, { x, y });
  const seat = onRider(0, 0);
  const grip = onRider(GRIP.x, GRIP.y);
  const arm = (shoulder: Point, hand: Point): void => {
    pen.rod(bent(shoulder, hand, 6), jacket, 7);
    pen.shape((path) => addOval(path, hand.x, hand.y, 5.2), skin);
  };

  if (pose.cheer > 0.3) arm(onRider(6, -22), between(grip, onRider(33, -38), pose.cheer));
  pen.at(seat, () => drawBody(pen, jacket), 1, lean);
  pen.at(seat, () => drawLeg(pen), 1, pose.pitch + (pose.bounce + pose.slide) / 40);
  pen.at(onRider(-4, -47), () => drawRiderHead(pen, look, pose), 0.94, lean * 0.6);
  const cheering = between(grip, onRider(-36, -38), pose.cheer);
  const lift = clamp(pose.pat - 1) * 26;
  const patting = between(cheering, { x: neck.x + 7, y: neck.y + 4 - lift }, clamp(pose.pat));
  arm(onRider(-3 - pose.cheer * 6, -19), between(patting, { x: neck.x + 26, y: neck.y + 22 }, pose.hug));
}

function drawBody(pen: Pen, jacket: string): void {
  pen.shape(JACKET, jacket);
  pen.fill("M-2-26H8L4-17Z", WHITE);
}

function drawLeg(pen: Pen): void {
  pen.rod("M-4 0Q8 0 10 9", CREAM, 10);
  pen.shape("M5 10L16 7 16 17Q24 17 23 24H9Q5 24 5 18Z", DARK_WOOD);
}
