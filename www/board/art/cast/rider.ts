// The child in the saddle.

import { between, carried, ORIGIN, type Point } from "../../maths.js";
import type { Look } from "../look.js";
import { CREAM, GLOSS, WHITE } from "../palette.js";
import type { Pen, Trace } from "../pen.js";
import { addOval, drawCheeks, drawEyes, drawMouth } from "./face.js";
import type { Pose } from "./pose.js";

const FACE = "M-21-8C-21-28 22-28 22-8Q25 2 22 9C17 23-12 24-19 10C-27 11-28 0-21 0Z";
const CHEEKS = "M-14 10A4.5 3 0 1 0-5 10A4.5 3 0 1 0-14 10M15 9A3 3 0 1 0 21 9A3 3 0 1 0 15 9";
const HELMET = "M-25-4C-30-38 22-42 24-14Q32-13 33-9C18-13-6-14-25-4Z";
const JACKET = "M-12 0C-15-12-12-30 0-30C12-30 14-12 12 0Q0 5-12 0Z";

/** What hangs behind the head, and the fringe. */
const HAIR: Record<Look["rider"]["hairStyle"], [back: string, fringe: string]> = {
  bunches: [
    "M-20-4C-34-12-44 2-40 18Q-36 15-34 13Q-32 18-28 19Q-22 12-20 4ZM20-6C32-10 38 2 34 14Q24 14 20 4Z",
    "M-22-14V1Q-15-1-12-8Q-4-4 3-9Q12-4 22-7V-16Z",
  ],
  curls: [
    "M-22-12A8 8 0 0 0-30 2A7 7 0 0 0-26 15A7 7 0 0 0-13 18H18A6 6 0 0 0 27 7A7 7 0 0 0 24-9Z",
    "M-22-14V-2A5 5 0 0 0-13-6A5 5 0 0 0-4-8A5 5 0 0 0 5-9A5 5 0 0 0 14-9A5 5 0 0 0 22-10V-16Z",
  ],
  tufts: ["M-22-8L-32 0-26 2-30 10-23 10-23 17-12 14Z", "M-22-14V0L-17 4-14-7-8-4-6-9 2-5 4-10 12-6 14-10 22-6V-16Z"],
  plait: [
    "M-20-6C-30-4-31 8-27 12C-35 15-35 23-32 26C-39 30-38 36-35 38Q-42 42-41 49Q-31 48-30 39C-24 37-23 31-26 27C-19 25-18 20-20 16L-10 12Z",
    "M-22-14V2Q-4-1 7-11Q13-4 23-3L22-16Z",
  ],
};

/** About the middle of the face, which is 22 in radius. */
export function drawRiderHead(pen: Pen, { rider, tack }: Look, { riderFace, helmet, mane }: Pose): void {
  const [back, fringe] = HAIR[rider.hairStyle];
  pen.at(ORIGIN, () => pen.shape(back, rider.hair), 1, mane * 0.6);
  pen.shape(FACE, rider.skin);
  drawCheeks(pen, CHEEKS, riderFace);
  pen.fill(fringe, rider.hair);
  pen.at({ x: 5, y: 2 }, () => drawEyes(pen, riderFace), 0.46);
  pen.at({ x: 5, y: 12 }, () => drawMouth(pen, riderFace), 0.52);
  const hat = (): void => {
    pen.oval(-3, -35, 4.5, 4.5, tack.trim);
    pen.shape(HELMET, rider.helmet);
    pen.line("M-17-16Q-14-25-5-27", GLOSS, 4);
  };
  pen.at({ x: 0, y: -helmet }, hat, 1, -helmet / 70);
}

const bent =
  (from: Point, to: Point, sag: number): Trace =>
  (path) => {
    const middle = between(from, to, 0.5);
    path.moveTo(from.x, from.y);
    path.quadraticCurveTo(middle.x, middle.y + sag, to.x, to.y);
  };

/** `saddle`, the pony's `bit` and its `neck`, which is there to be patted, are all as the pen has them. */
export function drawRider(pen: Pen, look: Look, pose: Pose, saddle: Point, bit: Point, neck: Point): void {
  const { jacket, skin } = look.rider;
  const seat = carried(saddle, pose.pitch, { x: pose.slide, y: -pose.bounce });
  const lean = pose.pitch + pose.lean;
  const onRider = (x: number, y: number): Point => carried(seat, lean, { x, y });
  const grip = onRider(19, -11);
  const arm = (shoulder: Point, hand: Point): void => {
    pen.rod(bent(shoulder, hand, 4), jacket, 6.5);
    pen.shape((path) => addOval(path, hand.x, hand.y, 4.8), skin);
  };

  if (pose.cheer > 0.3) arm(onRider(6, -22), between(grip, onRider(32, -42), pose.cheer));
  pen.at(seat, () => drawBody(pen, jacket), 1, lean);
  pen.at(seat, () => drawLeg(pen), 1, pose.pitch + (pose.bounce + pose.slide) / 40);
  pen.line(bent(bit, grip, 14), look.tack.colour, 2.2);
  pen.at(onRider(-1, -47), () => drawRiderHead(pen, look, pose), 1, lean * 0.6);
  const cheering = between(grip, onRider(-33, -40), pose.cheer);
  const patting = between(cheering, neck, pose.pat);
  arm(onRider(-3, -20), between(patting, { x: neck.x + 14, y: neck.y + 6 }, pose.hug));
}

function drawBody(pen: Pen, jacket: string): void {
  pen.shape(JACKET, jacket);
  pen.fill("M-2-27H10L5-17Z", WHITE);
}

function drawLeg(pen: Pen): void {
  pen.rod("M-4 0L9 7", CREAM, 10);
  pen.shape("M4 10L15 7 15 18Q23 19 22 25H6Z", "#5a4038");
}
