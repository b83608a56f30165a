// What a record says when it is played again.

import { type Action, type Event, type Face, type FullRecord, RawGame, type State, withGame } from "../engine/rules.js";

export interface Step {
  before: State;
  action: Action;
  events: Event[];
  after: State;
}

export function stepsOf({ setup, actions }: FullRecord): Step[] {
  return withGame(new RawGame(setup), (game) =>
    actions.map((action) => ({ before: game.state(), action, events: game.act(action), after: game.state() })),
  );
}

export function stateOf(record: FullRecord): State {
  return withGame(RawGame.load(JSON.stringify(record)), (game) => game.state());
}

/** The record as it was after `count` actions, and then any `more`. */
export function cut(record: FullRecord, count: number, ...more: Action[]): FullRecord {
  return { ...record, actions: [...record.actions.slice(0, count), ...more] };
}

/** How the dice lie after these steps. */
export function lastFaces(steps: Step[]): Face[] | undefined {
  return steps.flatMap(({ events: [first] }) => (first.type === "roll" ? [first.faces] : [])).at(-1);
}
