import type { Mode } from "../engine/rules.js";
import type { Descriptor } from "./descriptor.js";
import { pairs } from "./pairs.js";
import { race } from "./race.js";
import { show } from "./show.js";
import { steeple } from "./steeple.js";
import { team } from "./team.js";

export const MODES: Record<Mode, Descriptor> = { race, team, show, steeple, pairs };

/** Whether its scoreboard counts more than spaces, with a part that is fetched on demand. */
export const isScored = (mode: Mode): boolean => MODES[mode].together || !!MODES[mode].progress;
