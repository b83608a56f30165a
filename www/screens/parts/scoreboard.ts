import type { Scene } from "../../board/scene.js";
import type { Face, FullSetup, Odds, State } from "../../engine/rules.js";
import type { Words } from "../../i18n/words.js";
import { riderName } from "../../modes/names.js";
import { ponyLooks } from "../../modes/table.js";
import { h, put, write } from "../../ui/dom.js";
import { facePicture, portrait } from "../../ui/pictures.js";
import { type Chip, chip, describe, fill, mark } from "./chip.js";
import type { Scores } from "./scores.js";

/** A chip for each rider. Its figures follow the scene, so they change as points land. */
export class Scoreboard {
  readonly element: HTMLElement;
  /** What the last frame showed. Most change none of it. */
  #shown = "";
  readonly #riders: Chip[];
  readonly #scores: Scores | undefined;

  /** `addScores` is for the modes that count more than spaces. */
  constructor(
    readonly words: Words,
    readonly setup: FullSetup,
    addScores?: (riders: Chip[]) => Scores | undefined,
  ) {
    this.#riders = setup.riders.map(({ bot }, seat) => {
      const [look, partner] = ponyLooks(setup, seat);
      const rider = chip(portrait(look, "pony", partner), riderName(words, setup, seat), bot);
      rider.element.style.setProperty("--silk", look.tack.colour);
      return rider;
    });
    this.#scores = addScores?.(this.#riders);
    this.element = h("ul.chips", {}, ...this.#riders.map(({ element }) => element), this.#scores?.team?.element);
  }

  figureOf(seat: number): Element | undefined {
    return this.#riders[seat]?.figure;
  }

  /** The score that a team has to beat. */
  get best(): number | undefined {
    return this.#scores?.best;
  }

  onFrame(scene: Scene): void {
    const { rider, ponies, faults, score } = scene;
    const shown = `${rider} ${score} ${faults} ${ponies.map(({ at }) => Math.round(at))}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    const shares = ponies.map(({ at }) => Math.round(at) / this.setup.course.finish);
    const perSeat = shares.length / this.#riders.length;
    this.#riders.forEach((each, seat) => {
      mark(each.element, "aria-current", seat === rider);
      if (!faults.length) fill(each, ...shares.slice(seat * perSeat, (seat + 1) * perSeat));
    });
    this.#scores?.onFrame(scene);
  }

  /** What a seat threw last, so that it can be seen at any pace. */
  showRoll(seat: number, faces: Face[] | undefined): void {
    this.readyRoll(seat, faces)();
  }

  /** Makes the pictures now, and returns what shows them, which is quick enough for a frame. */
  readyRoll(seat: number, faces: Face[] | undefined): () => void {
    const { thrown } = this.#riders[seat];
    const meaning = faces && this.words.game.rolled(faces);
    const pictures = (faces ?? []).map(facePicture);
    return () => describe(thrown, meaning) && put(thrown, ...pictures);
  }

  /** `count` is the number of actions so far, which tells whose go it is while people who share a pony roll to start. */
  showProgress(state: State, count = 0): void {
    this.#scores?.showProgress(state, count);
  }

  showOdds(odds: Pick<Odds, "win" | "score" | "exact"> | null): void {
    const { words } = this;
    const team = this.#scores?.team;
    const about = odds?.exact ? "" : "≈";
    (team ? [team] : this.#riders).forEach((each, seat) => {
      const text = !odds ? "" : about + (team ? words.number(odds.score ?? 0, 1) : words.chance(odds.win[seat]));
      write(each.odds, text);
      each.odds.title = (team ? words.game.expected : words.game.chance)(text);
    });
  }
}
