// The free choice: any one rail, at any level.

import { railHeight } from "../../board/art/hurdle.js";
import { hurdleFoot } from "../../board/layout/track.js";
import { clamp, cycle, type Point } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import { h, round, write } from "../../ui/dom.js";
import { pointingHand } from "../../ui/hand.js";
import { hurdleNear, levelButtons } from "../../ui/hurdles.js";
import { digitOf } from "../../ui/keys.js";
import type { Chooser } from "./choices.js";

/** In CSS pixels. It is more than a level is high on a small board, so that a finger can stop on each. */
const DRAG_PER_LEVEL = 30;

/** What the advised change would do. */
interface RailChange {
  raised: boolean;
  aheadOfSelf: boolean;
  aheadOfRival: boolean;
}

/** `reasonFor` picks the words of a hint, which depend on what the mode is played for. */
export function railChoices(reasonFor: (change: RailChange) => "raise" | "lower" | "score" | "subtle"): Chooser {
  return ({ words, board, setup, state, name, legal, answer }) => {
    const { ride } = more(words);
    const { hurdles } = setup.course;
    const { rails = [], positions, rider } = state;
    const offered = legal.filter((action) => action.type === "set-rail");
    const levels = [...new Set(offered.map(({ level }) => level))];
    let hurdle = 0;
    /** The whole course shows until a hurdle has been asked for. */
    let near = false;
    const set = (level: number | undefined): boolean => {
      const action = offered.find((each) => each.hurdle === hurdle && each.level === level);
      if (action) answer(action);
      return !!action;
    };
    const buttons = levelButtons(words, levels, set);
    const spoken = h("span.unseen.which", { role: "status" });
    // It shows how a rail is dragged, and goes once one has been touched.
    const hand = h("div.dragging", {}, pointingHand());
    const place = (): void => {
      if (!board.view) return;
      const foot = hurdleFoot(board.view.track, hurdle);
      const { x, y } = board.toCanvas({ x: foot.x + 16, y: foot.y - railHeight(rails[hurdle]) });
      hand.style.translate = `${x}px ${y}px`;
    };
    const pick = (index: number, comeNear = true): void => {
      near ||= comeNear;
      hurdle = cycle([...hurdles.keys()], index);
      write(spoken, ride.controls.railNow(hurdle + 1, rails[hurdle]));
      buttons.forEach((button, place) => {
        button.setAttribute("aria-current", String(rails[hurdle] === levels[place]));
        button.classList.remove("advised");
      });
      board.note({ marked: hurdle, handles: true, near });
      place();
    };
    pick(
      hurdles.findIndex((at) => at >= positions[rider]),
      false,
    );
    const previous = round("left", words.game.previousHurdle, () => pick(hurdle - 1), "repeats");
    const next = round("right", words.game.nextHurdle, () => pick(hurdle + 1), "repeats");
    return {
      prompt: ride.ask.rail(name),
      line: ride.line.rail,
      content: [h("div.levels", {}, previous, ...buttons, next), spoken, hand],
      place,
      focus: next,
      onTap(spot) {
        const tapped = hurdleNear(board, spot);
        if (tapped !== undefined) pick(tapped);
        return tapped !== undefined;
      },
      grab(spot) {
        const grabbed = hurdleNear(board, spot);
        if (grabbed === undefined) return undefined;
        hand.hidden = true;
        const levelAfter = (by: Point): number => clamp(rails[grabbed] - by.y / DRAG_PER_LEVEL, 1, Math.max(...levels));
        return {
          move(by) {
            if (hurdle !== grabbed) pick(grabbed, false);
            board.note({ marked: grabbed, handles: true, near, level: levelAfter(by) });
          },
          end(by) {
            const level = by && Math.round(levelAfter(by));
            pick(grabbed, false);
            // A rail that is put back where it was has not been chosen.
            if (level !== rails[grabbed]) set(level);
          },
        };
      },
      onKey(event) {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (step) pick(hurdle + step);
        return !!step || set(digitOf(event));
      },
      advise(action) {
        if (action.type !== "set-rail") return "";
        pick(action.hurdle);
        buttons[levels.indexOf(action.level)].classList.add("advised");
        const isAhead = (space: number): boolean => space <= hurdles[hurdle];
        const reason = reasonFor({
          raised: action.level > rails[hurdle],
          aheadOfSelf: isAhead(positions[rider]),
          aheadOfRival: positions.some((space, seat) => seat !== rider && isAhead(space)),
        });
        return ride.hints[action.level === rails[hurdle] ? "keep" : reason](action.level);
      },
    };
  };
}
