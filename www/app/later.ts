// What a game needs only after its first roll. It comes as one file, fetched while that die still lies on the grass.

import choices from "../modes/choices/choices.css";
import pony from "../modes/choices/pony.css";
import rail from "../modes/choices/rail.css";
import countAlong from "../screens/game/count-along.css";
import scores from "../screens/parts/scores.css";
import sheet from "../ui/sheet.css";
import "../modes/looks.js";

export { rideTimeline } from "../board/motion/script.js";
export { Scout } from "../board/scout.js";
export { rideSprites } from "../board/sprites/ride.js";
export { rideSounds } from "../platform/sounds/ride.js";
export * from "../screens/game/later.js";
export { resultsScreen } from "../screens/results/results.js";
export { sheetFrame, tabWithin } from "../ui/sheet.js";

export const STYLES = [sheet, choices, pony, rail, countAlong, scores].join("");
