// The table of the game in play: its link, who has each seat, handing one over, and closing.

import { more } from "../../i18n/more.js";
import { isolated, riderName } from "../../modes/names.js";
import { takeSeat } from "../../play/table/joining.js";
import type { Table } from "../../play/table/table.js";
import { COMPUTER, ON_OFFER } from "../../storage/ledger.js";
import { button, h, labelled, write } from "../../ui/dom.js";
import { door, drawing } from "../../ui/drawings.js";
import { refill } from "../../ui/forms.js";
import { LinkBox } from "../parts/link-box.js";
import type { Sheet } from "../view.js";
import { isOnlyHere } from "./address.js";
import { SEAT_DRAWINGS } from "./drawings.js";
import type { Hub } from "./needs.js";
import { type SeatState, seatCard, stateOf, troubleOf } from "./seats.js";

function handOverSheet(hub: Hub, table: Table, seat: number): Sheet {
  const { words, match, nav } = hub.uses;
  const labels = more(words).relay;
  const back = (): void => nav.open(() => tableSheet(hub, table));
  const way = (state: SeatState, name: string, hand: () => void): HTMLElement =>
    door(drawing(SEAT_DRAWINGS[state]), name, () => hub.uses.attempt(hand).then(back));
  const to = (holder: string) => (): void => hub.tables.change((each) => each.handOver(seat, holder));
  const rideHere = (): void => takeSeat(hub.tables, seat, table.place.entrants[seat]);
  return {
    title: labels.whoRides(isolated(riderName(words, match.game.setup, seat))),
    content: [
      h(
        "div.ways",
        {},
        way("here", labels.thisDevice, rideHere),
        way("offered", labels.anotherDevice, to(ON_OFFER)),
        way("computer", labels.seats.computer, to(COMPUTER)),
      ),
    ],
  };
}

function closingSheet(hub: Hub, table: Table): Sheet {
  const { words, nav } = hub.uses;
  const labels = more(words).relay;
  const close = (): void => {
    hub.tables.change((each) => each.close());
    nav.closeSheet();
  };
  return {
    title: labels.close,
    content: [h("p.asking", {}, labels.closeAsk)],
    footer: [
      labelled("close", labels.close, close),
      labelled("tick", labels.keepOpen, () => nav.open(() => tableSheet(hub, table)), "gold"),
    ],
  };
}

export function tableSheet(hub: Hub, table: Table): Sheet {
  const { words, match, nav } = hub.uses;
  const labels = more(words).relay;
  const link = new LinkBox(words);
  const [seats, trouble, hint] = [h("div.seats"), h("p.told", { role: "status" }), h("p.aside", {}, labels.scan)];
  const advice = h("p.aside", {}, labels.change);
  const sharing = h(
    "div.sharing.wide",
    { hidden: true },
    link.code,
    h("div.stack", {}, hint, ...link.controls, link.told),
  );
  const wasOffering = table.seatsOf(ON_OFFER).length > 0;
  let [shown, linked] = ["", false];

  function card(state: SeatState, seat: number): HTMLElement {
    const inside = seatCard(words, match.game.setup, seat, drawing(SEAT_DRAWINGS[state]), labels.seats[state]);
    // A guest cannot unseat someone who is there.
    if (!table.isMember || (state === "connected" && !table.isHost)) return h("div.seat", {}, ...inside);
    return button("seat", {}, () => nav.open(() => handOverSheet(hub, table, seat)), ...inside);
  }

  function update(): void {
    const offering = table.seatsOf(ON_OFFER).length > 0;
    // Once everyone has come, it is time to ride.
    if (hub.tables.table !== table || (wasOffering && !offering)) {
      nav.closeSheet();
      return;
    }
    const states = table.standing.holders.map((holder) => stateOf(holder, table.channel));
    const showing = JSON.stringify([states, table.standing.guises, match.game.copy.occasion]);
    if (showing !== shown) refill(seats, ...states.map(card));
    shown = showing;
    sharing.hidden = !offering || !linked;
    advice.hidden = !table.isMember;
    write(trouble, troubleOf(words, table.channel));
  }

  async function showLink(): Promise<void> {
    const address = await hub.link(table.place.secret);
    link.show(address);
    if (isOnlyHere(address)) write(hint, labels.onlyHere);
    linked = true;
    if (hub.watchers.has(update)) update();
  }

  return {
    title: labels.title,
    content: [trouble, sharing, seats, advice],
    footer: [
      table.isHost && labelled("close", labels.close, () => nav.open(() => closingSheet(hub, table))),
      labelled("play", words.game.carryOn, () => nav.closeSheet(), "gold"),
    ],
    onShown() {
      hub.watchers.add(update);
      update();
      if (table.channel.status !== "no-relay") hub.uses.attempt(showLink);
    },
    onLeave: () => hub.watchers.delete(update),
  };
}
