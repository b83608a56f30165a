// Sizes in these answer to the element's box, never to the window. A later sheet wins over an earlier one.

import base from "../ui/base.css";
import choices from "./choices.css";
import game from "./game.css";
import menu from "./menu.css";
import results from "./results.css";
import scoreboard from "./scoreboard.css";

export const STYLES = [base, menu, game, scoreboard, choices, results].join("");
