// Wait, or go for it: two big pictures, on the grass below the pony.

import { spotAt } from "../../board/layout/track.js";
import { button, h } from "../../ui/dom.js";
import { facePicture, riskPicture } from "../../ui/pictures.js";
import { lookOf } from "../names.js";
import type { Chooser } from "./choices.js";

/** In units of the world: below the hooves of the nearest lane. */
const CLEARANCE = 62;

export const riskChoices: Chooser = ({ words, board, setup, state, name, legal, answer }) => {
  const look = lookOf(setup, state.rider);
  const { clears = [] } = state;
  const at = state.positions[state.rider];
  const buttons = legal.map((action) => {
    const goes = action.type === "go";
    const dice = goes && h("span.clears", {}, ...clears.map(facePicture));
    const label = h("span", {}, goes ? words.game.go : words.game.wait);
    return button(
      goes ? "risk gold" : "risk",
      {},
      () => answer(action),
      riskPicture(look, goes),
      h("span", {}, label, dice),
    );
  });
  const pair = h("div.risks", {}, ...buttons);
  board.note({ marked: setup.course.hurdles.indexOf(at) });
  return {
    prompt: words.ask.risk(name, clears),
    line: words.line.risk,
    content: [pair],
    focus: buttons[0],
    place() {
      const track = board.view?.track;
      if (!track) return;
      const [pony, hurdle] = [spotAt(track, at), spotAt(track, at + 0.5)];
      const { x, y } = board.toCanvas({ x: (pony.x + hurdle.x) / 2, y: Math.max(pony.y, hurdle.y) + CLEARANCE });
      pair.style.setProperty("--x", `${x}px`);
      pair.style.setProperty("--y", `${y}px`);
    },
    advise({ type }) {
      buttons[legal.findIndex((action) => action.type === type)].classList.add("advised");
      return (type === "go" ? words.hints.go : words.hints.wait)(clears.length);
    },
  };
};
