// The controls for each option that a mode may have.

import { completeSetup, fixedScore, limits } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { teamName } from "../../modes/names.js";
import { classicDesign, kindFor } from "../../storage/design.js";
import { designOf, type OptionName, optionsOf, setupOf } from "../../storage/seating.js";
import { type Child, h } from "../../ui/dom.js";
import { drawing } from "../../ui/drawings.js";
import { oneOf, textBox, toggle } from "../../ui/forms.js";
import { levelPicture } from "../../ui/hurdles.js";
import { bannerChoice } from "../parts/banners.js";
import { jumpOff, movingRail, oneDie, sandGlass, twoDice, twoPeople } from "../parts/drawings.js";
import type { Form } from "./form.js";

/** The printed game's two simpler starts. */
const EASY_LEVELS = [1, 2];

/** Says so if a team's ride would leave no score to beat. */
function warning({ words, seating }: Form): HTMLElement {
  const { alwaysSame, railsStay } = more(words).riders;
  const fixed = fixedScore(completeSetup(setupOf(seating)));
  return h("p.told", { role: "status" }, fixed !== undefined && (seating.resetRails ? alwaysSame : railsStay)(fixed));
}

export function teamPage(): (form: Form) => Child[] {
  const banners = bannerChoice();
  return (form) => teamControls(form, banners);
}

function teamControls(form: Form, banners: ReturnType<typeof bannerChoice>): Child[] {
  const { words, seating, act, edit, type } = form;
  const labels = more(words).riders;
  const setup = completeSetup(setupOf({ ...seating, teamName: "" }));
  const name = textBox(labels.teamName, seating.teamName, teamName(words, setup.team), limits().name, (teamName) =>
    type(() => ({ teamName })),
  );
  return [
    seating.riders.length > 1 &&
      toggle(labels.onePony, seating.onePony, (onePony) => edit(() => ({ onePony })), drawing(twoPeople)),
    h("label.stack", {}, h("b", {}, labels.teamName), name),
    banners(
      words,
      seating.banner,
      (banner) => edit(() => ({ banner })),
      () => act(() => {}),
    ),
    warning(form),
  ];
}

/** In the order in which they are shown. */
const CONTROLS: Record<OptionName, (form: Form) => Child[]> = {
  rails({ words, seating, edit }) {
    const design = designOf(seating);
    const highest = Math.max(...((design ?? classicDesign(kindFor(seating.mode))).rails ?? []));
    const levels = [...EASY_LEVELS, 0].map((value) => ({
      value,
      label: design && !value ? more(words).riders.ownRails : `${value || highest}`,
      picture: levelPicture(value || highest, 1.2),
      captioned: true,
    }));
    return [oneOf(more(words).riders.rails, levels, seating.level, (level) => edit(() => ({ level })))];
  },
  resetRails: ({ words, seating, edit }) => [
    toggle(
      more(words).riders.reset,
      seating.resetRails,
      (resetRails) => edit(() => ({ resetRails })),
      drawing(movingRail),
    ),
  ],
  tiebreak({ words, seating, edit }) {
    const tiebreaks = (["jump-off", "time"] as const).map((value) => ({
      value,
      label: more(words).riders.tiebreaks[value],
      picture: drawing(value === "time" ? sandGlass : jumpOff),
      captioned: true,
    }));
    return [oneOf(more(words).riders.tiebreak, tiebreaks, seating.tiebreak, (tiebreak) => edit(() => ({ tiebreak })))];
  },
  dice({ words, seating, edit }) {
    const counts = more(words).riders.diceCounts.map((label, index) => ({
      value: index + 1,
      label,
      picture: drawing(index ? twoDice : oneDie),
      captioned: true,
    }));
    return [oneOf(more(words).riders.dice, counts, seating.dice, (dice) => edit(() => ({ dice })))];
  },
  team: (form) => [warning(form)],
};

export function rulesPage(form: Form): Child[] {
  const offered: string[] = optionsOf(form.seating.mode);
  return Object.entries(CONTROLS).flatMap(([option, controls]) => (offered.includes(option) ? controls(form) : []));
}
