import type { Face } from "../engine/rules.js";
import { grammar } from "./grammar.js";

const { count, ordinal, all, percent, chance, number, when } = grammar("en-GB");
const face = (shown: Face): string => (shown === "horseshoe" ? "the horseshoe" : `a ${shown}`);
const points = (value: number): string => count(value, "point", "points");
const faults = (value: number): string => count(value, "fault", "faults");
const turns = (value: number): string => count(value, "turn", "turns");
const place = (value: number): string => ordinal(value, { one: "st", two: "nd", few: "rd", other: "th" });

/** The words of the first screens. english-more.ts has the rest, which the first roll does not wait for. */
export default {
  code: "en",
  number,
  face,
  percent,
  chance,
  when,
  points,
  faults,
  turns,
  place,
  modes: { race: "Derby Days", team: "Team ride", show: "Show jumping", steeple: "Steeple Chase", pairs: "Pairs" },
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
    stable: "Stable",
    tour: "Tour",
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
    takeBack: "Take back",
    takenBack: "Taken back.",
    carryOn: "Carry on",
    newGame: "New game",
    asText: "The board in words",
    previousHurdle: "Previous hurdle",
    nextHurdle: "Next hurdle",
    jumpOff: "Jump-off",
    time: (used: number, allowed: number): string => `${used} of ${turns(allowed)}`,
    goal: (score: number): string => `The best so far: ${points(score)}`,
    rolled: (faces: Face[]): string => `Last roll: ${all(faces.map(face))}`,
    readToMe: "Read to me",
    chance: (share: string): string => `Chance to win: ${share}`,
    expected: (score: string): string => `Expected score: ${score}`,
  },

  ask: {
    opening: (name: string): string => `${name}, roll! The first to get the horseshoe starts.`,
    roll: (name: string): string => `Your turn, ${name}.`,
  },

  /** The one short line that is shown in play. It names only what can be seen. */
  line: {
    theirTurn: (name: string): string => `Here comes ${name}.`,
    hunt: "Who will roll the horseshoe?",
    miss: "No horseshoe yet!",
    found: (name: string): string => `The horseshoe! ${name} starts.`,
  },

  tell: {
    roll: (name: string, faces: Face[]): string => `${name} rolls ${all(faces.map(face))}.`,
    start: (name: string): string => `${name} starts!`,
    opening: (name: string, shown: Face): string =>
      `${name} rolls ${face(shown)}. Nobody moves yet: it takes the horseshoe to start.`,
    sharedStart: "The ride can start!",
    wins: (names: string[]): string => `${all(names)} ${names.length > 1 ? "share the win" : "wins"}!`,
    teamScore: (team: string, score: number): string => `${team}: ${points(score)}!`,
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
