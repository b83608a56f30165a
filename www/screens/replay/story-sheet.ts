import type { Action } from "../../engine/rules.js";
import { eventsOf } from "../../engine/steps.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { MODES } from "../../modes/index.js";
import { actorName, isolated, riderName, teamName } from "../../modes/names.js";
import { narrate } from "../../modes/narration.js";
import { type CostlyChoice, type Summary, sameChoice } from "../../play/story.js";
import { throwsIn } from "../../storage/game-entry.js";
import { h, round } from "../../ui/dom.js";
import { section } from "../../ui/forms.js";
import { FILM } from "../../ui/more-icons.js";
import { TALLY_STYLES, tally } from "../parts/tally.js";
import type { Uses } from "../services.js";
import type { Sheet } from "../view.js";
import { costlyEntry, type Revisits } from "./costliest.js";
import styles from "./story.css";
import type { Story } from "./story.js";

function choiceInWords(words: Words, action: Action): string {
  switch (action.type) {
    case "set-rail":
      return more(words).replay.railChoice(action.hurdle + 1, action.level);
    case "move":
      return more(words).pairs.choice(action.pony + 1);
    case "go":
    case "wait":
    case "roll":
      return words.game[action.type];
  }
}

function luckInWords(words: Words, { luck }: Summary, choices: number): string {
  const { replay } = more(words);
  if (luck === undefined) return replay.nothingMattered;
  if (!choices) return replay.noChoices;
  if (luck >= 0.995) return replay.allLuck;
  return luck < 0.005 ? replay.allChoices : replay.luck(words.percent(luck));
}

/** The story must be complete. */
export function storySheet({ words, library }: Uses<"words" | "library">, story: Story, revisits: Revisits): Sheet {
  const labels = more(words).replay;
  const { steps, moments, margin, leastShown, leastCost, costliest, summary = {} } = story;
  const { setup } = story.record;
  const { together } = MODES[setup.mode];
  const amount = (value: number): string =>
    together ? words.points(Math.round(value * 10) / 10) : words.chance(value, 1);
  const told = (heading: string, detail: string): HTMLElement => h("div", {}, h("b", {}, heading), detail);
  const entry = (step: number, text: HTMLElement): HTMLElement =>
    h(
      "li.entry",
      {},
      text,
      round(FILM, labels.show, () => revisits.show(step)),
    );

  const choiceTold = ({ best, cost }: Omit<CostlyChoice, "step">, step: number): HTMLElement => {
    const { action, before } = steps[step];
    const champions = choiceInWords(words, best);
    let verdict = labels.asGood(champions);
    if (sameChoice(action, best)) verdict = labels.wasBest;
    else if (cost >= leastCost) verdict = (together ? labels.scoreCost : labels.cost)(champions, amount(cost));
    else if (-cost >= leastCost) verdict = labels.better(champions);
    return told(labels.chose(isolated(actorName(words, setup, before, step)), choiceInWords(words, action)), verdict);
  };
  const choices = moments
    .slice(1)
    .flatMap(({ choice }, step) => (choice ? [entry(step, choiceTold(choice, step))] : []));
  const costly = costliest.map((choice) =>
    costlyEntry(words, story, choice, choiceTold(choice, choice.step), revisits),
  );

  const turningEntry = ({ step, seat }: { step: number; seat: number }): HTMLElement => {
    const name = isolated(together ? teamName(words, setup.team) : riderName(words, setup, seat));
    const [from, to] = [step, step + 1].map((moment) => amount(moments[moment].values[seat]));
    const swing = (together ? labels.scoreSwing : labels.swing)(name, from, to);
    return entry(step, told(swing, narrate(words, setup, steps[step])));
  };

  return {
    title: labels.story,
    styles: [TALLY_STYLES, styles],
    content: [
      costly.length > 0 && section(more(words).pairs.story.costliest, h("ul.entries", {}, ...costly)),
      summary.turningPoint && section(labels.turningPoint, h("ul.entries", {}, turningEntry(summary.turningPoint))),
      section(
        labels.choices,
        h("p.told", {}, luckInWords(words, summary, choices.length)),
        choices.length > 0 && h("ul.entries", {}, ...choices),
        // Rounded up, so that it never claims more than is known.
        margin > 0 && h("p.aside", {}, labels.sampled(amount(Math.ceil(margin / leastShown) * leastShown))),
      ),
      tally(words, library.games.all(), { mode: setup.mode, throws: throwsIn(setup.mode, eventsOf(steps)) }),
    ],
  };
}
