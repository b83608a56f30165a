import type { Cue } from "../../../platform/cues.js";
import type { Pose } from "../pony-rig.js";

/** Something that a pony and its rider do on the spot. It begins and ends standing. */
export interface Act {
  ms: number;
  /** `t` goes from 0 to 1. */
  pose(t: number): Pose;
  /** Each with the `t` at which it sounds. */
  cues?: [t: number, cue: Cue][];
}
