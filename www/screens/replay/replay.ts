// Watching a game again. It has the board to itself, and never touches the game in play.

import { type FullRecord, firstState } from "../../engine/rules.js";
import { lastFaces } from "../../engine/steps.js";
import { more } from "../../i18n/more.js";
import { MODES } from "../../modes/index.js";
import { narrate } from "../../modes/narration.js";
import { tableOf } from "../../modes/table.js";
import { shelvePractice } from "../../play/practice.js";
import { OCCASION, type Occasion } from "../../storage/occasion.js";
import { enable, h, icon, labelled, put, round, write } from "../../ui/dom.js";
import { FORM_STYLES } from "../../ui/forms.js";
import { PAUSE, SHARE } from "../../ui/more-icons.js";
import { exportButton } from "../parts/export.js";
import { Scoreboard } from "../parts/scoreboard.js";
import { Scores } from "../parts/scores.js";
import type { Uses } from "../services.js";
import type { Maker, Screen } from "../view.js";
import { Graph } from "./graph.js";
import styles from "./replay.css";
import { Story } from "./story.js";
import { storySheet } from "./story-sheet.js";

/** Between the steps of a replay that is playing. */
const BREATH_MS = 250;

type Needs = Uses<
  "words" | "board" | "nav" | "library" | "background" | "preferences" | "attempt" | "stage" | "resume" | "notify"
>;

export function replay(uses: Needs, record: FullRecord, occasion?: Occasion): Maker<Screen> {
  const setup = uses.stage(record.setup, occasion);
  const story = new Story({ ...record, setup });
  const { steps } = story;
  const states = [firstState(setup), ...steps.map(({ after }) => after)];
  let moment = 0;
  /** Replaced with the screen, since the story's sheet outlasts a change of language. */
  let showStep = (_step: number): void => {};
  const tryAgain = (step: number): unknown =>
    uses.attempt(() => {
      uses.resume(shelvePractice(uses.library.games, record, steps[step], occasion));
      uses.notify(more(uses.words).pairs.story.practice);
    });
  // A link to a game at its mode's own venue says nothing of it, so that an older release opens it.
  const { venue, entrants } = setup[OCCASION] ?? {};
  const subject = { record, occasion: { venue: venue === MODES[setup.mode].venue ? undefined : venue, entrants } };

  return () => {
    const { words, board, nav } = uses;
    const labels = more(words).replay;
    const table = tableOf(setup);
    const life = new AbortController();
    const scoreboard = new Scoreboard(words, setup, (riders) => new Scores(words, setup, riders));
    const graph = new Graph(story, MODES[setup.mode].together ? labels.teamGraph : labels.graph);
    const [field, line] = [h("div.field"), h("p", { "aria-live": "polite" })];
    const slider = h("input", {
      type: "range",
      min: 0,
      max: steps.length,
      "aria-label": labels.slider,
      oninput: (): void => seek(slider.valueAsNumber),
    });
    let playing = false;
    /** Goes up whenever playing starts or stops, which ends the loop before. */
    let epoch = 0;

    function refresh(): void {
      slider.valueAsNumber = moment;
      slider.setAttribute("aria-valuetext", labels.moment(moment, steps.length));
      write(line, moment ? narrate(words, setup, steps[moment - 1]) : (setup.course.name ?? words.modes[setup.mode]));
      enable(previous, moment > 0);
      enable(next, moment < steps.length);
      enable(tell, !!story.summary);
      const known = story.moments[moment];
      scoreboard.showOdds(known ? { win: known.values, score: known.values[0], exact: !known.margin } : null);
      graph.draw(moment);
    }

    /** The chips wait for a step to have been shown, so that they tell nothing early. */
    function showChips(): void {
      const past = steps.slice(0, moment);
      for (const seat of setup.riders.keys())
        scoreboard.showRoll(seat, lastFaces(past.filter(({ before }) => before.rider === seat)));
      scoreboard.showProgress(states[moment], moment);
    }

    function setPlaying(wanted: boolean): void {
      playing = wanted;
      epoch++;
      put(play, icon(playing ? PAUSE : "play"));
      play.title = playing ? labels.pause : labels.play;
      play.setAttribute("aria-label", play.title);
    }

    function seek(to: number): void {
      setPlaying(false);
      moment = to;
      board.show(table, states[moment]);
      showChips();
      refresh();
    }

    /** Shows the next step, and those after it for as long as the replay is playing. */
    async function advance(keepPlaying: boolean): Promise<void> {
      if (moment === steps.length) seek(0);
      setPlaying(keepPlaying);
      const mine = epoch;
      while (mine === epoch && moment < steps.length) {
        const { events, after } = steps[moment++];
        refresh();
        const shown = moment;
        await board.play(events, after, uses.preferences.speed);
        if (shown === moment) showChips();
        if (!playing || document.hidden) break;
        await new Promise((done) => setTimeout(done, BREATH_MS));
      }
      if (mine === epoch) setPlaying(false);
    }

    showStep = (step) => {
      nav.closeSheet();
      seek(step);
      advance(false);
    };
    const stopAnd = (open: () => unknown) => (): void => {
      seek(moment);
      open();
    };
    const play = round("play", labels.play, () => (playing ? setPlaying(false) : advance(true)), "gold");
    const previous = round("left", labels.previous, () => seek(moment - 1), "repeats");
    const next = round("right", labels.next, () => advance(false), "repeats");
    const tell = labelled(
      "book",
      labels.story,
      stopAnd(() => nav.open(() => storySheet(uses, story, { show: showStep, tryAgain }))),
    );
    const share = round(
      SHARE,
      more(words).share.title,
      stopAnd(() => nav.go({ to: "share", subject })),
    );
    const element = h(
      "div.screen.replay",
      {},
      h(
        "div.bar",
        {},
        round("close", words.back, () => nav.go({ to: "game" })),
        scoreboard.element,
      ),
      field,
      h(
        "div.panel.deck",
        {},
        h("div.caption", {}, line),
        h("div.chart", { dir: "ltr" }, graph.canvas, slider),
        h(
          "div.row",
          { dir: "ltr" },
          previous,
          play,
          next,
          tell,
          share,
          exportButton(uses, Date.now(), () => record),
        ),
      ),
    );
    return {
      element,
      styles: [FORM_STYLES, styles],
      focus: play,
      stage: {
        field,
        scoreboard: (of) => scoreboard.figureOf(of),
        onLayout: () => graph.draw(moment),
        onFrame: (scene) => scoreboard.onFrame(scene),
      },
      onShown() {
        seek(moment);
        uses.attempt(() => story.workOut(uses.background, life.signal, refresh));
      },
      onLeave() {
        epoch++;
        life.abort();
      },
    };
  };
}
