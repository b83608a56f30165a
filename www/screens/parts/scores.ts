import type { Scene } from "../../board/scene.js";
import { goalOf } from "../../board/sprites/team-cup.js";
import type { FullSetup, State } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { MODES } from "../../modes/index.js";
import { peopleOf, personLook, teamName } from "../../modes/names.js";
import { personOf } from "../../play/seats.js";
import { scoreToBeat } from "../../storage/bests.js";
import type { Library } from "../../storage/library.js";
import { resultsOf } from "../../storage/results.js";
import { bannerPicture } from "../../ui/banners.js";
import { h, put, write } from "../../ui/dom.js";
import { type Chip, chip, describe, fill, mark } from "./chip.js";
import { glassPicture, personPicture, polesPicture, starPicture, starRowPicture } from "./gauges.js";

/** What the scoreboard shows beyond a race: faults, time, a team's chip, and the people who share a pony. */
export class Scores {
  readonly team: Chip | undefined;
  /** The team's best score so far. */
  readonly best: number | undefined;
  readonly #people: HTMLElement[];

  /** With a `library`, a team rides against its best. */
  constructor(
    readonly words: Words,
    readonly setup: FullSetup,
    readonly riders: Chip[],
    library?: Library,
  ) {
    const { mode, team } = setup;
    this.#people = (peopleOf(words, team) ?? []).map((title, person) =>
      h("span", { role: "img", title }, personPicture(personLook(setup, person))),
    );
    if (team?.people) riders[0].track.before(h("span.people", {}, ...this.#people));
    if (!MODES[mode].together) return;
    this.best = library && scoreToBeat(resultsOf(library.games.all()), setup);
    this.team = chip(bannerPicture(team?.banner), teamName(words, team));
    this.team.element.classList.add("team");
    this.team.name.className = "unseen";
    if (this.best) describe(this.team.track, words.game.goal(this.best));
  }

  onFrame({ faults, score }: Scene): void {
    const { words, team } = this;
    this.riders.forEach(({ figure }, seat) => {
      if (!faults.length || !mark(figure, "data-value", faults[seat])) return;
      describe(figure, words.faults(faults[seat]));
      put(figure, polesPicture(faults[seat]), String(faults[seat]));
    });
    if (!team || !mark(team.figure, "data-value", score)) return;
    describe(team.figure, words.points(score));
    const { riders, course } = this.setup;
    const share = score / goalOf(riders.length * course.hurdles.length, this.best);
    put(team.figure, starPicture(share), h("span", {}, String(score)));
    put(team.track, starRowPicture(share));
    fill(team, share);
  }

  showProgress(state: State, count: number): void {
    const { words, setup, riders } = this;
    riders.forEach(({ glass }, seat) => {
      const time = MODES[setup.mode].progress?.(words, state, seat)?.full;
      if (describe(glass, time && state.round === 2 ? more(words).inWords.jumpOffTime(time) : time))
        put(glass, time && glassPicture(state.turns[seat] / (state.timeAllowed ?? 1)));
    });
    this.#people.forEach((face, person) => {
      const current = person === personOf(setup, state, count);
      mark(face, "aria-current", current);
      if (current) write(riders[0].name, face.title);
    });
  }
}
