import { firstState, limits } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { tableOf } from "../../modes/table.js";
import { coursesOf } from "../../storage/courses.js";
import { checkDesign, kindFor, kindOf, otherKind, PLAIN_MODES } from "../../storage/design.js";
import { button, enable, h, labelled, put, round, write } from "../../ui/dom.js";
import { type Drawing, drawing } from "../../ui/drawings.js";
import { FORM_STYLES, textBox } from "../../ui/forms.js";
import { SHARE } from "../../ui/more-icons.js";
import { keptWords, type RideNeeds, ride, summarise } from "../parts/course.js";
import { hurdleInWords } from "../parts/in-words.js";
import { courseName } from "../parts/presets.js";
import type { Uses } from "../services.js";
import type { Maker, Screen } from "../view.js";
import { coursesSheet } from "./courses.js";
import styles from "./designer.css";
import { Drafting } from "./drafting.js";
import { chest, JUMPS, maps, wand } from "./drawings.js";
import { named, surprise } from "./edits.js";
import { Grips } from "./grips.js";
import { hurdleTools, lengthTools } from "./tools.js";

/** The course is simulated once it has been still for this long. */
const SETTLE_MS = 150;

const PRINTER = "M7 8V4h10v4M7 16H4V8h16v8h-3M7 13h10v7H7z";

const tool = (art: Drawing, label: string, onTap: () => unknown): HTMLButtonElement =>
  button("", {}, onTap, drawing(art), h("span", {}, label));

type Needs = RideNeeds & Uses<"board" | "library" | "background" | "attempt" | "sound" | "stage">;

export function designer(uses: Needs): Maker<Screen> {
  const draft = new Drafting(coursesOf(uses.library), kindFor(uses.lobby.seating.mode));
  return () => {
    const { words, board, nav } = uses;
    const labels = more(words).designer;
    const field = h("div.field");
    const [summary, spoken] = [h("p.summary", { role: "status" }), h("p.unseen", { role: "status" })];
    /** News of Keep, which is true only until the next change. */
    const kept = h("p.kept", { role: "status" });
    const grips = new Grips(words, board, draft, refresh);
    const groups = [hurdleTools(words, draft, refresh), lengthTools(words, draft, refresh)];
    /** Runs an edit, and shows what came of it. */
    const edit = (change: () => void) => (): void => {
      change();
      refresh();
    };
    const name = textBox(labels.name, "", words.untitled, limits().courseName, (text) => {
      draft.rename(text, name);
      refresh();
    });
    const undo = round(
      "undo",
      labels.undo,
      edit(() => draft.undo()),
      "repeats",
    );
    const switchKind = button(
      "",
      {},
      edit(() => draft.switchKind()),
    );
    const figures = h(
      "div.row.figures",
      { hidden: true },
      summary,
      labelled(SHARE, more(words).share.title, () => nav.go({ to: "share", subject: { design: draft.design } })),
      labelled(PRINTER, labels.print, () => nav.go({ to: "print", design: draft.design })),
    );
    const disclosure = labelled("grownUps", labels.grownUps, () => {
      figures.hidden = !figures.hidden;
      disclosure.setAttribute("aria-expanded", String(!figures.hidden));
      summariseSoon();
      toolbox.scrollTop = toolbox.scrollHeight;
    });
    disclosure.setAttribute("aria-expanded", "false");
    let timer = 0;
    /** Goes up with each change of the course, so that a late summary does not cover a later one. */
    let summaries = 0;
    let shown = draft.design;

    function summariseSoon(): void {
      const mine = ++summaries;
      clearTimeout(timer);
      if (figures.hidden) return;
      const work = async (): Promise<void> => {
        const text = await summarise(uses, draft.design);
        if (mine === summaries) write(summary, text);
      };
      timer = window.setTimeout(() => uses.attempt(work), SETTLE_MS);
    }

    function keep(): void {
      const { held, updated } = draft.keep((design) => courseName(words, design));
      refresh();
      write(kept, keptWords(words, held, updated));
      if (held) uses.sound("glint");
    }

    function refresh(): void {
      const { design, picked } = draft;
      shown = design;
      // With no name, so that typing one does not lay the board out again.
      const setup = checkDesign(named(design, ""));
      board.show(tableOf(uses.stage(setup, uses.lobby.occasion)), firstState(setup));
      board.note({ marked: picked });
      for (const group of groups) group.update();
      if (name.value !== (design.course.name ?? "")) name.value = design.course.name ?? "";
      enable(undo, draft.canUndo);
      write(kept, "");
      const other = otherKind(kindOf(design));
      const game = words.modes[PLAIN_MODES[other]];
      if (switchKind.textContent !== game) put(switchKind, drawing(JUMPS[other]), h("span", {}, game));
      switchKind.setAttribute("aria-label", labels.switchTo(game));
      // The handle tells of itself while it has the focus.
      if (!grips.handle.matches(":focus")) write(spoken, hurdleInWords(words, design, picked));
      summariseSoon();
    }

    const surpriseMe = edit(() => {
      draft.surprise(surprise(draft.design, Math.random) ?? draft.design);
      uses.sound("magic");
    });
    const toolbox = h(
      "div.panel.toolbox",
      {},
      kept,
      h("p.aside", { id: "keys" }, labels.keys, h("span.unseen", {}, ` ${labels.keyboard}`)),
      ...groups.map((group) => group.element),
      h(
        "div.links",
        {},
        tool(wand, labels.surprise, surpriseMe),
        switchKind,
        tool(maps, labels.shelf, () => nav.open(() => coursesSheet(uses, draft))),
        tool(chest, labels.keep, keep),
        disclosure,
      ),
      figures,
      spoken,
    );
    const element = h(
      "div.screen.designer",
      {},
      h(
        "div.bar",
        {},
        round("home", words.game.menu, () => nav.go({ to: "home" })),
        name,
        undo,
        labelled("play", labels.ride, () => ride(uses, draft.design, () => nav.closeSheet()), "big"),
      ),
      field,
      grips.element,
      toolbox,
    );
    return {
      element,
      styles: [FORM_STYLES, styles],
      focus: grips.handle,
      stage: { field, framing: "whole", onLayout: () => grips.place(), onTap: (place) => grips.onTap(place) },
      onShown: refresh,
      onRefresh() {
        const hasLeftShelf = !!kept.textContent && !draft.source;
        if (draft.catchUp() || draft.design !== shown || hasLeftShelf) refresh();
      },
      onLeave: () => clearTimeout(timer),
    };
  };
}
