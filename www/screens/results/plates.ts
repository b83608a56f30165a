// What is written and pictured on the front of a step, and a team's score.

import { fixedScore, type State } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { IN_PLAY } from "../../modes/in-play.js";
import { peopleOf, personLook, riderName } from "../../modes/names.js";
import type { Current } from "../../play/match.js";
import { scoreToBeat } from "../../storage/bests.js";
import type { Library } from "../../storage/library.js";
import { resultsOf } from "../../storage/results.js";
import { type Child, h, typed } from "../../ui/dom.js";
import { glassPicture, personPicture, polesPicture } from "../parts/gauges.js";

/** A rider's faults and time in one round, under its name if there were two. */
function round(words: Words, { setup }: Current, state: State, seat: number, name?: string): HTMLElement {
  const { faults = [], turns, timeAllowed = 1 } = state;
  const figures = IN_PLAY[setup.mode].figures?.(words, state, seat);
  return h(
    "span.ridden",
    { "data-round": state.round },
    name && h("small", {}, name),
    h("span.unseen", {}, ` ${figures} `),
    h(
      "span",
      { "aria-hidden": true },
      polesPicture(faults[seat]),
      String(faults[seat]),
      glassPicture(turns[seat] / timeAllowed),
      String(turns[seat]),
    ),
  );
}

/** The first round as it ended. The step that ends it also wipes the slate for the jump-off, so it has no state of its own. */
function firstRound({ steps }: Current): State | undefined {
  const last = steps.find(({ after }) => after.round === 2);
  if (!last) return undefined;
  const { before, events } = last;
  const [faults, turns] = [[...(before.faults ?? [])], [...before.turns]];
  if (before.phase === "roll") turns[before.rider]++;
  for (const event of events) if (event.type === "faults") faults[event.rider] = event.total;
  return { ...before, faults, turns };
}

function rounds(words: Words, game: Current, seat: number): Child[] {
  const { state } = game;
  if (!state.faults) return [];
  const first = firstRound(game);
  if (!first) return [round(words, game, state, seat)];
  return [
    round(words, game, first, seat, more(words).results.firstRound),
    state.contenders?.includes(seat) && round(words, game, state, seat, words.game.jumpOff),
  ];
}

export function plate(words: Words, game: Current, seat: number): HTMLElement {
  const people = peopleOf(words, game.setup.team)?.map((name, person) =>
    h("span", {}, personPicture(personLook(game.setup, person)), h("b", {}, typed(name))),
  );
  return h(
    "div.plate",
    {},
    h("b", { class: people && "unseen" }, typed(riderName(words, game.setup, seat))),
    people && h("div.sharers", {}, ...people),
    ...rounds(words, game, seat),
  );
}

/** A team's score, as a bar that fills towards the star of its best, and past it. */
export function teamGoal(words: Words, library: Library, { copy, setup, state }: Current): HTMLElement {
  const { results } = more(words);
  if (fixedScore(setup) !== undefined) return h("p.verdict", {}, results.alwaysSame);
  const score = state.score ?? 0;
  const best = scoreToBeat(resultsOf(library.games.all().filter(({ id }) => id !== copy.id)), setup);
  let comparison = results.firstScore;
  if (best !== undefined) comparison = score > best ? results.newBest(best) : results.best(best);
  const goal = best ?? score;
  const bar = h("span.goal", { "aria-hidden": true }, h("b", {}, String(score)), h("i", {}, String(goal)));
  const most = Math.max(score, goal, 1);
  bar.style.setProperty("--score", `${(100 * score) / most}%`);
  bar.style.setProperty("--best", `${(100 * goal) / most}%`);
  return h("p.verdict", {}, bar, h("span.compared", {}, comparison));
}
