// What a pony does at a hurdle.

import { hump } from "../../maths.js";
import { jump, type Pose, refuse, STAND } from "../pony-rig.js";
import type { Act } from "./act.js";

/** Crouched for a jump, and held while the points are counted. `effort` goes from 0, standing, to 1. */
export const gathered = (effort: number): Pose => jump(effort * 0.1);

/** On the horseshoe's wings, from standing to standing. */
export const fly = (t: number): Pose => jump(t);

const nod = (ms: number): Act => ({ ms, pose: (t) => ({ ...STAND, neck: hump(t) * 0.5 }) });

export const REFUSALS: Act[] = [{ ms: 1300, pose: refuse, cues: [[0, "skid"]] }];
export const PAT = nod(650);
export const COMFORT = nod(1800);
export const WAIT = nod(900);
export const SHRUG = nod(1100);
export const OOPS = nod(1000);
