// Wait, or go for it: two big pictures, on the grass below the pony.

import { MOODS } from "../../board/art/acts/resting.js";
import { drawHurdle, railHeight } from "../../board/art/hurdle.js";
import type { Look } from "../../board/art/look.js";
import { drawPony } from "../../board/art/pony.js";
import { jump } from "../../board/art/pony-rig.js";
import { drawFlyer } from "../../board/art/signs.js";
import { spotAt } from "../../board/layout/track.js";
import { button, h } from "../../ui/dom.js";
import { facePicture, picture } from "../../ui/pictures.js";
import { lookOf } from "../names.js";
import type { Chooser } from "./choices.js";

/** In units of the world: below the hooves of the nearest lane. */
const CLEARANCE = 70;

/** The hurdle as it stands. Waiting costs time, and going for it may cost the rail. */
function riskPicture(look: Look, level: number, goes: boolean): HTMLCanvasElement {
  return picture(
    380,
    270,
    (pen) => {
      pen.at({ x: goes ? -30 : 110, y: 124 }, () => drawHurdle(pen, level), 0.8);
      const place = goes ? { x: -34, y: 122 - railHeight(level) * 0.72 } : { x: -66, y: 124 };
      pen.at(place, () => drawPony(pen, look, goes ? jump(0.5) : MOODS.calm), goes ? 0.92 : 1.15);
      pen.at({ x: 126, y: goes ? 84 : -62 }, () => drawFlyer(pen, goes ? "knockdown" : "time"), goes ? 0.9 : 1.2);
    },
    0.6,
  );
}

export const riskChoices: Chooser = ({ words, board, setup, state, name, legal, answer }) => {
  const look = lookOf(setup, state.rider);
  const { clears = [], rails = [] } = state;
  const at = state.positions[state.rider];
  const hurdle = setup.course.hurdles.indexOf(at);
  const buttons = legal.map((action) => {
    const goes = action.type === "go";
    const dice = goes && h("span.clears", {}, ...clears.map(facePicture));
    const label = h("span", {}, goes ? words.game.go : words.game.wait);
    return button(
      goes ? "risk gold" : "risk",
      {},
      () => answer(action),
      riskPicture(look, rails[hurdle], goes),
      h("span", {}, label, dice),
    );
  });
  const pair = h("div.risks", {}, ...buttons);
  board.note({ marked: hurdle });
  return {
    prompt: words.ask.risk(name, clears),
    line: words.line.risk,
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
      return (type === "go" ? words.hints.go : words.hints.wait)(clears.length);
    },
  };
};
