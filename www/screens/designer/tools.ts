// The controls for the hurdle in hand, and for the length of the track.

import { cycle } from "../../board/maths.js";
import { limits, modeFacts } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { type Design, PLAIN_MODES } from "../../storage/design.js";
import { enable, h, round, write } from "../../ui/dom.js";
import { levelButtons } from "../../ui/hurdles.js";
import { BIN, MINUS, PLUS } from "../../ui/more-icons.js";
import type { Drafting } from "./drafting.js";
import { addedAnywhere, nudged, removed, resized, withLevel } from "./edits.js";

export interface Tools {
  element: HTMLElement;
  update(): void;
}

const ARROWS = { back: "M19 12H5M11 6l-6 6 6 6", on: "M5 12h14M13 6l6 6-6 6" } as const;

export function hurdleTools(words: Words, draft: Drafting, onChange: () => void): Tools {
  const labels = more(words).designer;
  const pick = (step: number): void => {
    draft.picked = cycle([...draft.design.course.hurdles.keys()], draft.picked + step);
    onChange();
  };
  const edits = [
    { picture: ARROWS.back, label: labels.earlier, repeats: true, edit: () => nudged(draft.design, draft.picked, -1) },
    { picture: ARROWS.on, label: labels.later, repeats: true, edit: () => nudged(draft.design, draft.picked, 1) },
    { picture: BIN, label: labels.remove, repeats: false, edit: () => removed(draft.design, draft.picked) },
    { picture: PLUS, label: labels.add, repeats: false, edit: () => addedAnywhere(draft.design) },
  ] as const;
  const buttons = edits.map(({ picture, label, repeats, edit }) =>
    round(picture, label, () => draft.change(edit()) && onChange(), repeats ? "repeats" : ""),
  );
  const { levels } = modeFacts(PLAIN_MODES.derby);
  const rails = levelButtons(
    words,
    levels,
    (level) => draft.change(withLevel(draft.design, draft.picked, level)) && onChange(),
  );
  const [which, railRow] = [h("b.which", { dir: "auto", "aria-hidden": true }), h("div.row", {}, ...rails)];
  const picker = h(
    "div.row",
    { dir: "ltr" },
    round("left", words.game.previousHurdle, () => pick(-1), "repeats"),
    which,
    round("right", words.game.nextHurdle, () => pick(1), "repeats"),
  );
  return {
    element: h("div.group", {}, picker, railRow, h("div.row", { dir: "ltr" }, ...buttons)),
    update() {
      const { design, picked } = draft;
      write(which, design.rails ? words.hurdle(picked + 1) : cycle(words.obstacles, picked));
      railRow.hidden = !design.rails;
      for (const [index, rail] of rails.entries())
        rail.setAttribute("aria-current", String(design.rails?.[picked] === levels[index]));
      for (const [index, { edit }] of edits.entries()) enable(buttons[index], !!edit());
    },
  };
}

export function lengthTools(words: Words, draft: Drafting, onChange: () => void): Tools {
  const labels = more(words).designer;
  const { minFinish, maxFinish } = limits();
  /** The design when the slider was taken hold of, so that sliding down and up again loses no hurdle. */
  let held: { design: Design } | null = null;
  const oninput = (): void => {
    held ??= { design: draft.design };
    if (draft.change(resized(held.design, slider.valueAsNumber), held)) onChange();
  };
  const onchange = (): void => {
    held = null;
  };
  const slider = h("input", {
    type: "range",
    min: minFinish,
    max: maxFinish,
    "aria-label": labels.length,
    oninput,
    onchange,
  });
  const step = (by: number) => (): unknown =>
    draft.change(resized(draft.design, draft.design.course.finish + by)) && onChange();
  const shorter = round(MINUS, labels.shorter, step(-1), "repeats");
  const longer = round(PLUS, labels.longer, step(1), "repeats");
  const size = h("b", { dir: "auto", "aria-hidden": true });
  return {
    element: h("div.length", { dir: "ltr" }, shorter, h("div", {}, size, slider), longer),
    update() {
      const { finish } = draft.design.course;
      slider.valueAsNumber = finish;
      slider.setAttribute("aria-valuetext", labels.spaces(finish));
      write(size, labels.spaces(finish));
      enable(shorter, finish > minFinish);
      enable(longer, finish < maxFinish);
    },
  };
}
