// Showing and riding a course of one's own.

import { stillPicture } from "../../board/still.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { tableOf } from "../../modes/table.js";
import { type CourseKind, checkDesign, type Design, kindOf } from "../../storage/design.js";
import { withDesign } from "../../storage/seating.js";
import { h, labelled } from "../../ui/dom.js";
import type { Uses } from "../services.js";

const SIMULATED_GAMES = 20_000;
/** An assumption: the animation at the normal pace, and a child's time to look, count and pass the tablet. */
const TURN_SECONDS: Record<CourseKind, number> = { derby: 15, steeple: 10 };

export function coursePicture(design: Design, width: number, height: number): HTMLCanvasElement {
  return stillPicture(tableOf(checkDesign(design)), design.rails, width, height, Math.max(2, devicePixelRatio)).canvas;
}

/** What a course is like to ride, from simulation. */
export async function summarise({ words, background }: Uses<"words" | "background">, design: Design): Promise<string> {
  const { games, wins, rolls } = await background.run("simulate", {
    setup: checkDesign(design),
    games: SIMULATED_GAMES,
  });
  const minutes = ((rolls / games) * TURN_SECONDS[kindOf(design)]) / 60;
  return more(words).designer.summary(
    Math.round(rolls / games / 2),
    Math.max(1, Math.round(minutes)),
    words.chance(wins[0] / games),
  );
}

/** What may be said of a course that has just been kept, or has not been. */
export function keptWords(words: Words, held: boolean, updated = false): string {
  const { designer } = more(words);
  if (!held) return designer.keptForNow;
  return updated ? designer.updated : designer.kept;
}

export type RideNeeds = Uses<"words" | "nav" | "match" | "lobby" | "play">;

/** Starts a game on the course, but asks first if that would put another away. */
export function ride(uses: RideNeeds, design: Design, onCancel: () => void): void {
  const { lobby, match, nav } = uses;
  const start = (): void => {
    lobby.change(withDesign(lobby.seating, design));
    uses.play(lobby.setup, lobby.occasion);
  };
  if (!match.unfinished) {
    start();
    return;
  }
  nav.open(() => ({
    title: more(uses.words).designer.ride,
    content: [h("p", {}, more(uses.words).designer.replace)],
    footer: [
      labelled("close", more(uses.words).cancel, onCancel),
      labelled("play", more(uses.words).designer.ride, start, "gold"),
    ],
  }));
}
