// A seat may have more than one pony. A pony is known by its index in a state's `positions`.

import type { Event, State } from "./rules.js";

type Field = Pick<State, "positions" | "turns" | "rider">;

export function poniesOf({ positions, turns }: Omit<Field, "rider">, seat: number): number[] {
  const each = positions.length / turns.length;
  return [...positions.keys()].filter((pony) => Math.floor(pony / each) === seat);
}

/** The pony that `events` move, from `state`. Until one is named it is the seat's hindmost, which is never one that is home. */
export function ponyInPlay(state: Field, events: Event[] = []): number {
  const ponies = poniesOf(state, state.rider);
  const spaces = ponies.map((pony) => state.positions[pony]);
  return ponies[events.find((event) => event.type === "pony")?.pony ?? spaces.indexOf(Math.min(...spaces))];
}
