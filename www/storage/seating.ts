// The game that Play starts, as the home screen remembers it, and the setup that it stands for.

import {
  completeSetup,
  type FullSetup,
  type Mode,
  modeFacts,
  type Rider,
  type Setup,
  type Tiebreak,
} from "../engine/rules.js";
import type { VenueName } from "../platform/venue-names.js";
import { type CourseKind, classicDesign, type Design, kindFor, kindOf, PLAIN_MODES } from "./design.js";
import type { Occasion } from "./occasion.js";
import { same } from "./text.js";

/** One who is a child of the Stable goes by that child's name. */
export type SeatedRider = Rider & { child?: string };

export const forEngine = ({ child: _, ...rider }: SeatedRider): Rider => rider;

/** It has every mode's options, and a course of each kind, so that trying another mode forgets nothing. */
export interface Seating extends Record<CourseKind, Design | null> {
  mode: Mode;
  riders: SeatedRider[];
  /** Or `null` for the mode's own. */
  venue: VenueName | null;
  /** Every rail's first level, or 0 for the course's own. */
  level: number;
  resetRails: boolean;
  onePony: boolean;
  teamName: string;
  banner: string;
  tiebreak: Tiebreak;
  dice: number;
}

/** The keys of a setup that only some modes have. */
export type OptionName = Exclude<keyof Setup, "mode" | "riders" | "course" | "first" | "seed">;

export const FIRST_SEATING: Seating = {
  mode: "race",
  riders: [{ pony: 0 }, { pony: 1, bot: "novice" }],
  venue: null,
  level: 0,
  resetRails: true,
  onePony: false,
  teamName: "",
  banner: "horseshoe",
  tiebreak: "jump-off",
  dice: 1,
  derby: null,
  steeple: null,
};

export const optionsOf = (mode: Mode): OptionName[] => modeFacts(mode).options as OptionName[];

export function freePony(riders: Rider[]): number {
  let pony = 0;
  while (riders.some((rider) => rider.pony === pony)) pony++;
  return pony;
}

/** As many as the mode takes: computers fill the empty seats. */
export function ridersOf({ mode, riders }: Seating): SeatedRider[] {
  const { minRiders, maxRiders } = modeFacts(mode);
  const seated = riders.slice(0, maxRiders);
  while (seated.length < minRiders) seated.push({ bot: "novice", pony: freePony(seated) });
  return seated;
}

/** With those for whom this mode has no seat, who wait for another. A change to the riders must start from these. */
export function everyoneIn(seating: Seating): SeatedRider[] {
  const seated = ridersOf(seating);
  return [...seated, ...seating.riders.slice(seated.length)];
}

export function designOf(seating: Seating): Design | null {
  return seating[kindFor(seating.mode)];
}

export function sharesOnePony(seating: Seating): boolean {
  return optionsOf(seating.mode).includes("team") && seating.onePony && seating.riders.length > 1;
}

/** The ponies that stand for people in the seating. Those who share one pony are all people. */
export function peoplesPonies(seating: Seating): number[] {
  return seating.riders.flatMap(({ bot, pony }, seat) => (bot && !sharesOnePony(seating) ? [] : [pony ?? seat]));
}

/** What each option adds to a setup. */
const OPTIONS: Record<OptionName, (seating: Seating, setup: Setup) => Partial<Setup>> = {
  rails: ({ level }, setup) => (level ? { rails: completeSetup(setup).course.hurdles.map(() => level) } : {}),
  resetRails: ({ resetRails }) => ({ resetRails }),
  tiebreak: ({ tiebreak }) => ({ tiebreak }),
  dice: ({ dice }) => ({ dice }),
  team(seating, { riders }) {
    const team = { name: seating.teamName || undefined, banner: seating.banner };
    if (!sharesOnePony(seating)) return { team };
    return { riders: [{ pony: riders[0].pony }], team: { ...team, people: riders.map(({ name }) => name ?? "") } };
  },
};

export function setupOf(seating: Seating): Setup {
  const setup: Setup = { mode: seating.mode, riders: ridersOf(seating).map(forEngine), ...designOf(seating) };
  const options = optionsOf(seating.mode).map((option) => OPTIONS[option](seating, setup));
  return Object.assign(setup, ...options);
}

/** Nothing for a game that needs none, which keeps its entry small. */
export function occasionOf(seating: Seating): Occasion | undefined {
  const entrants = ridersOf(seating).map(({ child }) => ({ child }));
  const hasChild = entrants.some(({ child }) => child);
  if (!hasChild && !seating.venue) return undefined;
  return { venue: seating.venue ?? undefined, entrants: hasChild ? entrants : undefined };
}

export function withDesign(seating: Seating, design: Design): Seating {
  const kind = kindOf(design);
  const mode = kindFor(seating.mode) === kind ? seating.mode : PLAIN_MODES[kind];
  return { ...seating, mode, [kind]: design, level: design.rails ? 0 : seating.level };
}

/** The seating that would start the game of `setup`, with the rest as in `seating`. */
export function withSetup(seating: Seating, setup: FullSetup): Seating {
  const { mode, course, rails, team } = setup;
  const kind = kindFor(mode);
  const sharing: Rider[] = [];
  for (const name of team?.people ?? [])
    sharing.push({ name: name || undefined, pony: sharing.length ? freePony(sharing) : setup.riders[0].pony });
  return {
    ...withDesign({ ...seating, mode }, { course, rails }),
    [kind]: same({ course, rails }, classicDesign(kind)) ? null : { course, rails },
    riders: sharing.length ? sharing : setup.riders,
    resetRails: setup.resetRails ?? seating.resetRails,
    tiebreak: setup.tiebreak ?? seating.tiebreak,
    dice: setup.dice ?? seating.dice,
    ...(team && { onePony: !!team.people, teamName: team.name ?? "", banner: team.banner ?? FIRST_SEATING.banner }),
  };
}
