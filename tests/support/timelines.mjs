// The timelines of real games, as the board would make them.

import { findMoment, Game, MODES } from "./games.mjs";
import { importSource } from "./source.mjs";

export const board = await importSource(
  "timelines",
  ...["motion/script", "motion/opening", "motion/playback", "timeline", "scene", "view", "maths"].map(
    (name) => `board/${name}`,
  ),
  ...["layout/stance", "layout/track", "layout/places", "layout/cards", "venues/all"].map((name) => `board/${name}`),
);

export function tableOf({ course, rails, dice = 1 }) {
  return { course, dice, obstacleSpaces: rails ? 0 : 2, venue: board.VENUES[rails ? "showground" : "countryside"] };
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

export function eachAction(options, check) {
  for (const mode of MODES)
    for (const seed of "abcdef")
      for (const shown of actionsOf({ mode, seed, riders: [{}, {}, {}] }, options)) check(shown);
}

export function moment(mode, wanted, options) {
  const { save, action } = findMoment({ mode, riders: [{}, {}, {}] }, (_, events) => events.some(wanted));
  return perform(Game.load(save), action, options);
}

/** The scenes of a timeline, `ms` apart. */
export const scenesOf = (timeline, ms = 40) =>
  Array.from({ length: Math.ceil(timeline.length / ms) + 1 }, (_, frame) => timeline.sceneAt(frame * ms));
