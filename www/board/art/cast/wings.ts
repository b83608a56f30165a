import { mix, ORIGIN } from "../../maths.js";
import type { Look } from "../look.js";
import { WHITE } from "../palette.js";
import type { Pen } from "../pen.js";
import type { Pose } from "./pose.js";

const WING =
  "M6 4C8-24-14-44-44-52Q-70-58-90-74C-102-64-94-47-78-41C-102-42-92-19-66-21C-88-14-72 1-49-7C-64 6-42 13-29 3C-24 14 0 16 6 4Z";

/** A wing that reaches up and to the left of its root, about 100 long. */
export function drawFeathers(pen: Pen): void {
  pen.shape(WING, WHITE);
  pen.at(ORIGIN, () => pen.fill(WING, "#ffe58f"), 0.74);
  pen.at(ORIGIN, () => pen.fill(WING, "#ffb0cf"), 0.48);
}

/** About its root. `spread` turns it upwards, so that the far wing shows behind the near one. */
export function drawWing(pen: Pen, look: Look, pose: Pose, spread: number): void {
  const wings = Math.max(pose.wings, look.wings ?? 0);
  // Wings that are worn flutter with the tail until they are flown with.
  const flap = mix(pose.tail * 0.8, pose.flap, pose.wings);
  if (wings > 0.05) pen.at(ORIGIN, () => drawFeathers(pen), wings * 0.94, spread + flap * 0.45 - 0.35);
}
