import gifts from "./english/gifts.js";
import pairs from "./english/pairs.js";
import relay from "./english/relay.js";
import ride from "./english/ride.js";
import stable from "./english/stable.js";
import tour from "./english/tour.js";
import english from "./english.js";
import { grammar } from "./grammar.js";

const { count, all } = grammar("en-GB");
const { points, turns } = english;

/** The words of the screens that load on demand. */
export default {
  gifts,
  pairs,
  relay,
  ride,
  stable,
  tour,
  coats: ["Chestnut, red heart", "Dapple grey, blue star", "Black, yellow moon", "Palomino, purple diamond"],
  fairDice: "Are the dice fair?",
  cancel: "Cancel",
  putBack: (name: string): string => `Put back ${name}`,
  /** Short facts side by side, as in "35 spaces, 8 hurdles". */
  facts: (facts: string[]): string => facts.join(", "),

  /** For a page whose game cannot run. The build copies these to where such a page can show them. */
  start: {
    noScript: "This game needs JavaScript, which is turned off.",
    cannotLoad: (file: string): string =>
      `The file ${file}, or one that it imports, failed to load. Reload the page. If this is your site, check that all of the game’s files are on a web server, and that .js files are served as text/javascript.`,
  },

  inWords: {
    fact: (fact: string): string => `${fact}.`,
    jumpOffTime: (time: string): string => `Jump-off: ${time}`,
    pony: (name: string, space: number, finish: number): string =>
      space === finish ? `${name} is home.` : `${name} is on space ${space} of ${finish}.`,
    hurdle: (index: number, space: number, level: number): string =>
      `Hurdle ${index} stands after space ${space}, at level ${level}. It costs ${level + 1}.`,
    obstacle: (name: string, first: number, last: number): string => `Spaces ${first} and ${last}: ${name}.`,
  },

  results: {
    again: "Play again",
    watch: "Watch again",
    kindWords: ["Well ridden!", "What a brave pony!", "A lovely ride!"],
    winner: "Hooray!",
    firstRound: "First round",
    best: (score: number): string => `Best so far: ${points(score)}`,
    newBest: (score: number): string => `A new best! It was ${score}.`,
    firstScore: "That is the score to beat.",
    alwaysSame:
      "This ride always scores the same. For a score to beat, let the rails move, and start them at 1 or add a pony.",
  },

  /** Those that only files and links can cause. */
  errors: {
    "bad-file": (field: string, detail: string): string => `${field} cannot be read: ${detail}.`,
    "cut-file": (field: string): string =>
      `${field} is empty or cut short, or an edit has broken it. Export it again, or ask for it to be sent again.`,
    "other-file": (field: string): string => `${field} is neither a saved game nor an export of Derby Days.`,
    "large-file": (field: string, detail: string): string => `${field} is too large: it has more than ${detail} MB.`,
    "party-full": (): string =>
      "This game has grown too long to send to other devices. Stop playing together to finish it here.",
    "no-room": (): string =>
      "There is no room for all of it in this device’s storage, or storage is blocked. Nothing was added or changed.",
    interrupted: (): string => "Another tab got in the way, so nothing was added or changed. Try again.",
    "not-exported": (field: string): string =>
      `${field} could not be saved. Try again, or open the game in the browser.`,
    "cut-link": (): string => "This link is cut short. Ask for it to be sent again.",
    "bad-link": (): string => "This link has been altered, or is no Derby Days link.",
  },

  riders: {
    pages: { who: "Who", course: "Course", rules: "Rules", team: "Team" },
    moreCourses: "More courses",
    name: (seat: number): string => `Name of rider ${seat}`,
    who: (seat: number): string => `Who is rider ${seat}?`,
    pony: (seat: number): string => `Pony of rider ${seat}`,
    countAlong: "Count along",
    countsAlong: (seat: number): string => `Count along, rider ${seat}`,
    remove: (seat: number): string => `Remove rider ${seat}`,
    add: "Add a rider",
    kinds: { person: "Person", novice: "Novice computer", champion: "Champion computer" },
    rails: "Rails start at",
    ownRails: "As designed",
    reset: "Rails move after a jump",
    onePony: "We take turns on one pony",
    alwaysSame: (score: number): string =>
      `One pony alone always scores ${score} here, as no rail ahead of it can change. Start the rails at 1, or add a pony, for a score to beat.`,
    railsStay: (score: number): string =>
      `With rails that never move, this ride always scores ${score}. Let them move for a score to beat.`,
    teamName: "Team name",
    banner: "Banner",
    banners: { horseshoe: "Horseshoe", star: "Star" },
    tiebreak: "Equal faults",
    tiebreaks: { "jump-off": "Jump-off", time: "Fewest turns" },
    dice: "Dice",
    diceCounts: ["One die", "Two dice, for a quick game"],
    course: "Course",
    classic: "Classic",
  },

  device: {
    title: "This device",
    keepOnIpad: "Keep it on this device",
    ipadSteps: [
      "Safari clears the games of a site that is not visited for a week. To keep them, tap Share, then Add to Home Screen.",
      "Open the new icon once while you are online, until Grown-ups says Ready offline.",
      "The installed app has its own shelf. Bring your games over with Export everything, under Grown-ups, and import that file there.",
    ],
    install: "Install",
    fullScreen: "Full screen",
  },

  settings: {
    title: "Settings",
    share: "Share the chosen course",
    language: "Language",
    speed: "Pace",
    speeds: { normal: "Normal", fast: "Fast", instant: "Instant" },
    realDie: "We throw a real die",
    odds: "Show the chances to win",
    about:
      "An unofficial version of two printed games, with its own art. It has no adverts and no trackers, and your games stay on this device.",
  },

  shelf: {
    rosettes: "Rosettes",
    rosetteCount: (won: number): string => count(won, "rosette", "rosettes"),
    teamBests: "Best team scores",
    ponies: (ponies: number): string => count(ponies, "pony", "ponies"),
    games: "Games",
    saved: "Saved games",
    empty: "Finish a game, and its rosette will be here.",
    limit: (games: number): string =>
      `If storage fills up, old replays make way, but never the last ${games}. Rosettes, best scores and unfinished games always stay.`,
    railsAt: (levels: number[]): string => `rails at ${levels.join("–")}`,
    railsStay: "rails fixed",
    hurdlesAt: (spaces: number[]): string => `hurdles after ${all(spaces.map(String))}`,
    shared: "Shared with you",
    delete: "Delete this game",
    deleted: "The game has been deleted. Any rosette from it stays.",
    notDeleted: "The game could not be deleted, as storage is blocked on this device.",
    recentlyDeleted: "Recently deleted",
    undelete: "Put back",
    putBack: "The game is back on the shelf.",
    putBackForNow: "The game is back, but only until you leave this page: it cannot be saved here.",
    unfinished: "Not finished",
    more: "Show more",
    exportOne: "Export",
    exportAll: "Export everything",
    import: "Import a file",
    drop: "You can also drop a file here.",
  },

  importing: {
    working: "Importing…",
    added: (games: number, courses: number): string =>
      `Added ${count(games, "game", "games")} and ${count(courses, "course", "courses")}.`,
    updated: (games: number): string => `Brought ${count(games, "game", "games")} up to date.`,
    results: (games: number): string => `Added the results of ${count(games, "older game", "older games")}.`,
    known: (games: number, courses: number): string =>
      `Left out, as already here: ${count(games, "game", "games")} and ${count(courses, "course", "courses")}.`,
    draft: {
      designer: "The design in progress is in the designer.",
      courses: "The design in progress is under Courses, in the designer.",
    },
    settingsTaken: "Names and settings from the file were added.",
    settingsLeft: "Where you had chosen other riders or settings, yours were kept.",
    takeSettings: "Use the file’s instead",
    settingsReplaced: "The file’s riders and settings are now in use.",
    forNow: "Nothing is saved here, so this lasts only until you leave the page.",
  },

  tally: {
    thisGame: "This game",
    allGames: "All games",
    face: "Face",
    expected: "By chance",
    ordinary: "The ordinary die",
    horseshoe: "The horseshoe die",
    note: "Each face has one chance in six. The counts are seldom even in one game, and their shares grow closer over many. Real dice are not counted.",
  },

  replay: {
    play: "Play",
    pause: "Pause",
    previous: "Step back",
    next: "Step on",
    slider: "Moment of the game",
    moment: (step: number, steps: number): string => `Step ${step} of ${steps}`,
    story: "The story of the game",
    graph: "Each rider’s chance to win, step by step",
    teamGraph: "The team’s expected score, step by step",
    turningPoint: "The turning point",
    swing: (name: string, from: string, to: string): string => `${name}’s chance to win went from ${from} to ${to}.`,
    scoreSwing: (name: string, from: string, to: string): string =>
      `${name}: the expected score went from ${from} to ${to}.`,
    choices: "The choices",
    noChoices: "Nobody had a choice to make: the dice decided it all.",
    nothingMattered: "No roll and no choice changed the outlook in this game.",
    allLuck: "The dice decided this game: the choices made next to no difference.",
    allChoices: "The choices decided this game: the dice made next to no difference.",
    chose: (name: string, choice: string): string => `${name}: ${choice}`,
    wasBest: "That was the champion’s pick too.",
    better: (best: string): string => `The champion’s pick: ${best}. This was even better.`,
    asGood: (best: string): string => `The champion’s pick: ${best}. This was about as good.`,
    cost: (best: string, cost: string): string =>
      `The champion’s pick: ${best}, which adds ${cost} to the chance to win.`,
    scoreCost: (best: string, cost: string): string =>
      `The champion’s pick: ${best}, which adds ${cost} to the expected score.`,
    railChoice: (hurdle: number, level: number): string => `hurdle ${hurdle} at level ${level}`,
    luck: (share: string): string =>
      `The dice caused ${share} of all the ups and downs in this game, and the choices the rest.`,
    sampled: (margin: string): string => `These figures are estimates, good to about ${margin} either way.`,
    show: "Show me",
  },

  designer: {
    name: "Name of the course",
    switchTo: (game: string): string => `Make it a course for ${game}`,
    undo: "Undo",
    surprise: "Surprise me",
    shelf: "Courses",
    shorter: "Shorter",
    longer: "Longer",
    length: "Length of the track",
    spaces: (spaces: number): string => count(spaces, "space", "spaces"),
    hurdles: (hurdles: number): string => count(hurdles, "hurdle", "hurdles"),
    add: "Add a hurdle",
    remove: "Remove this hurdle",
    earlier: "Move it back",
    later: "Move it on",
    keys: "Drag a hurdle, or tap the track to add one.",
    keyboard: "On a hurdle, the arrow keys move it, 1 to 4 set its rail, and Delete removes it.",
    ride: "Ride it",
    keep: "Keep",
    kept: "It is on your shelf.",
    updated: "It has been updated on your shelf.",
    keptForNow: "Nothing can be saved here, so it lasts only until you leave this page. Share gives a link to it.",
    keepCopy: "Keep this design as a new course",
    notKept: "Not kept yet",
    removed: "Removed or replaced",
    findAgain: "You can find it again under Design a course, Courses.",
    grownUps: "For grown-ups",
    print: "Print",
    summary: (usual: number, minutes: number, first: string): string =>
      `Two riders take about ${turns(usual)} each, or ${count(minutes, "minute", "minutes")}. The first wins ${first} of games.`,
    ours: "Our courses",
    yours: "Your courses",
    none: "The courses that you keep will be here.",
    discard: (name: string): string => `Remove ${name}`,
    presets: {
      doubles: "Double trouble",
      puissance: "Sky high",
      marathon: "The long ride",
      national: "Grand gallop",
    },
    paste: "Paste a link",
    open: "Open",
    replace: "A game is in progress. Put it on the shelf and start this one?",
  },

  share: {
    title: "Share",
    link: "Link",
    code: "QR code of the link",
    tooLong: "This game is too long for a QR code. The link still works.",
    send: "Send",
    copy: "Copy the link",
    copied: "Copied.",
    copyByHand: "The link is selected: copy it from the box.",
    names: "Include the riders’ names",
    onlyHere:
      "This address works only on this computer. To share with another, put the game on a site or on your home network.",
    embed: "To put this course on your own site, copy the game’s files there and paste this:",
    /** Inside the element, where it is seen until the script runs. */
    fallback: "Derby Days is loading. It needs JavaScript, and a page that comes from a web server.",
  },

  print: {
    die: "Cut out the counters and the die. Fold the die, and glue its tabs.",
    derby:
      "Roll in turn: the first to get the horseshoe starts, and rolls again. Each step costs 1 point, and a jump costs the rail’s level plus 1. A pony stops at a hurdle that it cannot pay for, and points left over are lost. The horseshoe leaps the next hurdle; with none left, the turn is lost. After a jump, pencil in the die’s underside as the rail’s new level; if that is the horseshoe, set any one rail. The first pony home wins.",
    steeple:
      "Agree who starts, and take turns. Move as many spaces as you roll. A horse that would land on an obstacle stays where it was. The first to reach or pass the last space wins.",
  },

  howTo: {
    rules: "The full rules",
    ruling: "Our ruling",
    rulingNote: "A line marked as our ruling settles something that the printed rules leave open.",
    again: "Show it again",
    steps: {
      move: "Roll the die. Each step costs one point.",
      jump: "A jump costs the rail’s number plus one. Then the rail moves to the number under the die.",
      blocked: "Too few points? Your pony stops at the hurdle.",
      leap: "The horseshoe flies you over the next hurdle.",
      home: "The first pony home wins!",
      score: "You all ride for one team. Each jump scores its rail’s number.",
      teamHome: "When every pony is home, see if you beat your best score.",
      cost: "A jump costs the rail’s number plus one.",
      go: "Too few points? Wait, or go for it and roll again. Roll more than you lack, and you are over.",
      knock: "Roll too low, and the rail falls: 4 faults. A slow ride costs faults too.",
      fewest: "When all are home, the fewest faults win.",
      gallop: "Roll, and gallop that many spaces, over anything in the way.",
      refuse: "If you would land on an obstacle, your horse refuses and goes back.",
    },
    // A line that starts with * is our ruling.
    text: {
      ride: [
        "The die has 1, 2, 3, 4, a horseshoe and 6. Riders roll in turn until one rolls the horseshoe. That rider starts, and rolls again.",
        "*If nobody rolls it, go round again.",
        "A number is that many points. A step costs 1, and a step over a hurdle costs the rail’s level plus 1. One roll can clear several hurdles. The pony stops at a hurdle that it cannot pay for, and points left over are lost.",
        "*A pony always moves as far as it can.",
        "With no hurdle left, the horseshoe loses the turn.",
        "*Otherwise it takes the pony to the next hurdle and over it, at any level.",
        "Ponies may share a space, and the finish needs no exact roll.",
        "*The classic course, with 35 spaces and eight hurdles, is our reconstruction of the printed board.",
      ],
      rails: [
        "Rails start at level 3. After a move, every rail that was jumped goes to the number on the die’s underside: 4 under a 3, 3 under a 4, 2 under the horseshoe and 1 under a 6.",
        "The horseshoe is under the 2. After a 2 that jumps a hurdle, that rail stays at 1, and the rider sets any one rail to any level.",
        "*You may leave a rail as it is. A move that ends the game resets its rails, but gives no choice.",
        "For a simpler game, start all rails at 1 or at 2, or never move them, or both.",
        "*If rails never move, a 2 gives no choice.",
      ],
      race: ["The first pony to reach the finish wins."],
      team: [
        "Everyone rides for one team, like a country at the Olympic Games. Each jump, the horseshoe’s too, scores the level that the rail had.",
        "Ponies that are home are skipped. When all are home, everybody wins. Several people may take turns on one pony.",
      ],
      show: [
        "*This whole game is ours, after the real sport. Rails never move, and a fallen rail is put back at once.",
        "A pony at a hurdle with some points left, but too few, is short by the difference. Its rider waits, or goes for it and rolls again. The horseshoe, or a number above the shortfall, clears the rail; anything else costs 4 faults. Either way the pony lands just beyond, and the turn ends.",
        "The time allowed is a quarter of the spaces and rail levels together, rounded up, plus one: 16 turns on the classic course. Each turn after that costs 1 fault.",
        "When all are home, the fewest faults win. A tie goes to a jump-off or, if you prefer, to the fewest turns.",
        "In a jump-off the tied riders start afresh, past the first half of the hurdles, and the other rails go up one level, to 4 at most. The fewest faults win, then the fewest turns. Riders still level share the win.",
      ],
      steeple: [
        "Roll one die, or two for a quick game, and move that many spaces. Horses may share a space.",
        "Each of the five obstacles covers two spaces. A horse that would land on one stays where it was, and loses that turn.",
        "The first horse to reach or pass 100 wins.",
        "*The obstacles’ spaces count among the 100. They start at 25, 35, 55, 75 and 92, as on a French board of about 1860. The hedge, the gate and the water jump are our names.",
      ],
    },
  },
};
