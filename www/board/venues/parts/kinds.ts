// Short ways to describe a prop.

import type { Cue } from "../../../platform/cues.js";
import { drawKnot, type Hat } from "../../art/people.js";
import type { Group, PropKind } from "../../layout/props.js";

type Size = [halfWidth: number, height: number, depth: number];

export function kind(
  draw: PropKind["draw"],
  [halfWidth, height, depth]: Size,
  cue: Cue,
  rest?: Partial<PropKind>,
): PropKind {
  return { draw, halfWidth, height, depth, cue, ms: 1500, ...rest };
}

/** A knot of spectators, dressed for the place. */
export function spectatorsIn(hat: Hat): Group {
  const drawSpectators: PropKind["draw"] = (pen, variety, t) => drawKnot(pen, variety, t, hat);
  return [[kind(drawSpectators, [60, 86, 9], "cheer", { ms: 1100, watches: true }), 0, 0]];
}
