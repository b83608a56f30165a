// Who rides a seat, and what follows from that.

import type { FullSetup, State } from "../engine/rules.js";
import { type Step, throwOf } from "../engine/steps.js";

/** A seat is ridden by a person here, by the computer, or from another device. */
export type Seat = "here" | "computer" | "elsewhere";

/** In a game that is on this device alone. */
export const seatOf = (setup: FullSetup, seat: number): Seat => (setup.riders[seat].bot ? "computer" : "here");

/** Where people share a pony, which of them acts in `state`, after `count` actions. Each roll goes to the next of them. */
export function personOf({ team }: FullSetup, state: State, count: number): number | undefined {
  if (!team?.people) return undefined;
  if (state.phase === "opening") return count % team.people.length;
  const hasRolled = state.phase !== "roll";
  return (state.turns[0] - Number(hasRolled)) % team.people.length;
}

/** A person's last action, which a take-back undoes together with the computer's since. */
export interface TakeBack {
  index: number;
  /** Whether the computer's next throw would end the chance. */
  fleeting: boolean;
}

/**
 * A throw of the game's die can never be taken back, and a choice only until the next such throw, which would else be
 * known in advance. Someone with a real die gains nothing by knowing the computer's, and has until their own next action.
 */
export function takeBackOf(steps: Step[], seatAt: (seat: number) => Seat): TakeBack | undefined {
  const last = steps.findLast(({ before }) => seatAt(before.rider) !== "computer");
  if (!last || seatAt(last.before.rider) !== "here") return undefined;
  const { index } = last;
  const ownThrow = steps.findLast((step) => step.index <= index && throwOf(step));
  if (ownThrow && throwOf(ownThrow)?.byHand) return { index, fleeting: false };
  return steps.slice(index).some(throwOf) ? undefined : { index, fleeting: true };
}
