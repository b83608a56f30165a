// Sizes in these answer to the element's box, never to the window. A later sheet wins over an earlier one.

import game from "../screens/game/game.css";
import menuBoxes from "../screens/home/boxes.css";
import menu from "../screens/home/home.css";
import scoreboard from "../screens/parts/scoreboard.css";
import alerts from "../ui/alerts.css";
import base from "../ui/base.css";
import livePony from "../ui/live-pony.css";

export const STYLES = [base, alerts, livePony, menu, menuBoxes, game, scoreboard].join("");
