// The table as the menu remembers it, and the setup that it stands for.

import {
  type Course,
  completeSetup,
  type FullSetup,
  type Mode,
  type Rider,
  type Setup,
  type Tiebreak,
} from "../engine/rules.js";

/** A course of one's own. One with rails is for the Derby modes, and one without is for Steeple Chase. */
export interface Design {
  course: Course;
  rails?: number[];
}

export interface Seating {
  mode: Mode;
  riders: Rider[];
  /** Every rail's first level, or 0 for the course's own. */
  level: number;
  resetRails: boolean;
  onePony: boolean;
  teamName: string;
  banner: string;
  tiebreak: Tiebreak;
  dice: number;
  derby: Design | null;
  steeple: Design | null;
}

export const FIRST_SEATING: Seating = {
  mode: "race",
  riders: [{ pony: 0 }, { pony: 1, bot: "novice" }],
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

export function freePony(riders: Rider[]): number {
  return [0, 1, 2, 3].find((pony) => riders.every((rider) => rider.pony !== pony)) ?? 0;
}

/** A lone rider gets a computer to race against. */
export function ridersOf({ mode, riders }: Seating): Rider[] {
  return riders.length > 1 || mode === "team" ? riders : [...riders, { bot: "novice", pony: freePony(riders) }];
}

export function designOf(seating: Seating): Design | null {
  return seating.mode === "steeple" ? seating.steeple : seating.derby;
}

export function setupOf(seating: Seating): Setup {
  const { mode, level, resetRails, tiebreak, dice, teamName, banner } = seating;
  const riders = ridersOf(seating);
  const setup: Setup = { mode, riders, ...designOf(seating) };
  if (mode === "steeple") return { ...setup, dice };
  if (level) setup.rails = completeSetup(setup).course.hurdles.map(() => level);
  if (mode === "show") return { ...setup, tiebreak };
  if (mode === "race") return { ...setup, resetRails };
  const team = { name: teamName || undefined, banner };
  if (!seating.onePony || riders.length < 2) return { ...setup, resetRails, team };
  return {
    ...setup,
    resetRails,
    riders: [{ pony: riders[0].pony }],
    team: { ...team, people: riders.map(({ name }) => name ?? "") },
  };
}

/** The engine's verdict on a design: its setup for two riders, or an error. */
export function checkDesign({ course, rails }: Design): FullSetup {
  return completeSetup({ mode: rails ? "race" : "steeple", riders: [{}, {}], first: 0, seed: "design", course, rails });
}

/** A design as the engine spells it, so that equal designs are equal as text. */
export function tidyDesign(design: Design): Design {
  const { course, rails } = checkDesign(design);
  return { course, rails };
}

export function withDesign(seating: Seating, design: Design): Seating {
  if (!design.rails) return { ...seating, mode: "steeple", steeple: design };
  return { ...seating, mode: seating.mode === "steeple" ? "race" : seating.mode, derby: design, level: 0 };
}
