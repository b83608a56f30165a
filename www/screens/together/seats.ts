// Who has each seat, in pictures and in words.

import { MOODS } from "../../board/art/acts/resting.js";
import type { Pen } from "../../board/art/pen.js";
import { drawPony } from "../../board/art/pony.js";
import type { FullSetup } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { lookOf, riderName } from "../../modes/names.js";
import { ponyLooks } from "../../modes/table.js";
import type { Channel } from "../../play/party/channel.js";
import { COMPUTER, type Holder, ON_OFFER } from "../../storage/ledger.js";
import { type Child, h, typed } from "../../ui/dom.js";
import { picture, portrait } from "../../ui/pictures.js";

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

/** The pony's face, with a sign on it. */
export function faceOf(setup: FullSetup, seat: number, sign?: Child): HTMLElement {
  const [look, partner] = ponyLooks(setup, seat);
  return h("span.mug", {}, portrait(look, "pony", partner), sign);
}

/** The whole pony and its rider, with a sign at its feet. */
export function mountOf(setup: FullSetup, seat: number, sign: Child): HTMLElement {
  const draw = (pen: Pen): void => {
    pen.shadow(-14, 98, 62, 8);
    pen.at({ x: 0, y: 98 }, () => drawPony(pen, lookOf(setup, seat), MOODS.eager));
  };
  return h("span.steed", {}, picture(220, 220, draw), sign);
}

/** What is written below a seat's picture: the rider's name, and a word. */
export function caption(words: Words, setup: FullSetup, seat: number, word?: string): Child[] {
  return [typed(riderName(words, setup, seat)), word && h("small", {}, word)];
}
