// Eyes and mouths, which pony and rider share. They are drawn at the pony's size.

import { clamp, TURN } from "../../maths.js";
import { GLOSS, INK, WHITE } from "../palette.js";
import type { Pen, Trace } from "../pen.js";
import type { Expression } from "./pose.js";

const PUPIL = "#2a1814";
const THROAT = "#8c2f39";
const TONGUE = "#ff8a9b";
const EYE_HEIGHT = 12;
/** `side` points away from the nose. The far eye is narrower, as the face is turned. */
const EYES = [
  { x: -16, width: 10.5, side: -1 },
  { x: 16, width: 8.6, side: 1 },
];

type Eye = (typeof EYES)[number];

const both =
  (trace: (path: CanvasPath, eye: Eye) => void): Trace =>
  (path) => {
    for (const eye of EYES) trace(path, eye);
  };

export function addOval(path: CanvasPath, x: number, y: number, width: number, height = width): void {
  path.moveTo(x + width, y);
  path.ellipse(x, y, width, height, 0, 0, TURN);
}

/** About the bridge of the nose. Without `iris` they are the plain dark eyes of a rider. */
export function drawEyes(pen: Pen, face: Expression, iris?: string, lashes = false): void {
  const pop = clamp(-face.lids);
  const brows = both((path, { x, side }) => {
    const y = -17.5 - pop * 6 + clamp(face.lids) * 3;
    path.moveTo(x - side * 5, y - face.brows * 3.5);
    path.quadraticCurveTo(x, y - 3 + Math.abs(face.brows) * 3, x + side * 5, y + face.brows * 2.5);
  });
  if (iris && Math.abs(face.brows) > 0.25) pen.line(brows, PUPIL, 2.8);
  // Laughing eyes snap shut, since half-shut ones look bored.
  const snap = Math.abs(face.crinkle);
  if (face.lids > 0.85 || (face.lids > 0.5 && snap > 0.5)) drawShutEyes(pen, face, iris !== undefined);
  else drawOpenEyes(pen, face, clamp(face.lids - snap), iris, lashes);
}

function drawShutEyes(pen: Pen, { crinkle }: Expression, haloed: boolean): void {
  const lines = both((path, { x, width, side }) => {
    if (crinkle < -0.5) {
      path.moveTo(x + side * 7, -6);
      path.lineTo(x - side * 7, 1);
      path.lineTo(x + side * 8, 5);
    } else {
      path.moveTo(x - width + 1, 2);
      path.quadraticCurveTo(x, crinkle > 0.5 ? -12 : 11, x + width - 1, 2);
    }
  });
  // Without it they would be lost on a dark coat.
  if (haloed) pen.line(lines, GLOSS, 8);
  pen.line(lines, PUPIL, haloed ? 3.6 : 4.6);
}

function drawOpenEyes(pen: Pen, face: Expression, lids: number, iris: string | undefined, lashes: boolean): void {
  const pop = clamp(-face.lids);
  const swell = 1 + pop * 0.3;
  const pupil = 1 - pop * 0.55;
  // The lid cuts the eye between two angles of its rim, and slants with the brow.
  const cut = Math.asin(1 - 2 * lids);
  const slant = face.brows * clamp(lids * 2, 0, 0.35);
  const opening = both((path, { x, width, side }) => {
    const start = side * slant - cut;
    path.moveTo(x + width * swell * Math.cos(start), EYE_HEIGHT * swell * Math.sin(start));
    path.ellipse(x, 0, width * swell, EYE_HEIGHT * swell, 0, start, start + Math.PI + 2 * cut);
    path.closePath();
  });
  /** A disc on each eyeball, placed and sized in shares of it. */
  const discs = (...spots: [x: number, y: number, size: number][]): Trace =>
    both((path, { x, width, side }) => {
      const gazeX = face.gazeX * 3.4 - side * 0.9;
      const gazeY = face.gazeY * 3.6 - 0.6;
      const wide = width * pupil;
      const high = EYE_HEIGHT * pupil;
      for (const [across, down, size] of spots)
        addOval(path, x + gazeX + across * wide, gazeY + down * high, size * wide, size * high);
    });
  pen.fill(opening, WHITE);
  pen.within(opening, () => {
    pen.fill(discs([0, 0, iris ? 0.93 : 1.15]), PUPIL);
    if (iris) {
      pen.fill(discs([0, 0.2, 0.62]), iris);
      pen.fill(discs([0, -0.1, 0.66]), PUPIL);
    }
    pen.fill(discs([-0.28, -0.36, 0.33], [0.34, 0.3, 0.15]), WHITE);
  });
  pen.line(opening, PUPIL, 1.7);
  if (!lashes) return;
  const flicks = both((path, { x, width, side }) => {
    for (const angle of [0.35, 0.75]) {
      const above = Math.min(angle, cut + angle - 0.75);
      const across = side * width * swell * Math.cos(above);
      const up = EYE_HEIGHT * swell * Math.sin(above);
      path.moveTo(x + across, -up);
      path.quadraticCurveTo(x + across + side * 3, -up, x + across + side * 4.5, -up - 3);
    }
  });
  pen.line(flicks, PUPIL, 2);
}

/** About the middle of the lips. */
export function drawMouth(pen: Pen, { smile, open, tongue, grimace }: Expression): void {
  if (grimace > 0.5) {
    pen.fill(TEETH, WHITE);
    pen.line(TEETH, INK, 1.8);
    return;
  }
  const half = 5 + Math.abs(smile) * 6;
  const corner = -smile * 2.5;
  const lip = smile * (6.5 - open * 5.5) - open * 4 * (1 - Math.abs(smile) / 2);
  const chin = lip + open * 15;
  const lips: Trace = (path) => {
    path.moveTo(-half, corner);
    path.bezierCurveTo(-half / 2, lip, half / 2, lip, half, corner);
    if (open > 0.1) path.bezierCurveTo(half, chin, -half, chin, -half, corner);
  };
  if (open > 0.1) {
    pen.fill(lips, THROAT);
    pen.spot(0, chin * 0.75 + corner / 4 - open * 2.8, half * 0.5, open * 2.8, TONGUE);
  }
  if (tongue > 0.1) pen.at({ x: 1, y: lip * 0.7 }, () => drawTongue(pen), tongue, -0.2);
  pen.line(lips, INK, 2.1);
}

const TEETH = "M-9-3Q0-1 9-3C14-3 14 7 9 7Q0 5-9 7C-14 7-14-3-9-3M-5-2V6M0-2V6M5-2V6";
const STUCK_OUT = "M-6 0V9C-6 18 7 18 7 9V0M.5 2V9";

function drawTongue(pen: Pen): void {
  pen.fill(STUCK_OUT, TONGUE);
  pen.line(STUCK_OUT, INK, 1.8);
}

/** Rosy cheeks, which deepen with `blush`. */
export function drawCheeks(pen: Pen, cheeks: string, { blush }: Expression): void {
  pen.faded(0.5 + blush * 0.45, () => pen.fill(cheeks, "#ff7486"));
}
