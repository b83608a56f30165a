import type { Mode } from "../engine/rules.js";
import { more } from "../i18n/more.js";
import { ponyChoices, reviewPony } from "./choices/pony.js";
import { railChoices } from "./choices/rail.js";
import { riskChoices } from "./choices/risk.js";
import type { InPlay } from "./descriptor.js";

const racingRail = railChoices(({ raised, aheadOfRival, aheadOfSelf }) => {
  if (raised) return aheadOfRival ? "raise" : "subtle";
  return aheadOfSelf ? "lower" : "subtle";
});

export const IN_PLAY: Record<Mode, InPlay> = {
  race: { choices: { rail: racingRail } },
  team: { choices: { rail: railChoices(({ raised }) => (raised ? "score" : "subtle")) } },
  show: {
    figures: (words, { faults = [], turns }, seat) =>
      more(words).facts([words.faults(faults[seat]), words.turns(turns[seat])]),
    choices: { risk: riskChoices },
  },
  steeple: { choices: {} },
  pairs: { choices: { pony: ponyChoices, rail: racingRail }, reviews: { pony: reviewPony }, leastCost: 0.005 },
};
