// The timelines of real games, as the board would make them.

import { findMoment, Game, MODES } from "./games.mjs";
import { importSource } from "./source.mjs";

export const board = await importSource(
  "timelines",
  ...[
    "motion/script",
    "motion/opening",
    "motion/playback",
    "motion/rehearsal",
    "camera",
    "timeline",
    "scene",
    "view",
    "maths",
  ].map((name) => `board/${name}`),
  "modes/choices/prospects",
  ...["layout/stance", "layout/track", "layout/places", "layout/cards", "venues/all"].map((name) => `board/${name}`),
);

export function tableOf({ mode, course, rails, dice = 1 }) {
  return {
    course,
    dice,
    paired: mode === "pairs",
    obstacleSpaces: rails ? 0 : 2,
    venue: board.VENUES[rails ? "showground" : "countryside"],
  };
}

/** Each box, with the room that its controls take above and below. */
export const BOXES = [
  [1180, 820, 70, 125],
  [820, 1180, 70, 125],
  [1920, 1080, 90, 150],
  [390, 844, 58, 122],
  [360, 640, 58, 122],
  [844, 390, 58, 56],
  [480, 360, 58, 56],
  [320, 240, 52, 52],
];

export function viewIn([width, height, above, below], setup) {
  const field = { x: 10, y: above, width: width - 20, height: height - above - below };
  return new board.View(tableOf(setup), { x: 0, y: 0, width, height }, field, "auto");
}

export function perform(game, action, options = {}) {
  const { setup } = JSON.parse(game.save());
  const [before, events, after] = [game.state(), game.act(action), game.state()];
  const timelineOf = before.phase === "opening" ? board.openingTimeline : board.rideTimeline;
  const timeline = timelineOf({
    table: tableOf(setup),
    before,
    events,
    after,
    calm: false,
    closeUps: true,
    ...options,
  });
  return { timeline, before, events, after, sceneAt: (share) => timeline.sceneAt(share * timeline.length) };
}

export function* actionsOf(setup, options) {
  const game = new Game(setup);
  while (game.state().phase !== "over") yield perform(game, game.advice("novice"), options);
}

const ridersOf = (mode) => Array(Math.min(3, board.modeFacts(mode).maxRiders)).fill({});

export function eachAction(options, check) {
  for (const mode of MODES)
    for (const seed of "abcdef")
      for (const shown of actionsOf({ mode, seed, riders: ridersOf(mode) }, options)) check(shown);
}

export function moment(mode, wanted, options) {
  const { save, action } = findMoment({ mode, riders: ridersOf(mode) }, (_, events) => events.some(wanted));
  return perform(Game.load(save), action, options);
}

/** The scenes of a timeline, `ms` apart. */
export const scenesOf = (timeline, ms = 40) =>
  Array.from({ length: Math.ceil(timeline.length / ms) + 1 }, (_, frame) => timeline.sceneAt(frame * ms));
