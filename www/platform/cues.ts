// The names of the sounds. The board and the screens ask for them, and platform/sound makes them.

type DieCue = "throw" | "bounce" | "pips" | "tip";
type RideCue = "count" | "hooves" | "jump" | "land" | "skid" | "missing" | "rail" | "knock" | "magic" | "tape";
type ScoreCue = "glint" | "score" | "fault";
type PonyCue = "whinny" | "nicker" | "snort" | "munch" | "snore" | "pat" | "giggle";
type CrowdCue = "gasp" | "cheer" | "aww";
type Tune = "start" | "comfort" | "jump-off" | "prizes";
type PokeCue =
  | "tap"
  | "pop"
  | "boing"
  | "rustle"
  | "splash"
  | "bell"
  | "creak"
  | "squeak"
  | "chirp"
  | "quack"
  | "cluck"
  | "moo"
  | "baa"
  | "bark";

export type Cue = DieCue | RideCue | ScoreCue | PonyCue | CrowdCue | Tune | PokeCue;

export type Surface = "sand" | "grass" | "wood" | "stone";

export interface Accent {
  /** For `count`, the number reached, from 1. For `rail`, the new level. For a pony's voice, which pony, from 0. */
  step?: number;
  /** What `hooves`, `land` and `skid` are on. */
  surface?: Surface;
}
