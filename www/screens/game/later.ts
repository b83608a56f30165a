// The part of the game screen that the opening rolls do without.

export { narrate } from "../../modes/narration.js";
export { refusalsOf } from "../../play/refusals.js";
export { Scores } from "../parts/scores.js";
export { Asking } from "./asking.js";
export { CountAlong } from "./count-along.js";
export { pauseSheet } from "./pause.js";
export { newTip, rideLine } from "./ride-lines.js";
export { seeThrough } from "./see-through.js";
