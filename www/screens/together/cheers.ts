// The picture cheers: the button that offers them, and the bubbles in which they arrive.

import { more } from "../../i18n/more.js";
import { isolated, riderName } from "../../modes/names.js";
import type { Cue } from "../../platform/cues.js";
import { CHEERS, type Cheer } from "../../play/party/company.js";
import type { Party } from "../../play/party/party.js";
import { button, h, put } from "../../ui/dom.js";
import { drawing } from "../../ui/drawings.js";
import { focusOn } from "../../ui/focus.js";
import type { Uses } from "../services.js";
import { CHEER_DRAWINGS } from "./drawings.js";
import { faceOf } from "./seats.js";

const SOUNDS: Record<Cheer, Cue> = { heart: "nicker", star: "cheer", laugh: "giggle", wow: "gasp" };
/** A device's cheer is on show for this long, and any more from it in the first part are dropped. */
const [CHEER_MS, BETWEEN_CHEERS_MS] = [2600, 700];

export class Cheers {
  readonly control: HTMLElement;
  readonly bubbles = h("div.bubbles", { "aria-hidden": true });
  readonly told = h("p.unseen", { "aria-live": "polite" });
  readonly #opener: HTMLButtonElement;
  readonly #offered: HTMLElement;
  readonly #showing = new Map<string, { bubble: HTMLElement; since: number }>();

  constructor(
    readonly uses: Uses<"words" | "match" | "sound" | "root">,
    readonly party: Party,
    life: AbortSignal,
  ) {
    const labels = more(uses.words).relay;
    const named = (name: string) => ({ "aria-label": name, title: name });
    const open = (): void => this.#offer(!!this.#offered.hidden);
    this.#opener = button("round", named(labels.cheer), open, drawing(CHEER_DRAWINGS.heart));
    const cheers = CHEERS.map((cheer) =>
      button("round", named(labels.cheers[cheer]), () => this.#send(cheer), drawing(CHEER_DRAWINGS[cheer])),
    );
    this.#offered = h("div.panel.cheers", {}, ...cheers);
    const onkeydown = (event: KeyboardEvent): unknown => event.key === "Escape" && this.#offer(false);
    this.control = h("div.cheering", { onkeydown }, this.#opener, this.#offered);
    this.#offer(false);
    // They lie over the course, so a tap on anything else puts them away.
    const onTap = ({ target }: Event): unknown => this.control.contains(target as Node) || this.#offer(false);
    uses.root.addEventListener("click", onTap, { signal: life });
  }

  /** Shows a cheer beside the face of the pony that its device rides. */
  show(device: string, cheer: Cheer): void {
    const { words, match } = this.uses;
    const last = this.#showing.get(device);
    if (last && performance.now() - last.since < BETWEEN_CHEERS_MS) return;
    last?.bubble.remove();
    const [seat] = this.party.seatsOf(device);
    const { setup } = match.game;
    const face = seat !== undefined && faceOf(setup, seat);
    const bubble = h("div.panel.bubble", {}, face, drawing(CHEER_DRAWINGS[cheer]));
    this.bubbles.append(bubble);
    this.#showing.set(device, { bubble, since: performance.now() });
    setTimeout(() => bubble.remove(), CHEER_MS);
    const { cheers, seatIs } = more(words).relay;
    put(this.told, face ? seatIs(isolated(riderName(words, setup, seat)), cheers[cheer]) : cheers[cheer]);
    this.uses.sound(SOUNDS[cheer]);
  }

  #offer(open: boolean): void {
    if (!open && this.#offered.matches(":focus-within")) focusOn(this.#opener);
    this.#offered.hidden = !open;
    this.#opener.setAttribute("aria-expanded", String(open));
  }

  #send(cheer: Cheer): void {
    const { channel } = this.party;
    this.#offer(false);
    channel.cheer(cheer);
    this.show(channel.device, cheer);
  }
}
