// Where the board looks. A shot is told in spaces, so that it means the same in any layout.

/** How far beyond the arch a pony lands, in units of the world. */
export const RUN_OUT = 190;

/** Who stands where, while one pony rides from one space to another. */
export interface Lineup {
  spaces: number[];
  pony: number;
  /** Another that keeps its own space, as it may be the one to ride. */
  mate?: number;
  from: number;
  to: number;
}

/** With no pony in play, the first that is farthest on has the track. */
export function lineupOf(spaces: number[], inPlay: number, start?: number, end?: number): Lineup {
  const pony = inPlay < 0 ? spaces.indexOf(Math.max(...spaces)) : inPlay;
  const from = start ?? spaces[pony];
  return { spaces: spaces.map((space, index) => (index === pony ? from : space)), pony, from, to: end ?? from };
}

/** One thing that fills the picture. Its sizes are in units of the world. */
export interface Focus {
  on: number | "dice";
  /** How far beyond that, along the track. */
  ahead?: number;
  width: number;
  up: number;
  down: number;
  /** Where it does not fit, the picture still reaches up this far. */
  top?: number;
}

/** Where the dice fall: by the track at `at`, and clear of a ride that ends at `to`. */
export interface Landing {
  at: number;
  to: number;
  lineup: Lineup;
}

export interface Shot {
  /** `usual` is the whole course too, unless that would make its spaces too small. `near` is closer than `close`. */
  range: "whole" | "usual" | "close" | "near";
  /** The first and last space of what should be seen. */
  from: number;
  to: number;
  dice?: Landing;
  /** Ponies that are near are kept in sight too, if they fit. */
  lineup?: Lineup;
  /** The spaces of ponies that must all be seen, each with as far as a roll can take it. The camera draws back until they are. */
  all?: number[];
  /** The number that they are to ride, once it is known. */
  roll?: number;
  /** With one, nothing else need be seen. */
  focus?: Focus;
  /** Whether to leave room below the pony for the pictures of a choice. */
  choice?: boolean;
  /** What must be seen, where not all of that fits. */
  lead: number | "dice";
}

/** `t` of the way from one shot to another. */
export interface Camera {
  from: Shot;
  to: Shot;
  t: number;
}

export const held = (shot: Shot): Camera => ({ from: shot, to: shot, t: 1 });

/** A look at one place, and at a little of what lies ahead of it. */
export const shotOf = (at: number, range: Shot["range"] = "usual", ahead = 1.5): Shot => ({
  range,
  from: at,
  to: at + ahead,
  lead: at,
});
