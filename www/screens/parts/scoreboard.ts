import type { Scene } from "../../board/scene.js";
import type { Face, FullSetup, Odds, State } from "../../engine/rules.js";
import type { Words } from "../../i18n/words.js";
import { MODES } from "../../modes/index.js";
import { lookOf, peopleOf, personLook, riderName, teamName } from "../../modes/names.js";
import { personOf } from "../../play/seats.js";
import { bannerPicture } from "../../ui/banners.js";
import { h, icon, put, typed, write } from "../../ui/dom.js";
import { facePicture, portrait } from "../../ui/pictures.js";
import { glassPicture, personPicture, polesPicture, starPicture } from "./gauges.js";

/** Until a team has a best, it fills its star by scoring this much at each jump. */
const GOOD_JUMP = 3;

/** Says whether that changed anything. Nothing is written twice. */
function mark(element: Element, name: string, value: unknown): boolean {
  if (element.getAttribute(name) === String(value)) return false;
  element.setAttribute(name, String(value));
  return true;
}

/** Gives a picture its meaning in words, and says whether that is new. */
function describe(element: Element, meaning = ""): boolean {
  mark(element, "role", "img");
  return mark(element, "title", meaning);
}

function chip(picture: HTMLElement, label: string, computer?: unknown) {
  const name = typed(label);
  const parts = {
    track: h("span.track"),
    glass: h("span.glass"),
    figure: h("b.figure"),
    odds: h("small.odds"),
    thrown: h("span.thrown"),
  };
  const about = h("span.name", {}, !!computer && icon("robot"), name);
  const element = h("li.chip", {}, h("div", {}, picture, about, ...Object.values(parts)));
  return { element, name, ...parts };
}

type Chip = ReturnType<typeof chip>;

function fill({ track }: Chip, share: number): void {
  const percent = Math.min(100, Math.round(share * 100));
  if (mark(track, "data-done", percent)) track.style.setProperty("--done", `${percent}%`);
}

/** A chip for each rider, and one for a team. Its figures follow the scene, so they change as points land. */
export class Scoreboard {
  readonly element: HTMLElement;
  /** What the last frame showed. Most change none of it. */
  #shown = "";
  readonly #riders: Chip[];
  readonly #team: Chip | undefined;
  /** Those who share the one pony. */
  readonly #people: HTMLElement[];

  constructor(
    readonly words: Words,
    readonly setup: FullSetup,
    /** The team's best score so far. */
    readonly goal?: number,
  ) {
    const { mode, riders, team } = setup;
    this.#riders = riders.map(({ bot }, seat) => {
      const look = lookOf(setup, seat);
      const rider = chip(portrait(look), riderName(words, setup, seat), bot);
      rider.element.style.setProperty("--silk", look.tack.colour);
      return rider;
    });
    this.#people = (peopleOf(words, team) ?? []).map((title, person) =>
      h("span", { role: "img", title }, personPicture(personLook(setup, person))),
    );
    if (team?.people) this.#riders[0].track.before(h("span.people", {}, ...this.#people));
    this.element = h("ul.chips", {}, ...this.#riders.map(({ element }) => element));
    if (!MODES[mode].together) return;
    this.#team = chip(bannerPicture(team?.banner), teamName(words, team));
    this.#team.element.classList.add("team");
    this.#team.name.className = "unseen";
    if (goal) describe(this.#team.track, words.game.goal(goal));
    this.element.append(this.#team.element);
  }

  figureOf(of: number | "team"): Element | undefined {
    return (of === "team" ? this.#team : this.#riders[of])?.figure;
  }

  onFrame({ rider, ponies, faults, score }: Scene): void {
    const { words, goal } = this;
    const shown = `${rider} ${score} ${faults} ${ponies.map(({ at }) => Math.round(at))}`;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#riders.forEach((each, seat) => {
      mark(each.element, "aria-current", seat === rider);
      if (!faults.length) fill(each, Math.round(ponies[seat].at) / this.setup.course.finish);
      else if (mark(each.figure, "data-value", faults[seat])) {
        describe(each.figure, words.faults(faults[seat]));
        put(each.figure, polesPicture(faults[seat]), String(faults[seat]));
      }
    });
    if (!this.#team || !mark(this.#team.figure, "data-value", score)) return;
    describe(this.#team.figure, words.points(score));
    const { riders, course } = this.setup;
    const share = score / (goal || riders.length * course.hurdles.length * GOOD_JUMP);
    put(this.#team.figure, starPicture(share), h("span", {}, String(score)));
    fill(this.#team, share);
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
    const { words, setup } = this;
    this.#riders.forEach(({ glass }, seat) => {
      const time = MODES[setup.mode].progress?.(words, state, seat)?.full;
      if (describe(glass, time && state.round === 2 ? `${words.game.jumpOff}: ${time}` : time))
        put(glass, time && glassPicture(state.turns[seat] / (state.timeAllowed ?? 1)));
    });
    this.#people.forEach((face, person) => {
      const current = person === personOf(setup, state, count);
      mark(face, "aria-current", current);
      if (current) write(this.#riders[0].name, face.title);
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
