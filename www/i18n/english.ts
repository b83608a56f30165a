import type { Face } from "../engine/rules.js";
import { grammar } from "./grammar.js";

const { count, ordinal, all, any, percent, chance, number, when } = grammar("en-GB");
const face = (shown: Face): string => (shown === "horseshoe" ? "the horseshoe" : `a ${shown}`);
const points = (value: number): string => count(value, "point", "points");
const faults = (value: number): string => count(value, "fault", "faults");
const turns = (value: number): string => count(value, "turn", "turns");
const place = (value: number): string => ordinal(value, { one: "st", two: "nd", few: "rd", other: "th" });

/** The words of the first screens. english-more.ts has the rest, which the first roll does not wait for. */
export default {
  code: "en",
  number,
  percent,
  chance,
  when,
  points,
  faults,
  turns,
  place,
  modes: { race: "Derby Days", team: "Team ride", show: "Show jumping", steeple: "Steeple Chase" },
  ponies: ["Conker", "Pebble", "Midnight", "Honey"],
  obstacles: ["the stone wall", "the fence", "the hedge", "the gate", "the water jump"],
  faceName: (shown: Face): string => (shown === "horseshoe" ? "Horseshoe" : `${shown}`),
  hurdle: (index: number): string => `Hurdle ${index}`,
  level: (level: number): string => `Level ${level}`,
  person: (seat: number): string => `Rider ${seat}`,
  untitled: "My course",
  littleCourses: { derby: "Little paddock", steeple: "Village dash" },
  team: "Our team",
  close: "Close",
  back: "Back",
  next: "Next",
  loading: "Saddling up…",
  working: "Working it out…",
  setAside: "What was stored has been kept, and is part of Export everything.",

  menu: {
    games: "Choose a game",
    play: "Play",
    resume: "Back to the game",
    riders: "Riders",
    howTo: "How to play",
    design: "Design a course",
    shelf: "Trophies",
    grownUps: "Grown-ups",
    little: "Little ones",
    printed: "The printed game",
    pat: (name: string): string => `Pat ${name}`,
    readAloud: "Read aloud",
    readingAloud: "I will read the game to you. Tap the big red button to begin.",
    sound: "Sound",
    course: (name: string): string => `Course: ${name}`,
  },

  page: {
    offline: "Ready offline",
    updateReady: "A new version is ready.",
    update: "Update",
    later: "Later",
    /** For the site's owner. */
    trouble: {
      altered: (file: string): string =>
        `The game cannot work offline, because this site changes ${file} as it serves it. If the site is yours, turn off minifying and rewriting for the game’s folder, or upload its files again.`,
      missing: (file: string): string =>
        `The game cannot work offline, because ${file} is missing. If the site is yours, upload all of the game’s files again.`,
      "no-worker": (file: string): string =>
        `The game cannot work offline, because ${file} is missing, redirected or not served as JavaScript. If the site is yours, serve it from the game’s folder as text/javascript.`,
    },
  },

  game: {
    board: "The board",
    menu: "Menu",
    roll: "Roll",
    wait: "Wait",
    go: "Go for it",
    hint: "Hint",
    takeBack: "Take back",
    takenBack: "Taken back.",
    carryOn: "Carry on",
    newGame: "New game",
    lastGame: "Back to the last game",
    asText: "The board in words",
    previousHurdle: "Previous hurdle",
    nextHurdle: "Next hurdle",
    jumpOff: "Jump-off",
    time: (used: number, allowed: number): string => `${used} of ${turns(allowed)}`,
    goal: (score: number): string => `The best so far: ${points(score)}`,
    rolled: (faces: Face[]): string => `Last roll: ${all(faces.map(face))}`,
    hoofprint: (count: number): string => `Count ${count}`,
    over: "Jump",
    readToMe: "Read to me",
    chance: (share: string): string => `Chance to win: ${share}`,
    expected: (score: string): string => `Expected score: ${score}`,
    railNow: (hurdle: number, level: number): string => `Hurdle ${hurdle}, now at level ${level}`,
  },

  ask: {
    opening: (name: string): string => `${name}, roll! The first to get the horseshoe starts.`,
    roll: (name: string): string => `Your turn, ${name}.`,
    rail: (name: string): string => `${name}, tap any hurdle, then a level.`,
    risk: (name: string, clears: Face[]): string => `${name}, wait or go for it? You need ${any(clears.map(face))}.`,
    face: (name: string): string => `${name}, throw your die and tap what came up.`,
    openingFace: (name: string): string =>
      `${name}, throw your die and tap what came up. The first to get the horseshoe starts.`,
    firstFace: (name: string): string => `${name}, throw your dice and tap the first one.`,
    secondFace: "Now tap the other die.",
  },

  /** The one short line that is shown in play. It names only what can be seen. */
  line: {
    theirTurn: (name: string): string => `Here comes ${name}.`,
    hunt: "Who will roll the horseshoe?",
    miss: "No horseshoe yet!",
    found: (name: string): string => `The horseshoe! ${name} starts.`,
    trot: "Off we go!",
    jump: "Up and over!",
    short: (missing: number): string => `${count(missing, "hoofprint", "hoofprints")} missing!`,
    comfort: "Never mind. Good pony!",
    magic: "The magic horseshoe!",
    lost: "No hurdle left to fly over.",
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
    roll: (name: string, faces: Face[]): string => `${name} rolls ${all(faces.map(face))}.`,
    goes: (name: string, shown: Face): string => `${name} goes for it and rolls ${face(shown)}.`,
    start: (name: string): string => `${name} starts!`,
    opening: (name: string, shown: Face): string =>
      `${name} rolls ${face(shown)}. Nobody moves yet: it takes the horseshoe to start.`,
    sharedStart: "The ride can start!",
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
    wins: (names: string[]): string => `${all(names)} ${names.length > 1 ? "share the win" : "wins"}!`,
    teamScore: (team: string, score: number): string => `${team}: ${points(score)}!`,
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

  /** By the error's code. `field` is the value or file at fault, and `detail` is the engine's English message. */
  errors: {
    "bad-setup": (_field: string, detail: string): string => `This game cannot be set up: ${detail}.`,
    "bad-attribute": (_field: string, detail: string): string => `This page has a mistake: ${detail}.`,
    "bad-save": (_field: string, detail: string): string => `This saved game cannot be opened: ${detail}.`,
    "newer-save": (_field: string, _detail: string): string =>
      "This was made by a newer version of the game. Update the game, then try again.",
    "too-large": (_field: string, detail: string): string => `That is too large: ${detail}.`,
    damaged: (field: string): string => `Something that was stored here (${field}) is cut short or damaged.`,
    "not-saved": (): string =>
      "Storage is blocked or full on this device, so the game is not being saved. You can still play.",
    "no-wasm": (): string => "This game needs WebAssembly, which this browser lacks or has turned off.",
    "wasm-blocked": (): string =>
      "This site’s security policy blocks the game. Its owner should add 'wasm-unsafe-eval' to script-src.",
    "load-failed": (field: string): string =>
      `A file of the game failed to load: ${field}. Check the connection and reload. If this is your site, upload all of the game’s files again.`,
    other: (_field: string, detail: string): string => `Something went wrong: ${detail}.`,
  },
};
