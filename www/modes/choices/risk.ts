// Wait, or go for it: two big pictures, on the grass beside the pony.

import { cardsBeside } from "../../board/layout/cards.js";
import { spotAt } from "../../board/layout/track.js";
import { standing, union } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import { button, h } from "../../ui/dom.js";
import { lookOf } from "../names.js";
import { tableOf } from "../table.js";
import type { Chooser } from "./choices.js";
import { goCard, waitCard } from "./risk-cards.js";

/** In CSS pixels. A box up to this high has its round buttons at the side, and a higher one has them below. */
const SHORT = 500;
const BUTTONS = 56;

export const riskChoices: Chooser = ({ words, board, setup, state, name, legal, answer }) => {
  const { ride } = more(words);
  const look = lookOf(setup, state.rider);
  const { clears = [], rails = [] } = state;
  const at = state.positions[state.rider];
  const hurdle = setup.course.hurdles.indexOf(at);
  const risk = { look, level: rails[hurdle], die: tableOf(setup).die, clears };
  const buttons = legal.map((action) => {
    const goes = action.type === "go";
    const label = h("span.label", {}, goes ? words.game.go : words.game.wait);
    return button("risk", {}, () => answer(action), (goes ? goCard : waitCard)(risk, !board.lively), label);
  });
  const pair = h("div.risks", {}, ...buttons);
  board.note({ marked: hurdle });
  return {
    prompt: ride.ask.risk(name, clears),
    line: ride.line.risk,
    content: [pair],
    focus: buttons[0],
    place() {
      const { view, scene } = board;
      if (!view || !scene) return;
      const { track, field, size } = view;
      const { x, y, scale } = view.frame(scene.camera.to);
      const both = union(standing(spotAt(track, at), 125, 200, 56), standing(spotAt(track, at + 0.5), 100, 160, 40));
      const subject = {
        x: (both.x - x) * scale,
        y: (both.y - y) * scale,
        width: both.width * scale,
        height: both.height * scale,
      };
      const [side, below] = size.height > SHORT ? [0, BUTTONS] : [BUTTONS - 6, 0];
      const room = {
        ...field,
        // Roll is away, and the round buttons need less of its place.
        width: Math.min(field.width + side / 2, size.width - 10 - side - field.x),
        height: size.height - field.y - below - 10,
      };
      cardsBeside(subject, room).forEach((box, index) => {
        for (const [name, pixels] of Object.entries(box)) buttons[index].style.setProperty(`--${name}`, `${pixels}px`);
      });
    },
    advise({ type }) {
      buttons[legal.findIndex((action) => action.type === type)].classList.add("advised");
      return (type === "go" ? ride.hints.go : ride.hints.wait)(clears.length);
    },
  };
};
