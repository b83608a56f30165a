import { chanceAt } from "./chance.js";
import { across, type Wash } from "./landscape.js";
import { drawFoliage } from "./plants.js";

export const hedgerow: Wash = (pen, { area }) => {
  drawFoliage(
    pen,
    across(area, 24).map((x) => [x, -4 - chanceAt(x, 1) * 7, 15 + chanceAt(x, 2) * 5]),
    ["#7fb062", "#93c06e"],
  );
};
