import { poniesOf, ponyInPlay } from "../engine/ponies.js";
import type { Course, Face, State } from "../engine/rules.js";
import { MOODS, type Mood } from "./art/acts/resting.js";
import type { Look } from "./art/look.js";
import type { Pose } from "./art/pony-rig.js";
import type { FlyerKind } from "./art/signs.js";
import { type Camera, type Focus, held, type Landing, type Lineup, lineupOf, type Shot, shotOf } from "./camera.js";
import type { Venue } from "./venues/venue.js";

/** What the board needs to know of a game. */
export interface Table {
  course: Course;
  venue: Venue;
  /** One a pony, in the order of the state's positions. */
  looks: Look[];
  /** Whether a seat has two of them. */
  paired?: boolean;
  /** The six faces. The first is opposite the last, and so on inwards. */
  die: Face[];
  /** How many are thrown at once. */
  dice: number;
  /** How many spaces a hurdle covers. With 0, it is a rail between two spaces. */
  obstacleSpaces: number;
  /** Whether the spaces have numbers, for counting along. Among obstacles they always do. */
  numbered?: boolean;
  /** The score that a team has to beat. */
  best?: number;
}

export interface PonyView {
  /** In spaces, so that it means the same in any layout. */
  at: number;
  lift: number;
  /** How much larger it looks for flying high. */
  nearness?: number;
  pose: Pose;
  /** While the pose is that of a mood, and can be kept as a bitmap. */
  mood?: Mood;
  opacity: number;
  /** Trots back the way that it came. */
  turned?: boolean;
  /** The count of strides, while dust rises. */
  stride?: number;
  /** Each of these runs from 0 to 1 while it shows. */
  glint?: number;
  hearts?: number;
}

/** The dice on the grass. Each number runs from 0 to 1. */
export interface Throw extends Landing {
  faces: Face[];
  thrown: number;
  /** At 1, they have been picked up again. */
  gone: number;
}

/** One point of a roll, where it is spent. */
export interface Print {
  /** A space, or with a `level` the place of a hurdle. */
  at: number;
  level?: number;
  /** A point that the roll lacked, or one that ends on an obstacle. */
  kind: "rolled" | "missing" | "barred";
}

export interface Trail {
  prints: Print[];
  /** From 0 to 1, as the pips fly from the dice. */
  dealt: number;
  /** How many have been counted, and how many of the missing ones show. Each grows smoothly. */
  counted: number;
  missed: number;
  /** Whether a child counts them by tapping. */
  tapped?: boolean;
  /** From 0 to 1, as the missing ones throb. */
  ached?: number;
  /** Where a pony that has no room to land goes back to, and how much of the way there shows, from 0 to 1. */
  back?: { to: number; t: number };
}

/** The points that a jump has earned a team, on their way to its cup. */
export interface Scoring {
  hurdle: number;
  points: number;
  total: number;
  t: number;
}

/** The die's underside, as a ladybird on her way to the rails. Each number but a hurdle runs from 0 to 1. */
export interface Underside {
  face: Face;
  /** The pony's stamp spreads over the grass. The die tips up, and then its underside shines. */
  shaken: number;
  tipped: number;
  shining: number;
  /** The hurdles between which it flies. Without `from`, it flies from the die. */
  from?: number;
  to?: number;
  flown: number;
  /** How far its pips have got in stacking up under the rail. */
  counted: number;
  gone: number;
}

/** The rails, while one of them may be moved. */
export interface Loose {
  /** From 0 to 1, as they grow wings. */
  winged: number;
  /** The hurdle that is shown large, and the level that its rail had. The horseshoe has `flown` to it, perhaps `from` another. */
  inHand?: { hurdle: number; was: number; from?: number; flown: number };
}

/** The throws that would take the pony in play over its next hurdle, or let it start. */
interface Wish {
  hurdle?: number;
  throws: Face[][];
}

/** Where a pony would get to with the roll, and what it would do to the rails. */
export interface Prospect {
  pony: number;
  /** Which of its rider's ponies it is, from 0. */
  number: number;
  from: number;
  to: number;
  prints: Print[];
  rails: { hurdle: number; level: number }[];
  /** Whether it would earn the free choice. */
  free: boolean;
}

/** What is going on, for the line of words. */
export type Moment =
  | "hunt"
  | "miss"
  | "found"
  | "trot"
  | "jump"
  | "short"
  | "comfort"
  | "magic"
  | "lost"
  | "stuck"
  | "under"
  | "moved"
  | "wait"
  | "clear"
  | "knock"
  | "late"
  | "jumpOff"
  | "noRoom"
  | "home";

/** A part of the track, by its first and last space. */
export type Stretch = Pick<Lineup, "from" | "to">;

/** All that one frame shows. It is made afresh for each frame, from a state and the time. Each `t` runs from 0 to 1. */
export interface Scene {
  ponies: PonyView[];
  /** A sliding rail is between two levels. */
  rails: number[];
  /** The seat that is playing, or -1. */
  rider: number;
  /** The pony that is playing, or -1. */
  pony: number;
  /** The spaces that it rides over, as other ponies get out of its way, and those that it had before. */
  way?: Stretch & { was: Stretch; t: number };
  /** While the turn passes to another pony. `reach` is where its ride will end, if that is known. */
  handover?: { to: number; mate?: number; reach?: number; t: number };
  /** The other pony that the roll may move, while its rider chooses. */
  mate?: number;
  prospects?: Prospect[];
  /** The one of them that shows its way, while the other stands back. */
  rehearsal?: { pony: number; t: number };
  /** Whether to point at the pony in play. */
  waiting: boolean;
  faults: number[];
  score: number;
  camera: Camera;
  moment?: Moment;
  dice?: Throw;
  trail?: Trail;
  wish?: Wish;
  /** The starting gate, which only the horseshoe opens. */
  gate?: { rattle: number; open: number };
  /** A horseshoe that leaves the die. */
  token?: { to: "gate" | "pony"; t: number };
  underside?: Underside;
  loose?: Loose;
  rainbow?: { from: number; to: number; t: number };
  /** The faces that take a pony which goes for it clear over, and the one that it has thrown. */
  stakes?: { clears: Face[]; thrown?: Face };
  fallen?: { hurdle: number; t: number };
  /** A hurdle that is picked, or that is in the way. */
  marked?: number;
  scoring?: Scoring;
  /** In a ride that ends at home, the tape is at 0 until it snaps. */
  tape?: number;
  /** How far the pony in play has run on beyond the arch, in units of the world. */
  past?: number;
  triumph?: number;
  flyer?: { kind: FlyerKind; to: number; t: number };
  confetti?: number;
}

export const inMood = (at: number, mood: Mood): PonyView => ({ at, lift: 0, pose: MOODS[mood], mood, opacity: 1 });

/** Who is in play in a state, and whom they wait beside. */
export function restingLineup(state: State): Lineup {
  const { phase, positions, rider } = state;
  const pony = phase === "over" || rider < 0 ? -1 : ponyInPlay(state);
  const mate = phase === "pony" ? poniesOf(state, rider).find((other) => other !== pony) : undefined;
  return { ...lineupOf(positions, pony), mate };
}

/** A roll that is still to be ridden lies on the grass. */
export function lyingDie(state: State): Throw | undefined {
  if (!state.face) return undefined;
  const lineup = restingLineup(state);
  return { at: lineup.from, to: lineup.from + 2, lineup, faces: [state.face], thrown: 1, gone: 0 };
}

/** The queue, the first rider and the gate. */
const START_LINE: Focus = { on: 0, ahead: 18, width: 560, up: 265, down: 190 };

/** Where the camera rests in a state. */
export function restingShot(state: State, closeUps: boolean): Shot {
  const { phase, positions } = state;
  const own = poniesOf(state, phase === "over" ? state.winners[0] : state.rider);
  const at = positions[phase === "over" ? own[0] : ponyInPlay(state)] ?? 0;
  if (phase === "rail") return shotOf(at, "whole");
  const range = closeUps && phase !== "roll" ? "close" : "usual";
  const lineup = restingLineup(state);
  const riding = phase === "roll" || phase === "pony";
  if (riding && own.length > 1) {
    // Until the die is thrown, the ponies matter more than where they might get to.
    const roll = state.face ? Number(state.face) || undefined : 1;
    return { ...shotOf(at, range), dice: lyingDie(state), lineup, roll, all: own.map((each) => positions[each]) };
  }
  if (phase === "risk") return { ...shotOf(at, range, 1), choice: true };
  return phase === "opening"
    ? { ...shotOf(at, range), from: -0.8, lineup, focus: closeUps ? START_LINE : undefined }
    : { ...shotOf(at, range, phase === "over" ? 0 : 2), lineup };
}

export function stillScene(state: State, closeUps = false): Scene {
  const playing = state.phase !== "over";
  const { pony, mate } = restingLineup(state);
  const moodOf = (seat: number): Mood =>
    state.winners.includes(seat) ? "proud" : playing && seat === state.rider ? "eager" : "calm";
  return {
    ponies: state.turns.flatMap((_, seat) =>
      poniesOf(state, seat).map((own) => inMood(state.positions[own], moodOf(seat))),
    ),
    rails: state.rails ?? [],
    rider: playing ? state.rider : -1,
    pony: playing && state.rider >= 0 ? pony : -1,
    mate,
    dice: lyingDie(state),
    waiting: playing,
    faults: state.faults ?? [],
    score: state.score ?? 0,
    camera: held(restingShot(state, closeUps)),
    loose: state.phase === "rail" ? { winged: 1 } : undefined,
    gate: state.phase === "opening" ? { rattle: 0, open: 0 } : undefined,
  };
}
