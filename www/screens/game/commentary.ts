import type { Moment, Scene } from "../../board/scene.js";
import { type Step, throwOf } from "../../engine/steps.js";
import { h, put, write } from "../../ui/dom.js";
import type { Uses } from "../services.js";

export type CommentaryNeeds = Uses<"words" | "library" | "match" | "say">;

/** These go by too briskly to be read out. */
const UNSPOKEN: Moment[] = ["hunt", "miss", "trot", "moved"];

interface Telling {
  step: Step;
  name: string;
  story: string;
  /** Whether each line can be read out in time. */
  aloud: boolean;
  /** Whether the voice has a part in it already, by a line or by counting. */
  voiced: boolean;
  moment?: Moment;
}

/** One short line for the eye, which follows the board, and the whole story for a screen reader, once it has been seen. */
export class Commentary {
  readonly #story = h("p.story");
  readonly #tip = h("p.tip");
  readonly #prompt = h("p.prompt");
  readonly #line = h("p.line", { "aria-hidden": true });
  readonly element = h(
    "div.words",
    {},
    this.#line,
    h("div.unseen", { "aria-live": "polite" }, this.#story, this.#tip, this.#prompt),
  );
  #held: Telling | null = null;

  constructor(readonly uses: CommentaryNeeds) {}

  /** Keeps a turn's story back until the board has shown it. */
  hold(telling: Telling): void {
    this.release();
    this.#held = telling;
    this.prompt("");
    if (this.uses.match.seat(telling.step.before.rider) === "here") this.tip("");
  }

  onFrame({ moment, trail }: Scene): void {
    const held = this.#held;
    if (!held || !moment || moment === held.moment) return;
    held.moment = moment;
    const { line } = this.uses.words;
    const missing = trail?.prints.filter(({ kind }) => kind === "missing").length ?? 0;
    const text =
      moment === "short"
        ? line.short(missing)
        : moment === "found" || moment === "home"
          ? line[moment](held.name)
          : line[moment];
    this.line(text);
    if (!held.aloud || UNSPOKEN.includes(moment)) return;
    held.voiced = true;
    this.uses.say(text);
  }

  release(): void {
    if (!this.#held) return;
    const { story, step, voiced } = this.#held;
    this.#held = null;
    // Where the voice has said nothing yet, it tells it all, but for the game's own opening rolls.
    this.#tell(this.#story, story, !voiced && (step.after.phase !== "opening" || !!throwOf(step)?.byHand));
    const { words, library } = this.uses;
    const firstTime: Partial<Record<string, string>> = words.firstTime;
    const { hints } = library.settings;
    const unexplained = step.events.find(({ type }) => firstTime[type] && !hints.includes(type))?.type;
    if (!unexplained) return;
    this.tip(firstTime[unexplained] ?? "");
    library.changeSettings({ hints: [...hints, unexplained] });
  }

  story(text: string): void {
    this.#held = null;
    this.#tell(this.#story, text);
  }

  /** One that was asked for takes the line. */
  tip(text: string, asked = false): void {
    this.#tell(this.#tip, text);
    if (asked) this.line(text, true);
  }

  prompt(text: string): void {
    if (text !== this.#prompt.textContent) this.#tell(this.#prompt, text);
  }

  line(text: string, asked = false): void {
    write(this.#line, text);
    this.element.classList.toggle("asked", asked);
  }

  #tell(part: HTMLElement, text: string, aloud = true): void {
    put(part, text);
    if (aloud) this.uses.say(text);
  }
}
