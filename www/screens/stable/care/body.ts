// Where the parts of a posed pony are, about its hooves.

import { jointsOf } from "../../../board/art/pony.js";
import type { Pose } from "../../../board/art/pony-rig.js";
import { carried, distance, ORIGIN, type Point } from "../../../board/maths.js";

/** A point that moves with the head or with the barrel. */
export interface Spot extends Point {
  part: "head" | "body";
}

export const MOUTH: Spot = { part: "head", x: 24, y: 28 };
export const BROW: Spot = { part: "head", x: 0, y: -30 };
export const BACK: Spot = { part: "body", x: -8, y: -14 };

function frameOf(pose: Pose, part: Spot["part"]): [origin: Point, turn: number] {
  const { head, headTurn, body } = jointsOf(pose);
  return part === "head" ? [head, headTurn] : [body, pose.pitch];
}

export function placeOf(spot: Spot, pose: Pose): Point {
  const { x, y } = carried(...frameOf(pose, spot.part), spot);
  return { x: x * (1 + pose.squash), y: y * (1 - pose.squash) - pose.hop };
}

/** The spot of the pony at a place, if any. Its edge is generous, for small fingers. */
export function spotAt(place: Point, pose: Pose): Spot | undefined {
  const on = (part: Spot["part"]): Spot => {
    const [origin, turn] = frameOf(pose, part);
    return { part, ...carried(ORIGIN, -turn, { x: place.x - origin.x, y: place.y + pose.hop - origin.y }) };
  };
  const [head, body] = [on("head"), on("body")];
  if (distance(head, { x: -4, y: 0 }) < 56) return head;
  return Math.hypot((body.x + 20) / 72, (body.y - 8) / 48) < 1 ? body : undefined;
}

export const isTicklish = ({ part, y }: Spot): boolean => part === "body" && y > 14;
export const isNose = (spot: Spot): boolean => spot.part === "head" && distance(spot, MOUTH) < 26;
