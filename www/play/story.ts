// What luck and what choices did to a game, from the engine's odds.

import type { Action, Face, Odds } from "../engine/rules.js";

/** The part of the full engine that is needed here. */
interface Analysable {
  act(action: Action): unknown;
  undo(): void;
  legal(): Action[];
  advice(): Action;
  odds(): Odds;
  state(): { rider: number };
}

/** The game at its start, or after one more action. */
export interface Moment {
  /** Each seat's chance, or the team's expected score alone. */
  values: number[];
  /** The widest margin of any figure that was sampled for it, or 0. */
  margin: number;
  /** How far the dice moved the values. */
  byDice: number;
  /** Where the action was a choice: the champion's, how far the two differ, and what that cost the chooser. */
  choice?: { best: Action; byChoice: number; cost: number };
}

const apart = (one: number[], other: number[]): number =>
  one.reduce((sum, value, seat) => sum + Math.abs(value - other[seat]), 0);

/** Actions are equal whatever a real die showed for them. */
export function sameChoice(one: Action, other: Action): boolean {
  const spelled = (action: Action): string => JSON.stringify({ ...action, faces: undefined });
  return spelled(one) === spelled(other);
}

/** Walks `game` once through `actions`, so that the work grows with their number and no faster. */
export function* momentsOf(game: Analysable, actions: Action[], die: Face[]): Generator<Moment> {
  let margin = 0;
  const valuesNow = (): number[] => {
    const odds = game.odds();
    margin = Math.max(margin, odds.margin);
    return odds.score === undefined ? odds.win : [odds.score];
  };
  const valuesAfter = (action: Action): number[] => {
    game.act(action);
    const values = valuesNow();
    game.undo();
    return values;
  };
  /** What a choice is worth before any die is thrown for it. */
  const worth = (action: Action): number[] => {
    if (action.type !== "go") return valuesAfter(action);
    const outcomes = die.map((face) => valuesAfter({ ...action, faces: [face] }));
    return outcomes[0].map((_, seat) => outcomes.reduce((sum, values) => sum + values[seat], 0) / outcomes.length);
  };

  let values = valuesNow();
  yield { values, margin, byDice: 0 };
  for (const action of actions) {
    let choice: Moment["choice"];
    if (game.legal().length > 1) {
      const best = game.advice();
      const ideal = worth(best);
      values = sameChoice(action, best) ? ideal : worth(action);
      const seat = ideal.length > 1 ? game.state().rider : 0;
      choice = { best, byChoice: apart(ideal, values), cost: ideal[seat] - values[seat] };
    }
    const chosen = values;
    game.act(action);
    values = valuesNow();
    yield { values, margin, byDice: apart(chosen, values), choice };
  }
}

export interface CostlyChoice {
  step: number;
  best: Action;
  cost: number;
}

const MOST_COSTLY = 3;

/** Of the steps that it `counts`, the few choices that cost most, and at least `least`. The costliest is first. */
export function costliestOf(moments: Moment[], least: number, counts: (step: number) => boolean): CostlyChoice[] {
  return moments
    .slice(1)
    .flatMap(({ choice }, step) => (choice && choice.cost >= least && counts(step) ? [{ ...choice, step }] : []))
    .sort((one, other) => other.cost - one.cost)
    .slice(0, MOST_COSTLY);
}

/** A smaller change in the values is rounding, or not worth telling. */
const NOTICEABLE = 1e-3;

export interface Summary {
  /** The dice's share of all the change in the values; absent if nothing ever changed them. */
  luck?: number;
  /** The action that did most for one of `seats`. */
  turningPoint?: { step: number; seat: number };
}

/** With no `winners`, as in an unfinished game, every seat counts. */
export function summaryOf(moments: Moment[], winners: number[]): Summary {
  let [byDice, byChoice, greatestGain] = [0, 0, NOTICEABLE];
  let turningPoint: Summary["turningPoint"];
  for (const [step, moment] of moments.slice(1).entries()) {
    byDice += moment.byDice;
    byChoice += moment.choice?.byChoice ?? 0;
    for (const [seat, value] of moment.values.entries()) {
      const gain = value - moments[step].values[seat];
      if (gain <= greatestGain || (winners.length && !winners.includes(seat))) continue;
      [greatestGain, turningPoint] = [gain, { step, seat }];
    }
  }
  return { luck: byDice + byChoice > NOTICEABLE ? byDice / (byDice + byChoice) : undefined, turningPoint };
}
