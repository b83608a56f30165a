import { Board } from "../../board/board.js";
import { trailOf } from "../../board/motion/rehearsal.js";
import { completeSetup, type FullSetup, type Mode, RawGame, withGame } from "../../engine/rules.js";
import { stepsOf } from "../../engine/steps.js";
import { more } from "../../i18n/more.js";
import { type Outlook, outlooksOf } from "../../modes/choices/prospects.js";
import { type Lesson, TEACHING } from "../../modes/lessons.js";
import { tableOf } from "../../modes/table.js";
import { enable, h, labelled, round, write } from "../../ui/dom.js";
import { FORM_STYLES } from "../../ui/forms.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import styles from "./how-to.css";

type Needs = Uses<"words" | "board" | "nav" | "say">;

/** How long a choice is on show before it is made. */
const PONDER_MS = 2600;

/** What each pony could do, if a lesson begins at that choice. */
function outlooksAt(setup: FullSetup, { before }: Lesson): Outlook[] {
  return withGame(new RawGame(setup), (game) => {
    for (const action of before) game.act(action);
    return outlooksOf({ setup, state: game.state(), legal: game.legal(), preview: (action) => game.preview(action) });
  });
}

function rulesSheet(uses: Needs, mode: Mode): Sheet {
  const { modes, back } = uses.words;
  const labels = more(uses.words).howTo;
  const lines = TEACHING[mode].rules(more(uses.words));
  const paragraph = (line: string): HTMLElement =>
    line[0] === "*" ? h("p.told", {}, h("b.ruling", {}, labels.ruling), " ", line.slice(1)) : h("p", {}, line);
  return {
    title: `${labels.rules} · ${modes[mode]}`,
    content: [...lines.map(paragraph), h("p.aside", {}, labels.rulingNote)],
    footer: [labelled("left", back, () => uses.nav.open(howTo(uses, mode)))],
  };
}

export const howTo =
  (uses: Needs, mode: Mode): Maker<Sheet> =>
  () => {
    const { words } = uses;
    const { lessons } = TEACHING[mode];
    const setupFor = ({ setup }: Lesson): FullSetup =>
      completeSetup({ ...setup, mode, riders: [{}, {}], first: 0, seed: "" });
    const board = new Board(uses.board.hooks);
    const [text, count] = [h("p.lesson", { role: "status" }), h("b", { dir: "ltr" })];
    let current = 0;
    /** Goes up with each lesson, which stops the one before. */
    let showings = 0;

    async function show(index: number): Promise<void> {
      const showing = ++showings;
      const lesson = lessons[index];
      current = index;
      write(text, lesson.text(more(words)));
      write(count, `${index + 1} / ${lessons.length}`);
      uses.say(lesson.text(more(words)));
      enable(previous, index > 0);
      enable(next, index < lessons.length - 1);
      const setup = setupFor(lesson);
      const steps = stepsOf({ setup, actions: [...lesson.before, ...lesson.shown] }).slice(lesson.before.length);
      board.show(tableOf(setup), steps[0].before);
      const prospects = outlooksAt(setup, lesson);
      if (prospects.length) {
        board.note({ prospects, amend: (scene) => ({ ...scene, trail: trailOf(prospects) }) });
        await new Promise((done) => setTimeout(done, PONDER_MS));
      }
      for (const { events, after, before } of steps) {
        const thrown = events.map((event) => (event.type === "roll" ? { ...event, byHand: false } : event));
        // The camera stays with the pony that the lesson is about.
        if (showing === showings) await board.play(thrown, { ...after, rider: before.rider }, "normal");
      }
    }

    const previous = round("left", words.back, () => show(current - 1), "repeats");
    const next = round("right", words.next, () => show(current + 1), "repeats gold");
    board.canvas.className = "board";
    board.stage = { field: board.canvas, framing: "close" };
    return {
      title: `${words.menu.howTo} · ${words.modes[mode]}`,
      styles: [FORM_STYLES, styles],
      content: [h("div.window.wide", { "aria-hidden": true }, board.canvas), text],
      footer: [
        previous,
        count,
        next,
        round("again", more(words).howTo.again, () => show(current)),
        labelled("book", more(words).howTo.rules, () => uses.nav.open(() => rulesSheet(uses, mode))),
      ],
      onShown: () => show(0),
      onLeave() {
        showings++;
        board.destroy();
      },
    };
  };
