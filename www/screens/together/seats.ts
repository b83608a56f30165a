// Who has each seat, in pictures and in words.

import type { FullSetup } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { lookOf, riderName } from "../../modes/names.js";
import type { Channel } from "../../play/party/channel.js";
import { COMPUTER, type Holder, ON_OFFER } from "../../storage/ledger.js";
import { type Child, h, typed } from "../../ui/dom.js";
import { portrait } from "../../ui/pictures.js";

export type SeatState = "here" | "connected" | "away" | "offered" | "computer";

export function stateOf(holder: Holder, { device, present }: Channel): SeatState {
  if (holder === ON_OFFER) return "offered";
  if (holder === COMPUTER) return "computer";
  if (holder === device) return "here";
  return present.includes(holder) ? "connected" : "away";
}

/** What is wrong with the connection, if anything is. */
export function troubleOf(words: Words, { status, newer }: Channel): string {
  const sentences = more(words).relay.status;
  if (newer) return sentences.newer;
  return status === "online" ? "" : sentences[status];
}

/** The inside of a seat's card: the pony's face with a sign on it, the rider's name, and a word below. */
export function seatCard(words: Words, setup: FullSetup, seat: number, sign?: Child, word?: string): Child[] {
  return [
    h("span.mug", {}, portrait(lookOf(setup, seat)), sign),
    typed(riderName(words, setup, seat)),
    word && h("small", {}, word),
  ];
}
