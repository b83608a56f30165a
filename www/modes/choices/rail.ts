// The free choice: any one rail, at any level. The camera goes from hurdle to hurdle, and a rail is dragged or tapped into place.

import { railHeight } from "../../board/art/hurdle.js";
import { type Focus, held, type Shot, shotOf } from "../../board/camera.js";
import { type Drag, watchDrags } from "../../board/drags.js";
import { hurdleFoot } from "../../board/layout/track.js";
import { clamp, cycle, ease } from "../../board/maths.js";
import { moodAfter } from "../../board/motion/answer.js";
import { focusOnHurdle } from "../../board/motion/free-choice.js";
import { inMood, type Scene } from "../../board/scene.js";
import { poniesOf } from "../../engine/ponies.js";
import { more } from "../../i18n/more.js";
import { button, h, icon, round, write } from "../../ui/dom.js";
import { pointingHand } from "../../ui/hand.js";
import { hurdleNear, levelPicture } from "../../ui/hurdles.js";
import { digitOf } from "../../ui/keys.js";
import type { Chooser } from "./choices.js";

const LEVEL_HEIGHT = railHeight(2) - railHeight(1);
/** In CSS pixels. */
const LEAST_TARGET = 44.2;
/** Over a row of pictures there is room for a pony on a bend, and for its hooves. */
const OVER_PICTURES = { ahead: 0, width: 500, up: 262, down: 104 };
const TRAVEL_MS = 480;
const ARROWS = { up: "M12 20V4M5 11l7-7 7 7", down: "M12 4v16M5 13l7 7 7-7" } as const;

/** What the advised change would do. */
interface RailChange {
  raised: boolean;
  aheadOfSelf: boolean;
  aheadOfRival: boolean;
}

function shotOfHurdle(at: number, room: Partial<Focus> = {}): Shot {
  return { ...shotOf(at, "close"), focus: { ...focusOnHurdle(at), ...room } };
}

/** `reasonFor` picks the words of a hint, which depend on what the mode is played for. */
export function railChoices(reasonFor: (change: RailChange) => "raise" | "lower" | "score" | "subtle"): Chooser {
  return ({ words, board, setup, state, name, legal, answer }) => {
    const { ride } = more(words);
    const { hurdles } = setup.course;
    const { rails = [], positions, rider } = state;
    const offered = legal.filter((action) => action.type === "set-rail");
    const levels = [...new Set(offered.map(({ level }) => level))];
    /** One a hurdle, for the present layout. */
    let shots: Shot[] = [];
    let levelPixels = LEVEL_HEIGHT;
    let hurdle = 0;
    /** Where a finger holds the rail. */
    let dragged: number | undefined;
    /** The hurdle that the camera last set out from, and when. */
    let travel: { from?: number; began: number } = { began: 0 };

    const arrows = levels.map(() => h("div.arrow"));
    const slots = levels.map((level, index) =>
      button("level slot", { "aria-label": words.level(level) }, () => set(level), levelPicture(level), arrows[index]),
    );
    // It shows how a rail is dragged, and goes once one has been touched.
    const hand = h("div.dragging", {}, pointingHand());
    const ladder = h("div.ladder", {}, ...slots);
    const spoken = h("span.unseen.which", { role: "status" });
    const previous = round("left", words.game.previousHurdle, () => pick(hurdle - 1), "repeats");
    const next = round("right", words.game.nextHurdle, () => pick(hurdle + 1), "repeats");
    const element = h("div.rails", { dir: "ltr" }, previous, ladder, next, hand);

    function set(level: number | undefined): boolean {
      const action = offered.find((each) => each.hurdle === hurdle && each.level === level);
      if (action) answer(action);
      return !!action;
    }

    function amend(scene: Scene, travels: boolean): Scene {
      const t = travels ? ease(clamp((performance.now() - travel.began) / TRAVEL_MS)) : 1;
      const [was, to] = [rails[hurdle], shots[hurdle]];
      const { from } = travel;
      const mood = moodAfter((dragged ?? was) - was);
      const busy = String(t < 1 || dragged !== undefined);
      if (element.dataset.busy !== busy) element.dataset.busy = busy;
      return {
        ...scene,
        waiting: false,
        rails: scene.rails.with(hurdle, dragged ?? was),
        ponies: scene.ponies.map((pony) => (pony.at <= hurdles[hurdle] ? inMood(pony.at, mood) : pony)),
        camera: t < 1 ? { from: from === undefined ? scene.camera.to : shots[from], to, t } : held(to),
        loose: { winged: 1, inHand: { hurdle, was, from, flown: t } },
      };
    }

    function place(): void {
      const { view } = board;
      // The buttons lie over the hurdle where each of its levels is a finger's target. Elsewhere they are a row of pictures.
      const over = LEVEL_HEIGHT * (view?.frame(shotOfHurdle(hurdles[0])).scale ?? 0) >= LEAST_TARGET;
      element.className = over ? "rails over" : "rails pictured";
      shots = hurdles.map((at) => shotOfHurdle(at, over ? {} : OVER_PICTURES));
      board.note({ amend });
      if (!view) return;
      const seen = view.frame(shots[hurdle]);
      const foot = hurdleFoot(view.track, hurdle);
      levelPixels = LEVEL_HEIGHT * seen.scale;
      const pixels = {
        x: (foot.x - seen.x) * seen.scale,
        y: (foot.y - railHeight(0.5) - seen.y) * seen.scale,
        level: levelPixels,
      };
      for (const [name, value] of Object.entries(pixels)) element.style.setProperty(`--${name}`, `${value}px`);
      element.style.setProperty("--rail", `${rails[hurdle]}`);
    }

    function show(index: number, from?: number): void {
      hurdle = cycle([...hurdles.keys()], index);
      travel = { from, began: performance.now() };
      write(spoken, ride.controls.railNow(hurdle + 1, rails[hurdle]));
      slots.forEach((slot, place) => {
        const change = levels[place] - rails[hurdle];
        slot.setAttribute("aria-current", String(!change));
        slot.classList.remove("advised");
        arrows[place].replaceChildren(change ? icon(change > 0 ? ARROWS.up : ARROWS.down) : "");
      });
      place();
    }

    function pick(index: number): void {
      show(index, hurdle);
    }

    function drag(): Drag {
      hand.hidden = true;
      const hold = (level?: number): void => {
        dragged = level;
        board.note({ amend });
      };
      const levelAfter = (down: number): number => clamp(rails[hurdle] - down / levelPixels, 1, Math.max(...levels));
      return {
        move: (by) => hold(levelAfter(by.y)),
        end(by) {
          const level = by && Math.round(levelAfter(by.y));
          // A rail that is put back where it was has not been chosen.
          const chosen = level !== undefined && level !== rails[hurdle];
          hold(chosen ? level : undefined);
          if (chosen) set(level);
        },
      };
    }

    for (const slot of slots) watchDrags(slot, () => (element.matches(".over") ? drag() : undefined));
    // It opens on the hurdle that a pony is nearest to, so that one who cares about it is in sight.
    const gaps = hurdles.map((at) => at - Math.max(...positions.filter((space) => space <= at)));
    show(gaps.indexOf(Math.min(...gaps)));
    return {
      prompt: ride.ask.rail(name),
      line: ride.line.rail,
      content: [element, spoken],
      place,
      focus: next,
      onTap(spot) {
        const tapped = hurdleNear(board, spot);
        if (tapped !== undefined && tapped !== hurdle) pick(tapped);
        return tapped !== undefined;
      },
      grab: (spot) => (hurdleNear(board, spot) === hurdle ? drag() : undefined),
      onKey(event) {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
        if (step) pick(hurdle + step);
        return !!step || set(digitOf(event));
      },
      advise(action) {
        if (action.type !== "set-rail") return "";
        pick(action.hurdle);
        slots[levels.indexOf(action.level)].classList.add("advised");
        const isAhead = (space: number): boolean => space <= hurdles[hurdle];
        const own = poniesOf(state, rider);
        const reason = reasonFor({
          raised: action.level > rails[hurdle],
          aheadOfSelf: own.some((pony) => isAhead(positions[pony])),
          aheadOfRival: positions.some((space, pony) => !own.includes(pony) && isAhead(space)),
        });
        return ride.hints[action.level === rails[hurdle] ? "keep" : reason](action.level);
      },
    };
  };
}
