import type { Face } from "../../engine/rules.js";
import english from "../english.js";
import { grammar } from "../grammar.js";

const { count, all, any } = grammar("en-GB");
const { face, faults } = english;

/** What is said in play once the opening rolls are over. */
export default {
  controls: {
    hint: "Hint",
    lastGame: "Back to the last game",
    hoofprint: (count: number): string => `Count ${count}`,
    over: "Jump",
    railNow: (hurdle: number, level: number): string => `Hurdle ${hurdle}, now at level ${level}`,
  },

  ask: {
    rail: (name: string): string => `${name}, tap any hurdle, then a level.`,
    risk: (name: string, clears: Face[]): string => `${name}, wait or go for it? You need ${any(clears.map(face))}.`,
    face: (name: string): string => `${name}, throw your die and tap what came up.`,
    openingFace: (name: string): string =>
      `${name}, throw your die and tap what came up. The first to get the horseshoe starts.`,
    firstFace: (name: string): string => `${name}, throw your dice and tap the first one.`,
    secondFace: "Now tap the other die.",
  },

  line: {
    trot: "Off we go!",
    jump: "Up and over!",
    short: (missing: number): string => `${count(missing, "hoofprint", "hoofprints")} missing!`,
    comfort: "Never mind. Good pony!",
    magic: "The magic horseshoe!",
    lost: "No hurdle left to fly over.",
    stuck: "Too high for this roll!",
    under: "What is under the die?",
    rail: "Move any rail up or down!",
    moved: "The rail moves!",
    risk: "Wait, or go for it?",
    wait: "Next time!",
    clear: "Clear!",
    knock: "Oops! The rail fell.",
    late: "The sand has run out!",
    jumpOff: "A tie! Ride again.",
    noRoom: "No room to land!",
    home: (name: string): string => `${name} is home!`,
    count: "Tap the hoofprint!",
    swipe: "Now jump!",
    face: "Tap what you threw.",
  },

  tell: {
    goes: (name: string, shown: Face): string => `${name} goes for it and rolls ${face(shown)}.`,
    moves: (space: number): string => `On to space ${space}.`,
    jumps: (hurdles: number[], space: number): string =>
      `Over ${hurdles.length > 1 ? "hurdles" : "hurdle"} ${all(hurdles.map(String))}, to space ${space}!`,
    blocked: (hurdle: number, needs: number, has: number): string =>
      `Hurdle ${hurdle} needs ${needs}, and only ${has} ${has > 1 ? "are" : "is"} left.`,
    lostTurn: "There is no hurdle left to leap, so the turn is lost.",
    score: (scored: number, total: number): string => `The team scores ${scored} and has ${total}.`,
    reset: (rails: number, level: number): string => `${rails > 1 ? "The rails go" : "The rail goes"} to ${level}.`,
    freeChoice: "The horseshoe is underneath: a free choice!",
    setRail: (name: string, hurdle: number, level: number): string =>
      `${name} sets hurdle ${hurdle} to level ${level}.`,
    wait: (name: string): string => `${name} waits.`,
    cleared: "Clear!",
    knockdown: (given: number): string => `The rail falls: ${faults(given)}.`,
    late: (given: number): string => `Over the time allowed: ${faults(given)}.`,
    jumpOff: (names: string[]): string => `${all(names)} are level, and ride a jump-off!`,
    refuse: (obstacle: string, space: number): string =>
      `That would land on ${obstacle}, so the horse stays on ${space}.`,
    home: (name: string): string => `${name} is home!`,
  },

  firstTime: {
    blocked: "A jump costs the rail’s number plus one. With less, the pony has to stop.",
    reset: "After a jump, the rail moves to the number under the die.",
    leap: "The horseshoe flies you over the next hurdle, however high it is.",
    refuse: "A horse may jump an obstacle, but never land on it.",
  },

  hints: {
    lower: (level: number): string => `Put this rail down to ${level}. That makes your own ride easier.`,
    raise: (level: number): string => `Put this rail up to ${level}. That makes it harder for the others.`,
    score: (level: number): string => `Put this rail up to ${level}. A higher jump wins more points.`,
    subtle: (level: number): string => `Put this rail at ${level}. It helps a little with the rolls to come.`,
    keep: (level: number): string => `Leave this rail at ${level}. No change would help you.`,
    go: (faces: number): string => `Go for it! ${faces} of the 6 faces get you over, and waiting uses up time.`,
    wait: (faces: number): string =>
      `Wait. ${6 - faces} of the 6 faces would knock the rail down, and you can try next turn.`,
  },
};
