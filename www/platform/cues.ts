// The names of the sounds. The board and the screens ask for them, and platform/sound makes them.

import type { KIT } from "./sounds/kit.js";
import type { Notes } from "./sounds/notes.js";

type OpeningCue = "throw" | "bounce" | "missing" | "glint" | "start" | "cheer";
type PonyCue = "whinny" | "nicker" | "snort" | "munch" | "snore" | "pat" | "giggle";
type PokeCue =
  "tap" | "pop" | "boing" | "rustle" | "splash" | "bell" | "creak" | "squeak" | "chirp" | "quack" | "cluck" | "bark";

/** These are in sounds/bank.ts, which comes at the first tap. */
export type FirstCue = OpeningCue | PonyCue | PokeCue;

// These are in sounds/ride.ts, which comes after the first roll.
export type TunedRideCue = "pips" | "count" | "rail" | "magic" | "score" | "fault" | "comfort" | "jump-off" | "prizes";
export type LooseRideCue = "tip" | "hooves" | "jump" | "land" | "skid" | "knock" | "tape" | "gasp" | "aww";

type CueName = FirstCue | TunedRideCue | LooseRideCue;

/** A sound that comes with its venue. It is handed the instruments, since importing them would split the player's file. */
export type Recipe = (kit: typeof KIT) => Notes;

export type Cue = CueName | Recipe;

export type Surface = "sand" | "grass" | "wood" | "stone" | "snow" | "rubber";

export interface Accent {
  /** For `count`, the number reached, from 1. For `rail`, the new level. For a pony's voice, which pony, from 0. */
  step?: number;
  /** What `hooves`, `land` and `skid` are on. */
  surface?: Surface;
}
