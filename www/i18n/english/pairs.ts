import type { Face } from "../../engine/rules.js";
import english from "../english.js";
import { grammar } from "../grammar.js";

const { count, all } = grammar("en-GB");
const { face } = english;
const spaces = (value: number): string => count(value, "space", "spaces");

/** In each of these a `pony` is the number that it wears: 1 or 2. */
export default {
  pony: (name: string, pony: number): string => `${name}’s pony ${pony}`,
  choice: (pony: number): string => `pony ${pony}`,
  ask: (name: string, shown: Face): string => `${name}, which pony rides ${face(shown)}?`,
  line: "Which pony? Tap one!",

  /** What a pony would do with the roll. */
  option: {
    moves: (pony: number, from: number, to: number): string => `Pony ${pony}, from space ${from} to ${to}.`,
    home: (pony: number, from: number): string => `Pony ${pony}, from space ${from} to the finish.`,
    jumps: (hurdles: number[]): string =>
      `It jumps ${hurdles.length > 1 ? "hurdles" : "hurdle"} ${all(hurdles.map(String))}.`,
    rail: (hurdle: number, was: number, level: number): string => `Rail ${hurdle} goes from ${was} to ${level}.`,
    free: "You then set any one rail.",
    loses: (lost: number): string => `It loses ${count(lost, "point", "points")} at the next hurdle.`,
  },

  tell: {
    rides: (name: string, pony: number): string => `${name} rides pony ${pony}.`,
    stuck: "That moves neither pony, so the turn is lost.",
    home: (name: string, pony: number): string => `${name}’s pony ${pony} is home!`,
  },

  hints: {
    free: (pony: number): string => `Pony ${pony} jumps, so you may set any rail.`,
    lowers: (pony: number): string => `Pony ${pony} lowers a rail for your other pony.`,
    raises: (pony: number): string => `Pony ${pony} raises a rail in front of your rival.`,
    sparesOwn: (pony: number): string => `Pony ${pony}: the other would raise a rail in your own way.`,
    deniesRival: (pony: number): string => `Pony ${pony}: the other would lower a rail for your rival.`,
    higher: (pony: number): string => `Pony ${pony} gets over the higher rail.`,
    jumps: (pony: number): string => `Pony ${pony} gets over a hurdle, and the other would not.`,
    thrifty: (pony: number): string => `Pony ${pony} wastes less of this roll.`,
    farther: (pony: number, gain: number): string => `Pony ${pony} goes farther: ${spaces(gain)}.`,
    ready: (pony: number): string => `Pony ${pony} gets right up to a hurdle, ready to jump.`,
    subtle: (pony: number): string => `Pony ${pony} leaves you better placed for the rolls to come.`,
  },

  story: {
    costliest: "The choices that cost most",
    tryAgain: "Try it again",
    practice: "A practice game: it earns no rosette.",
  },

  steps: {
    twoPonies: "You have two ponies, and a roll moves one of them. You choose which.",
    helpPartner: "Each jump sets that rail for your other pony. After a 6 it is low.",
    hinderRival: "It sets it for your rival’s ponies too. After a 3 it is high.",
    bothHome: "The first rider with both ponies home wins!",
  },

  rules: [
    "*This whole game is ours, for the board and the four ponies in the box. Two riders have two ponies each. The first rider with both ponies home wins.",
    "One roll moves one pony. If it would move either of yours, and they stand on different spaces, you choose. There is no passing.",
    "If it would move only one, or they stand on the same space, a pony moves at once. If it would move neither, the turn is lost.",
    "A 2 that jumps gives the free choice of a rail even when it brings your first pony home.",
    "Look before you jump: the rail that you leave behind is the one that your other pony meets, and your rival’s too.",
  ],
};
