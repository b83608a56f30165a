import type { Scene } from "../../board/scene.js";
import type { Face, FullSetup, Odds, State } from "../../engine/rules.js";
import type { Words } from "../../i18n/words.js";
import { MODES } from "../../modes/index.js";
import { lookOf, riderName, teamName } from "../../modes/names.js";
import { bannerPicture } from "../../ui/banners.js";
import { h, icon, typed, write } from "../../ui/dom.js";
import { portrait } from "../../ui/pictures.js";

interface Chip {
  element: HTMLElement;
  figure: HTMLElement;
  progress: HTMLElement;
  odds: HTMLElement;
}

function chip(picture: HTMLElement, name: string, computer: boolean): Chip {
  const [figure, progress, odds] = [h("b.figure"), h("small"), h("small.odds")];
  const label = h("span.name", { title: name }, computer && icon("robot"), typed(name));
  const about = h("span.about", {}, label, h("span", {}, progress, " ", odds));
  return { element: h("li.chip", {}, picture, about, figure), figure, progress, odds };
}

function showFigure({ figure }: Chip, value: number, meaning: (value: number) => string): void {
  if (figure.textContent === String(value)) return;
  figure.textContent = String(value);
  figure.title = meaning(value);
  figure.setAttribute("role", "img");
}

/** A chip for each rider, and one for a team. Its figures follow the scene, so they change as points land. */
export class Scoreboard {
  readonly element: HTMLElement;
  readonly #riders: Chip[];
  readonly #team: Chip | undefined;

  constructor(
    readonly words: Words,
    readonly setup: FullSetup,
    /** The team's best score so far. */
    readonly goal?: number,
  ) {
    const { mode, riders, team } = setup;
    this.#riders = riders.map(({ bot }, seat) =>
      chip(portrait(lookOf(setup, seat)), riderName(words, setup, seat), !!bot),
    );
    this.#team = MODES[mode].together ? chip(bannerPicture(team?.banner), teamName(words, team), false) : undefined;
    this.#team?.element.classList.add("team");
    const chips = [...this.#riders, ...(this.#team ? [this.#team] : [])];
    this.element = h("ul.chips", { "data-count": chips.length }, ...chips.map(({ element }) => element));
  }

  figureOf(of: number | "team"): Element | undefined {
    return (of === "team" ? this.#team : this.#riders[of])?.figure;
  }

  onFrame(scene: Scene): void {
    this.#riders.forEach((rider, seat) => {
      const current = String(seat === scene.rider);
      if (rider.element.getAttribute("aria-current") !== current) rider.element.setAttribute("aria-current", current);
      if (scene.faults.length) showFigure(rider, scene.faults[seat], this.words.faults);
    });
    if (this.#team) showFigure(this.#team, scene.score, this.words.points);
  }

  /** What a seat threw last, so that it can be seen at any pace. */
  showRoll(_seat: number, _faces: Face[] | undefined): void {}

  showProgress(state: State): void {
    this.#riders.forEach(({ progress }, seat) => {
      const note = MODES[this.setup.mode].progress?.(this.words, state, seat);
      write(progress, note?.short ?? "");
      progress.title = note?.full ?? "";
    });
  }

  showOdds(odds: Pick<Odds, "win" | "score" | "exact"> | null): void {
    const { words } = this;
    const about = odds?.exact ? "" : "≈";
    (this.#team ? [this.#team] : this.#riders).forEach((each, seat) => {
      const text = !odds ? "" : about + (this.#team ? words.number(odds.score ?? 0, 1) : words.chance(odds.win[seat]));
      write(each.odds, text);
      each.odds.title = (this.#team ? words.game.expected : words.game.chance)(text);
    });
  }
}
