import type { Action } from "../../engine/rules.js";
import { eventsOf } from "../../engine/steps.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { MODES } from "../../modes/index.js";
import { actorName, isolated, riderName, teamName } from "../../modes/names.js";
import { narrate } from "../../modes/narration.js";
import { type Moment, type Summary, sameChoice } from "../../play/story.js";
import { throwsIn } from "../../storage/game-entry.js";
import { h, round } from "../../ui/dom.js";
import { section } from "../../ui/forms.js";
import { FILM } from "../../ui/more-icons.js";
import { TALLY_STYLES, tally } from "../parts/tally.js";
import type { Uses } from "../services.js";
import type { Sheet } from "../view.js";
import type { Story } from "./story.js";

/** Figures are shown to a tenth of a point, or of a point in a hundred. A smaller difference is not told. */
const LEAST_SHOWN = { chance: 0.001, score: 0.1 };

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
export function storySheet(
  { words, library }: Uses<"words" | "library">,
  story: Story,
  onShow: (step: number) => void,
): Sheet {
  const labels = more(words).replay;
  const { steps, moments, margin, summary = {} } = story;
  const { setup } = story.record;
  const { together } = MODES[setup.mode];
  const least = together ? LEAST_SHOWN.score : LEAST_SHOWN.chance;
  const amount = (value: number): string =>
    together ? words.points(Math.round(value * 10) / 10) : words.chance(value, 1);
  const entry = (step: number, heading: string, detail: string): HTMLElement =>
    h(
      "li.entry",
      {},
      h("div", {}, h("b", {}, heading), detail),
      round(FILM, labels.show, () => onShow(step)),
    );

  const choiceEntry = ({ best, cost }: NonNullable<Moment["choice"]>, step: number): HTMLElement => {
    const { action, before } = steps[step];
    const champions = choiceInWords(words, best);
    let verdict = labels.asGood(champions);
    if (sameChoice(action, best)) verdict = labels.wasBest;
    else if (cost >= Math.max(margin, least))
      verdict = (together ? labels.scoreCost : labels.cost)(champions, amount(cost));
    else if (-cost >= Math.max(margin, least)) verdict = labels.better(champions);
    return entry(
      step,
      labels.chose(isolated(actorName(words, setup, before, step)), choiceInWords(words, action)),
      verdict,
    );
  };
  const choices = moments.slice(1).flatMap(({ choice }, step) => (choice ? [choiceEntry(choice, step)] : []));

  const turningEntry = ({ step, seat }: { step: number; seat: number }): HTMLElement => {
    const name = isolated(together ? teamName(words, setup.team) : riderName(words, setup, seat));
    const [from, to] = [step, step + 1].map((moment) => amount(moments[moment].values[seat]));
    return entry(
      step,
      (together ? labels.scoreSwing : labels.swing)(name, from, to),
      narrate(words, setup, steps[step]),
    );
  };

  return {
    title: labels.story,
    styles: [TALLY_STYLES],
    content: [
      summary.turningPoint && section(labels.turningPoint, h("ul.entries", {}, turningEntry(summary.turningPoint))),
      section(
        labels.choices,
        h("p.told", {}, luckInWords(words, summary, choices.length)),
        choices.length > 0 && h("ul.entries", {}, ...choices),
        // Rounded up, so that it never claims more than is known.
        margin > 0 && h("p.aside", {}, labels.sampled(amount(Math.ceil(margin / least) * least))),
      ),
      tally(words, library.games.all(), { mode: setup.mode, throws: throwsIn(setup.mode, eventsOf(steps)) }),
    ],
  };
}
