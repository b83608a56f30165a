// Sizes in these answer to the element's box, never to the window. A later sheet wins over an earlier one.

import choices from "../modes/choices/choices.css";
import game from "../screens/game/game.css";
import menuBoxes from "../screens/home/boxes.css";
import menu from "../screens/home/home.css";
import scoreboard from "../screens/parts/scoreboard.css";
import base from "../ui/base.css";
import livePony from "../ui/live-pony.css";
import sheet from "../ui/sheet.css";

export const STYLES = [base, sheet, livePony, menu, menuBoxes, game, scoreboard, choices].join("");
