import { completeSetup, modes, saveVersion } from "../engine/rules.js";
import { type Format, mustBe } from "./entries.js";
import { checkOccasion } from "./occasion.js";
import { FIRST_SEATING, forEngine, occasionOf, type SeatedRider, type Seating, setupOf } from "./seating.js";

export const SPEEDS = ["normal", "fast", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

export interface Settings {
  /** Empty until the player picks one. */
  lang: string;
  speed: Speed;
  muted: boolean;
  readAloud: boolean;
  realDie: boolean;
  odds: boolean;
  /** Whether every place of the Tour is open, ridden or not. */
  allOpen: boolean;
  /** Who counts along, by the number of their pony in the seating. */
  countAlong: number[];
  /** The first-time hints that have been shown. */
  hints: string[];
  seating: Seating;
  /** Riders who were removed from the seating and can be put back, the last removed first. */
  removedRiders: SeatedRider[];
}

export const FIRST_SETTINGS: Settings = {
  lang: "",
  speed: "normal",
  muted: false,
  readAloud: false,
  realDie: false,
  odds: false,
  allOpen: false,
  countAlong: [],
  hints: [],
  seating: FIRST_SEATING,
  removedRiders: [],
};

/** A key that is missing takes its first value, and one that is unknown is carried along. */
export const SETTINGS_FORMAT: Format<Settings> = {
  version: 2,
  versionOf: ({ seating }) => saveVersion(seating.mode),
  check(stored) {
    const settings = { ...FIRST_SETTINGS, ...stored, seating: { ...FIRST_SEATING, ...stored.seating } };
    const { lang, speed, countAlong, hints, seating, removedRiders } = settings;
    mustBe(typeof lang === "string" && SPEEDS.includes(speed) && [countAlong, hints].every(Array.isArray), "settings");
    for (const mode of [seating.mode, ...modes()]) completeSetup(setupOf({ ...seating, mode }));
    for (const rider of removedRiders) completeSetup({ riders: [forEngine(rider), {}] });
    checkOccasion(occasionOf(seating));
    return settings;
  },
};
