import type { Moment, Scene } from "../../board/scene.js";
import { type Step, throwOf } from "../../engine/steps.js";
import { h, put, write } from "../../ui/dom.js";
import type { Uses } from "../services.js";
import type { LaterNeeds } from "./needs.js";

export type CommentaryNeeds = Uses<"words" | "library" | "match" | "say"> & LaterNeeds;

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

  onFrame(scene: Scene): void {
    const { moment } = scene;
    const held = this.#held;
    if (!held || !moment || moment === held.moment) return;
    held.moment = moment;
    const text = this.#lineFor(moment, scene, held.name);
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
    const { words, library, later } = this.uses;
    const { hints } = library.settings;
    const tip = later?.newTip(words, step.events, hints);
    if (!tip) return;
    this.tip(tip.text);
    library.changeSettings({ hints: [...hints, tip.kind] });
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

  #lineFor(moment: Moment, scene: Scene, name: string): string {
    const { words, later } = this.uses;
    if (moment === "found") return words.line.found(name);
    if (moment === "hunt" || moment === "miss") return words.line[moment];
    return later?.rideLine(words, moment, scene, name) ?? "";
  }

  #tell(part: HTMLElement, text: string, aloud = true): void {
    put(part, text);
    if (aloud) this.uses.say(text);
  }
}
