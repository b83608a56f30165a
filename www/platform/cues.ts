// The names of the sounds. The board and the screens ask for them, and platform/sound makes them.

import type { KIT } from "./sounds/kit.js";
import type { Notes } from "./sounds/notes.js";

type DieCue = "throw" | "bounce" | "pips" | "tip";
type RideCue = "count" | "hooves" | "jump" | "land" | "skid" | "missing" | "rail" | "knock" | "magic" | "tape";
type ScoreCue = "glint" | "score" | "fault";
type PonyCue = "whinny" | "nicker" | "snort" | "munch" | "snore" | "pat" | "giggle";
type CrowdCue = "gasp" | "cheer" | "aww";
type Tune = "start" | "comfort" | "jump-off" | "prizes";
type PokeCue =
  "tap" | "pop" | "boing" | "rustle" | "splash" | "bell" | "creak" | "squeak" | "chirp" | "quack" | "cluck" | "bark";

export type CueName = DieCue | RideCue | ScoreCue | PonyCue | CrowdCue | Tune | PokeCue;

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
