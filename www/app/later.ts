// What a game needs only after its first roll. It comes as one file, fetched while that die still lies on the grass.

import choices from "../modes/choices/choices.css";
import countAlong from "../screens/game/count-along.css";
import sheet from "../ui/sheet.css";

export { rideTimeline } from "../board/motion/script.js";
export { rideSprites } from "../board/sprites/ride.js";
export * from "../screens/game/later.js";
export { resultsScreen } from "../screens/results/results.js";

export const STYLES = [sheet, choices, countAlong].join("");
