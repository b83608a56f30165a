// What a party adds to the game's screen and to the prize-giving: who is connected, what is waited for, and the cheers.

import { more } from "../../i18n/more.js";
import { isolated, riderName } from "../../modes/names.js";
import type { Cue } from "../../platform/cues.js";
import { CHEERS, type Cheer } from "../../play/party/company.js";
import type { Party } from "../../play/party/party.js";
import { button, h, put, write } from "../../ui/dom.js";
import { drawing } from "../../ui/drawings.js";
import { focusOn } from "../../ui/focus.js";
import type { Uses } from "../services.js";
import type { Screen } from "../view.js";
import { CHEER_DRAWINGS, SEAT_DRAWINGS } from "./drawings.js";
import { type SeatState, seatCard, stateOf, troubleOf } from "./seats.js";

export type CompanyNeeds = Uses<"words" | "match" | "turns" | "nav" | "sound">;

const SOUNDS: Record<Cheer, Cue> = { heart: "nicker", star: "cheer", laugh: "giggle", wow: "gasp" };
/** A device's cheer is on show for this long, and any more from it in the first part are dropped. */
const [CHEER_MS, BETWEEN_CHEERS_MS] = [2600, 700];

export class Company {
  readonly #signs: HTMLElement[];
  readonly #wait = h("span");
  readonly #waiting: HTMLButtonElement;
  readonly #opener: HTMLButtonElement;
  readonly #cheers: HTMLElement;
  readonly #cheering: HTMLElement;
  readonly #bubbles = h("div.bubbles", { "aria-hidden": true });
  readonly #told = h("p.unseen", { "aria-live": "polite" });
  readonly #showing = new Map<string, { bubble: HTMLElement; since: number }>();

  constructor(
    readonly uses: CompanyNeeds,
    readonly screen: Screen,
    readonly party: Party,
  ) {
    const labels = more(uses.words).relay;
    const chips = [...(screen.company?.chips?.children ?? [])].slice(0, party.standing.holders.length);
    this.#signs = chips.map((chip) => chip.appendChild(h("span.presence", { role: "img" })));
    this.#waiting = button("waiting", { "aria-live": "polite" }, () => uses.nav.go({ to: "together" }), this.#wait);
    const named = (name: string) => ({ "aria-label": name, title: name });
    const open = (): void => this.#offerCheers(!!this.#cheers.hidden);
    this.#opener = button("round", named(labels.cheer), open, drawing(CHEER_DRAWINGS.heart));
    const cheers = CHEERS.map((cheer) =>
      button("round", named(labels.cheers[cheer]), () => this.#cheer(cheer), drawing(CHEER_DRAWINGS[cheer])),
    );
    this.#cheers = h("div.panel.cheers", {}, ...cheers);
    const onkeydown = (event: KeyboardEvent): unknown => event.key === "Escape" && this.#offerCheers(false);
    this.#cheering = h("div.cheering", { onkeydown }, this.#opener, this.#cheers);
    this.#offerCheers(false);
    screen.company?.tray.append(this.#waiting, this.#cheering);
    screen.element.append(this.#bubbles, this.#told);
  }

  update(): void {
    const { words, match, turns } = this.uses;
    const { channel, standing } = this.party;
    const { setup, state } = match.game;
    const labels = more(words).relay;
    const states = standing.holders.map((holder) => stateOf(holder, channel));
    for (const [seat, sign] of this.#signs.entries()) this.#sign(sign, states[seat], !!setup.riders[seat].bot);
    const name = isolated(riderName(words, setup, state.rider));
    const waits: Partial<Record<SeatState, string>> = { away: labels.isAway(name), offered: labels.isFree(name) };
    const waitingFor = match.unfinished && !turns.showing ? waits[states[state.rider]] : "";
    // A first connection takes a moment, and needs no word.
    const text = channel.status === "connecting" ? "" : troubleOf(words, channel) || waitingFor || "";
    write(this.#wait, text);
    this.#waiting.hidden = !text;
    this.#cheering.hidden = !channel.present.some((device) => device !== channel.device);
  }

  /** Shows a cheer beside the face of the pony that its device rides. */
  show(device: string, cheer: Cheer): void {
    const { words, match } = this.uses;
    const last = this.#showing.get(device);
    if (last && performance.now() - last.since < BETWEEN_CHEERS_MS) return;
    last?.bubble.remove();
    const [seat] = this.party.seatsOf(device);
    const { setup } = match.game;
    const [face] = seat === undefined ? [] : seatCard(words, setup, seat);
    const bubble = h("div.panel.bubble", {}, face, drawing(CHEER_DRAWINGS[cheer]));
    this.#bubbles.append(bubble);
    this.#showing.set(device, { bubble, since: performance.now() });
    setTimeout(() => bubble.remove(), CHEER_MS);
    const { cheers, seatIs } = more(words).relay;
    put(this.#told, face ? seatIs(isolated(riderName(words, setup, seat)), cheers[cheer]) : cheers[cheer]);
    this.uses.sound(SOUNDS[cheer]);
  }

  remove(): void {
    for (const part of [...this.#signs, this.#waiting, this.#cheering, this.#bubbles, this.#told]) part.remove();
  }

  /** A seat of this device needs no sign, nor does a computer rider, whose chip has one. */
  #sign(sign: HTMLElement, state: SeatState, isBot: boolean): void {
    if (sign.dataset.state === state) return;
    if (sign.dataset.state && state === "connected") this.uses.sound("pop");
    sign.dataset.state = state;
    sign.title = more(this.uses.words).relay.seats[state];
    sign.hidden = state === "here" || (state === "computer" && isBot);
    put(sign, drawing(SEAT_DRAWINGS[state]));
  }

  #offerCheers(open: boolean): void {
    if (!open && this.#cheers.matches(":focus-within")) focusOn(this.#opener);
    this.#cheers.hidden = !open;
    this.#opener.setAttribute("aria-expanded", String(open));
  }

  #cheer(cheer: Cheer): void {
    const { channel } = this.party;
    this.#offerCheers(false);
    channel.cheer(cheer);
    this.show(channel.device, cheer);
  }
}
