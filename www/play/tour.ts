// The Tour: its events, who has ridden which, and the game that each one is.

import { type Bot, modeFacts, type Setup } from "../engine/rules.js";
import { VENUE_NAMES, type VenueName } from "../platform/venue-names.js";
import { type Child, presentIn, ridingName } from "../storage/children.js";
import { allRides, type Ride } from "../storage/earnings.js";
import type { Library } from "../storage/library.js";
import type { Occasion } from "../storage/occasion.js";
import { freePony, type SeatedRider } from "../storage/seating.js";

interface Plan extends Omit<Setup, "riders"> {
  venue: VenueName;
  mode: NonNullable<Setup["mode"]>;
  /** Computers make up this number of riders. */
  field: number;
  rival?: Bot;
}

/** Each brings in one thing that those before it lack. Stored games have these names, so they must not change. */
const PLANS = {
  "first-jumps": {
    venue: "showground",
    mode: "race",
    field: 2,
    resetRails: false,
    course: { finish: 18, hurdles: [3, 8, 13] },
    rails: [1, 1, 1],
  },
  "moving-rails": {
    venue: "showground",
    mode: "race",
    field: 2,
    course: { finish: 22, hurdles: [3, 8, 13, 18] },
    rails: [1, 2, 1, 2],
  },
  "over-the-hedges": { venue: "countryside", mode: "steeple", field: 3, course: { finish: 32, hurdles: [7, 16, 25] } },
  "two-dice": {
    venue: "countryside",
    mode: "steeple",
    field: 3,
    dice: 2,
    course: { finish: 64, hurdles: [10, 22, 33, 45, 56] },
  },
  doubles: {
    venue: "seaside",
    mode: "race",
    field: 2,
    course: { finish: 24, hurdles: [3, 4, 11, 12, 19, 20] },
    rails: [1, 1, 1, 2, 2, 1],
  },
  derby: { venue: "seaside", mode: "race", field: 2 },
  "clear-round": {
    venue: "mountains",
    mode: "show",
    field: 2,
    tiebreak: "time",
    course: { finish: 24, hurdles: [3, 8, 13, 19] },
    rails: [2, 3, 3, 4],
  },
  "jump-off": {
    venue: "mountains",
    mode: "show",
    field: 3,
    tiebreak: "jump-off",
    course: { finish: 22, hurdles: [3, 8, 13, 18] },
    rails: [1, 2, 1, 2],
  },
  "two-ponies": {
    venue: "castle",
    mode: "pairs",
    field: 2,
    course: { finish: 15, hurdles: [2, 6, 11] },
    rails: [1, 2, 2],
  },
  "the-champion": {
    venue: "castle",
    mode: "pairs",
    field: 2,
    rival: "champion",
    course: { finish: 20, hurdles: [2, 7, 11, 16] },
    rails: [2, 2, 3, 2],
  },
  "grand-prix": {
    venue: "stadium",
    mode: "race",
    field: 4,
    rival: "champion",
    course: { finish: 26, hurdles: [3, 8, 12, 17, 22] },
    rails: [2, 3, 4, 3, 4],
  },
  nations: {
    venue: "stadium",
    mode: "team",
    field: 3,
    course: { finish: 26, hurdles: [2, 7, 10, 16, 21, 22] },
  },
} satisfies Record<string, Plan>;

export type EventName = keyof typeof PLANS;

export const EVENTS: Record<EventName, Plan> = PLANS;
/** @internal */
export const EVENT_NAMES = Object.keys(PLANS) as EventName[];
/** It is ridden for a country, and ends with a ceremony. */
export const FINAL: EventName = "nations";

export const eventsAt = (venue: VenueName): EventName[] => EVENT_NAMES.filter((name) => EVENTS[name].venue === venue);

const hasRidden = (rides: Ride[], name: EventName): boolean => rides.some(({ event }) => event === name);

/** One child's. A place opens once both events before it are finished, or once they have ridden there with somebody. */
function openTo(rides: Ride[]): VenueName[] {
  const riddenAt = (venue: VenueName): boolean[] => eventsAt(venue).map((name) => hasRidden(rides, name));
  return VENUE_NAMES.filter(
    (venue, index) => !index || riddenAt(VENUE_NAMES[index - 1]).every(Boolean) || riddenAt(venue).some(Boolean),
  );
}

const ridesBy = (rides: Ride[], id: string | undefined): Ride[] => rides.filter(({ child }) => child === id);

/** The places that are open to any of these children, or with none named to anybody here. */
export function openPlaces(library: Library, ids?: string[], rides = allRides(library)): VenueName[] {
  if (library.settings.allOpen) return [...VENUE_NAMES];
  const open = (ids ?? [undefined, ...library.children.ids()]).flatMap((id) => openTo(ridesBy(rides, id)));
  return VENUE_NAMES.filter((venue, index) => !index || open.includes(venue));
}

/** Those of `group` who have yet to ride an event. */
export const stillToRide = (rides: Ride[], group: Child[], name: EventName): Child[] =>
  group.filter(({ id }) => !hasRidden(ridesBy(rides, id), name));

/** The first event that one of the group has yet to ride. Nothing once they have all ridden the whole Tour. */
export function nextEvent(rides: Ride[], group: Child[]): EventName | undefined {
  return EVENT_NAMES.find((name) => !group.length || stillToRide(rides, group, name).length > 0);
}

/** Who the Tour opens with: those who rode its last event, unless another child has the first seat since. */
export function groupOf(library: Library, seated: SeatedRider[], rides: Ride[]): Child[] {
  const present = presentIn(library.children);
  const among = (riders: { child?: string }[]): Child[] =>
    riders.flatMap(({ child }) => present.find(({ id }) => id === child) ?? []);
  const lastGame = rides.findLast(({ event }) => event)?.game;
  const [last, sitting] = [among(rides.filter(({ game }) => game === lastGame)), among(seated)];
  if (last.length && (!sitting.length || last.includes(sitting[0]))) return last;
  return sitting.length ? sitting : present.slice(0, 1);
}

/** Where the mode has too few seats for all, those who have not had a go come first. */
export function entrantsFor(rides: Ride[], group: Child[], name: EventName): Child[] {
  const waiting = stillToRide(rides, group, name);
  const chosen = [...new Set([...waiting, ...group])].slice(0, modeFacts(EVENTS[name].mode).maxRiders);
  return group.filter((child) => chosen.includes(child));
}

/** A child keeps the pony's number that they have in `seated`, since counting along goes by that. */
export function gameOf(
  name: EventName,
  children: Child[],
  seated: SeatedRider[],
  banner?: string,
): { setup: Setup; occasion: Occasion } {
  const { venue, field, rival = "novice", ...options } = EVENTS[name];
  const riders: Setup["riders"] = children.map((child) => ({
    name: ridingName(child),
    pony: seated.find((rider) => rider.child === child.id)?.pony,
  }));
  while (riders.length < field) riders.push({ bot: rival });
  for (const rider of riders) rider.pony ??= freePony(riders);
  const entrants = riders.map((_, seat) => ({ child: children[seat]?.id }));
  return {
    setup: { ...options, riders, ...(name === FINAL && { team: { banner } }) },
    occasion: { venue, entrants, event: name },
  };
}
