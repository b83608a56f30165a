import type { Event, State } from "../../engine/rules.js";
import type { Scene, Table } from "../scene.js";

export type EventOf<Type> = Extract<Event, { type: Type }>;

/** An action, and how it is to be shown. */
export interface Showing {
  table: Table;
  before: State;
  events: Event[];
  after: State;
  /** What was on show, where a choice had restaged it. */
  opening?: Scene;
  /** With reduced motion. */
  calm: boolean;
  /** Whether the camera may come in. */
  closeUps: boolean;
  /** Whether the pony waits at each hoofprint. */
  counting?: boolean;
  /** How many times running this rider has now been stopped by one hurdle. */
  refusals?: number;
}
