// What a party adds to the game's screen and to the prize-giving: who is connected, who is waited for, and the cheers.

import { more } from "../../i18n/more.js";
import { isolated, riderName } from "../../modes/names.js";
import type { Party } from "../../play/party/party.js";
import { button, h, put, write } from "../../ui/dom.js";
import { drawing } from "../../ui/drawings.js";
import type { Uses } from "../services.js";
import type { Screen } from "../view.js";
import { Cheers } from "./cheers.js";
import { cutOff, SEAT_DRAWINGS } from "./drawings.js";
import { faceOf, type SeatState, stateOf, troubleOf } from "./seats.js";

export class Presence {
  readonly cheers: Cheers;
  readonly #signs: HTMLElement[];
  readonly #wait = h("span");
  readonly #waiting: HTMLButtonElement;
  /** Takes the place of Roll while the die is on another device. The line of words says the same. */
  readonly #theirs = h("div.theirs", { "aria-hidden": true });
  readonly #life = new AbortController();

  constructor(
    readonly uses: Uses<"words" | "match" | "turns" | "nav" | "sound" | "root">,
    readonly screen: Screen,
    readonly party: Party,
  ) {
    const { tray, chips } = screen.company ?? {};
    const seats = [...(chips?.children ?? [])].slice(0, party.standing.holders.length);
    this.#signs = seats.map((chip) => chip.appendChild(h("span.presence", { role: "img" })));
    this.#waiting = button("waiting", { "aria-live": "polite" }, () => uses.nav.go({ to: "together" }), this.#wait);
    this.cheers = new Cheers(uses, party, this.#life.signal);
    if (chips) {
      tray?.append(this.#waiting);
      screen.element.append(this.#theirs);
    }
    tray?.append(this.cheers.control);
    screen.element.append(this.cheers.bubbles, this.cheers.told);
  }

  update(): void {
    const { words, match, turns } = this.uses;
    const { channel, standing } = this.party;
    const { setup, state } = match.game;
    const labels = more(words).relay;
    const states = standing.holders.map((holder) => stateOf(holder, channel));
    for (const [seat, sign] of this.#signs.entries()) this.#sign(sign, states[seat], !!setup.riders[seat].bot);
    const due = match.unfinished && !turns.showing ? states[state.rider] : undefined;
    const name = isolated(riderName(words, setup, state.rider));
    const waits: Partial<Record<SeatState, string>> = { away: labels.isAway(name), offered: labels.isFree(name) };
    // A first connection takes a moment, and needs no word.
    const connecting = channel.status === "connecting";
    const trouble = connecting ? "" : troubleOf(words, channel);
    const text = trouble || (!connecting && due && waits[due]) || "";
    write(this.#wait, text);
    this.#waiting.hidden = !text;
    this.#showTheirs(due === "here" || due === "computer" ? undefined : due, !!trouble);
    this.cheers.control.hidden = !channel.present.some((device) => device !== channel.device);
  }

  remove(): void {
    const { control, bubbles, told } = this.cheers;
    for (const part of [...this.#signs, this.#waiting, this.#theirs, control, bubbles, told]) part.remove();
    this.#life.abort();
  }

  #showTheirs(due: SeatState | undefined, troubled: boolean): void {
    const { setup, state } = this.uses.match.game;
    const theirs = this.#theirs;
    const showing = due ? [state.rider, due, troubled].join() : "";
    if (theirs.dataset.showing === showing) return;
    theirs.dataset.showing = showing;
    theirs.hidden = !due;
    put(theirs, ...(due ? [faceOf(setup, state.rider), drawing(troubled ? cutOff : SEAT_DRAWINGS[due])] : []));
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
}
