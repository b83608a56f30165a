// What a game needs only after its first roll. It comes as one file, fetched while that die still lies on the grass.

export { rideTimeline } from "../board/motion/script.js";
export { rideSprites } from "../board/sprites/ride.js";
export { resultsScreen } from "../screens/results/results.js";
