// Faces for round frames. Each fills a circle of radius 50 about the origin, and leaves the background to the caller.

import { MOODS, type Mood } from "./acts/resting.js";
import { drawHair, drawPonyHead } from "./cast/head.js";
import { HAPPY, posed } from "./cast/pose.js";
import { drawRiderHead } from "./cast/rider.js";
import { drawWorn, type Look } from "./look.js";
import type { Pen } from "./pen.js";

export function drawPortrait(pen: Pen, look: Look, mood: Mood = "calm"): void {
  const pose = MOODS[mood];
  const draw = (): void => {
    pen.at({ x: -4, y: 29 }, () => drawWorn(pen, look, "neck"));
    pen.at({ x: 2, y: -4 }, () => drawHair(pen, look, "mane"), 0.88);
    drawPonyHead(pen, look, pose);
  };
  const hatted = !!look.worn.hat?.head;
  pen.at({ x: 1, y: hatted ? 12 : 3 }, draw, hatted ? 0.76 : 0.88, pose.head / 2);
}

export function drawRiderPortrait(pen: Pen, look: Look): void {
  pen.at({ x: 3, y: 8 }, () => drawRiderHead(pen, look, posed({ riderFace: HAPPY })), 1.22);
}
