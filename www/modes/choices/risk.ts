// Wait, or go for it: two big pictures, on the grass below the pony.

import { MOODS } from "../../board/art/acts/resting.js";
import { drawHurdle, railHeight } from "../../board/art/hurdle.js";
import type { Look } from "../../board/art/look.js";
import { GREEN } from "../../board/art/palette.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import { jump } from "../../board/art/pony-rig.js";
import { drawFlyer } from "../../board/art/signs.js";
import { spotAt } from "../../board/layout/track.js";
import { type Face, modeFacts } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { button, h } from "../../ui/dom.js";
import { facePicture, picture } from "../../ui/pictures.js";
import { lookOf } from "../names.js";
import type { Chooser } from "./choices.js";

/** In units of the world: below the hooves of the nearest lane. */
const CLEARANCE = 70;

/** The hurdle as it stands, with the pony over it or in front of it. Waiting costs time. */
function riskPicture(look: Look, level: number, goes: boolean): HTMLCanvasElement {
  return picture(
    goes ? 230 : 380,
    270,
    (pen) => {
      pen.at({ x: goes ? 0 : 110, y: 124 }, () => drawHurdle(pen, level), 0.8);
      const place = goes ? { x: -4, y: 122 - railHeight(level) * 0.72 } : { x: -66, y: 124 };
      pen.at(place, () => drawPony(pen, look, goes ? jump(0.5) : MOODS.calm), goes ? 0.92 : 1.15);
      if (!goes) pen.at({ x: 110, y: -62 }, () => drawFlyer(pen, "time"), 1.2);
    },
    0.6,
  );
}

/** Faces of the die, and what comes of them. */
const outcome = (name: string, faces: Face[], draw: (pen: Pen) => void): HTMLElement =>
  h("span.outcome", {}, h(`span.${name}`, {}, ...faces.map(facePicture)), picture(90, 90, draw, 0.5));

export const riskChoices: Chooser = ({ words, board, setup, state, name, legal, answer }) => {
  const { ride } = more(words);
  const look = lookOf(setup, state.rider);
  const { clears = [], rails = [] } = state;
  const at = state.positions[state.rider];
  const hurdle = setup.course.hurdles.indexOf(at);
  const buttons = legal.map((action) => {
    const goes = action.type === "go";
    const label = h("span.label", {}, goes ? words.game.go : words.game.wait);
    const outcomes =
      goes &&
      h(
        "span.outcomes",
        {},
        outcome("clears", clears, (pen) => pen.rod("M-26 2L-8 22 28-22", GREEN, 15)),
        outcome(
          "knocks",
          modeFacts(setup.mode).die.filter((face) => !clears.includes(face)),
          (pen) => drawFlyer(pen, "knockdown"),
        ),
      );
    return button("risk", {}, () => answer(action), riskPicture(look, rails[hurdle], goes), outcomes, label);
  });
  const pair = h("div.risks", {}, ...buttons);
  board.note({ marked: hurdle });
  return {
    prompt: ride.ask.risk(name, clears),
    line: ride.line.risk,
    content: [pair],
    focus: buttons[0],
    place() {
      const track = board.view?.track;
      if (!track) return;
      const [pony, rail] = [spotAt(track, at), spotAt(track, at + 0.5)];
      const { x, y } = board.toCanvas({ x: (pony.x + rail.x) / 2, y: Math.max(pony.y, rail.y) + CLEARANCE });
      pair.style.setProperty("--x", `${x}px`);
      pair.style.setProperty("--y", `${y}px`);
    },
    advise({ type }) {
      buttons[legal.findIndex((action) => action.type === type)].classList.add("advised");
      return (type === "go" ? ride.hints.go : ride.hints.wait)(clears.length);
    },
  };
};
