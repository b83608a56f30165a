import type { Scene } from "../../board/scene.js";
import { lastFaces, type Step, throwOf } from "../../engine/steps.js";
import { isScored } from "../../modes/index.js";
import { actorName, isolated } from "../../modes/names.js";
import { narratePlainly } from "../../modes/plain-narration.js";
import { tableOf } from "../../modes/table.js";
import { personOf } from "../../play/seats.js";
import { h, round } from "../../ui/dom.js";
import { Scoreboard } from "../parts/scoreboard.js";
import { tools } from "../parts/tools.js";
import type { Screen } from "../view.js";
import { Coach, type CoachNeeds } from "./coach.js";
import { Commentary, type CommentaryNeeds } from "./commentary.js";
import { Controls, type ControlsNeed } from "./controls.js";
import type { CountAlong, CountAlongNeeds } from "./count-along.js";
import type { PauseNeeds } from "./pause.js";
import { RollButton } from "./roll.js";
import { countsAlong } from "./who-counts.js";

export function gameScreen(uses: CommentaryNeeds & ControlsNeed & CountAlongNeeds & CoachNeeds & PauseNeeds): Screen {
  const { words, match, turns, board, nav, preferences, library } = uses;
  const { setup, copy } = match.game;
  const table = tableOf(setup);
  const scoreboard = new Scoreboard(
    words,
    setup,
    (riders) => uses.later && new uses.later.Scores(words, setup, riders, library),
  );
  if (!uses.later && isScored(setup.mode))
    uses.fetchLater().then((fetched) => fetched && element.isConnected && nav.followGame());
  const commentary = new Commentary(uses);
  const roll = new RollButton(words.game.roll, table, () => turns.tap({ type: "roll" }));
  const controls = new Controls(uses, commentary, roll.element);
  const coach = new Coach(uses, () => controls.prompt);
  const buttons = tools(uses);
  const field = h("div.field");
  /** Made for the first child who counts along. */
  let counter: CountAlong | undefined;
  let keepClear: ((scene: Scene) => void) | undefined;
  /** The save that the odds on show are for. */
  let weighed = "";
  /** Puts a throw on the scoreboard, once its dice have stopped tumbling. */
  let untold: (() => void) | undefined;

  function weigh(save: string): void {
    const wanted = preferences.settings.odds ? save : "";
    if (wanted === weighed) return;
    weighed = wanted;
    if (!wanted) scoreboard.showOdds(null);
    else
      uses.attempt(() =>
        uses.background.run("odds", save).then((odds) => weighed === save && scoreboard.showOdds(odds)),
      );
  }

  function tellThrow(): void {
    untold?.();
    untold = undefined;
  }

  function showGame(): void {
    const { state, steps } = match.game;
    if (match.game.copy.id !== copy.id) return;
    const everyone = (setup.team?.people ?? setup.riders).keys();
    const numbered = [...everyone].some((who) => countsAlong(preferences.settings, setup, who));
    untold = undefined;
    for (const seat of setup.riders.keys())
      scoreboard.showRoll(seat, lastFaces(steps.filter(({ before }) => before.rider === seat)));
    if (state.phase !== "opening") uses.fetchLater();
    controls.withdraw();
    board.show({ ...table, numbered, best: scoreboard.best }, state);
  }

  function showStep(step: Step, tapped: boolean): Promise<void> {
    const { before, events, after, index } = step;
    const counting = tapped && countsAlong(preferences.settings, setup, personOf(setup, before, index) ?? before.rider);
    const name = isolated(actorName(words, setup, before, index));
    const { later } = uses;
    keepClear ??= later?.seeThrough(board, roll.element, scoreboard.element);
    if (counting && later && !counter) {
      counter = new later.CountAlong(uses, commentary, roll.element);
      element.append(counter.element);
    }
    commentary.hold({
      step,
      name,
      story: (later?.narrate ?? narratePlainly)(words, setup, step),
      aloud: !counting && preferences.speed === "normal",
      voiced: counting,
    });
    tellThrow();
    const faces = throwOf(step)?.faces;
    const tell = faces && scoreboard.readyRoll(before.rider, faces);
    untold = () => {
      tell?.();
      uses.fetchLater();
    };
    if (tapped && before.phase === "roll") coach.learnt();
    return board.play(events, after, preferences.speed, { counting, refusals: later?.refusalsOf(match.game.steps) });
  }

  function onChange(): void {
    const game = match.current;
    if (!turns.showing) commentary.release();
    if (!match.party && match.atParty) uses.fetchLater();
    // It may be over, or another tab may have started another game.
    if (game?.copy.id !== copy.id || !(match.unfinished || turns.showing)) {
      nav.followGame();
      return;
    }
    if (!turns.showing) {
      tellThrow();
      scoreboard.showProgress(game.state, game.steps.length);
      weigh(game.save);
    }
    controls.update();
    coach.update(turns.personsTurn && !controls.choices);
  }

  function onKey(event: KeyboardEvent): boolean {
    if (event.key === "Escape" && turns.showing) {
      board.finish();
      return true;
    }
    if (event.key !== " ") return !!controls.choices?.onKey?.(event);
    if (!counter?.active) controls.focus();
    (counter?.active ? counter : roll).element.click();
    return true;
  }

  /** Without its sheet, Menu leads home, so that there is a way out of a game even if the network has gone. */
  async function pause(): Promise<void> {
    if (!uses.later) await uses.fetchLater();
    const { later } = uses;
    if (!element.isConnected) return;
    if (later) nav.open(() => later.pauseSheet(uses));
    else nav.go({ to: "home" });
  }

  roll.element.append(coach.hand);
  const menu = round("menu", words.game.menu, pause);
  const dock = h("div.dock", {}, commentary.element, coach.offer, controls.element, controls.takeBack);
  const element = h(
    "div.screen.game",
    { "data-mode": setup.mode },
    h("div.bar", {}, menu, scoreboard.element, buttons.element),
    field,
    dock,
    roll.element,
  );
  return {
    element,
    focus: roll.element,
    audience: { onChange, showGame, showStep },
    company: { tray: dock, chips: scoreboard.element },
    stage: {
      field,
      hand: roll.dice,
      scoreboard: (of) => scoreboard.figureOf(of),
      onTap: (place) => controls.choices?.onTap?.(place),
      grab: (place) => counter?.grab(place) ?? controls.choices?.grab?.(place),
      onLayout: () => controls.choices?.place?.(),
      onFrame(scene, halt) {
        scoreboard.onFrame(scene);
        roll.onFrame(scene);
        keepClear?.(scene);
        commentary.onFrame(scene);
        counter?.onFrame(halt);
        if (scene.dice?.thrown === 1) tellThrow();
      },
    },
    onRefresh() {
      buttons.refresh();
      onChange();
    },
    onKey,
  };
}
