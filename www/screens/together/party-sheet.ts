// The party of the game in play: its link, who has each seat, handing one over, and closing.

import { more } from "../../i18n/more.js";
import { isolated, riderName } from "../../modes/names.js";
import { takeSeat } from "../../play/party/joining.js";
import type { Party } from "../../play/party/party.js";
import { COMPUTER, ON_OFFER } from "../../storage/ledger.js";
import { button, h, labelled, write } from "../../ui/dom.js";
import { door, drawing } from "../../ui/drawings.js";
import { refill } from "../../ui/forms.js";
import { LinkBox } from "../parts/link-box.js";
import type { Sheet } from "../view.js";
import { isOnlyHere } from "./address.js";
import { SEAT_DRAWINGS } from "./drawings.js";
import type { Hub } from "./needs.js";
import { caption, faceOf, type SeatState, stateOf, troubleOf } from "./seats.js";

function handOverSheet(hub: Hub, party: Party, seat: number): Sheet {
  const { words, match, nav } = hub.uses;
  const labels = more(words).relay;
  const back = (): void => nav.open(() => partySheet(hub, party));
  const way = (state: SeatState, name: string, hand: () => void): HTMLElement =>
    door(drawing(SEAT_DRAWINGS[state]), name, () => hub.uses.attempt(hand).then(back));
  const to = (holder: string) => (): void => hub.parties.change((each) => each.handOver(seat, holder));
  const rideHere = (): void => takeSeat(hub.parties, seat, party.place.entrants[seat]);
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

function closingSheet(hub: Hub, party: Party): Sheet {
  const { words, nav } = hub.uses;
  const labels = more(words).relay;
  const close = (): void => {
    hub.parties.change((each) => each.close());
    nav.closeSheet();
  };
  return {
    title: labels.close,
    content: [h("p.asking", {}, labels.closeAsk)],
    footer: [
      labelled("close", labels.close, close),
      labelled("tick", labels.keepOpen, () => nav.open(() => partySheet(hub, party)), "gold"),
    ],
  };
}

export function partySheet(hub: Hub, party: Party): Sheet {
  const { words, match, nav } = hub.uses;
  const labels = more(words).relay;
  const link = new LinkBox(words);
  const [seats, trouble, hint] = [h("div.seats"), h("p.told", { role: "status" }), h("p.aside", {}, labels.scan)];
  const advice = h("p.aside", {}, labels.change);
  const sharing = h(
    "div.sharing.inviting.wide",
    { hidden: true },
    link.code,
    h("div.stack", {}, hint, ...link.controls, link.told),
  );
  const stop = labelled("close", labels.close, () => nav.open(() => closingSheet(hub, party)));
  const wasOffering = party.seatsOf(ON_OFFER).length > 0;
  let [shown, linked] = ["", false];

  function card(state: SeatState, seat: number): HTMLElement {
    const { setup } = match.game;
    const inside = [
      faceOf(setup, seat, drawing(SEAT_DRAWINGS[state])),
      ...caption(words, setup, seat, labels.seats[state]),
    ];
    // A guest cannot unseat someone who is there.
    if (!party.isMember || (state === "connected" && !party.isHost)) return h("div.seat", {}, ...inside);
    return button("seat", {}, () => nav.open(() => handOverSheet(hub, party, seat)), ...inside);
  }

  function update(): void {
    const offering = party.seatsOf(ON_OFFER).length > 0;
    // Once everyone has come, it is time to ride.
    if (hub.parties.party !== party || (wasOffering && !offering)) {
      nav.closeSheet();
      return;
    }
    const states = party.standing.holders.map((holder) => stateOf(holder, party.channel));
    const showing = JSON.stringify([states, party.standing.guises, match.game.copy.occasion]);
    if (showing !== shown) refill(seats, ...states.map(card));
    shown = showing;
    sharing.hidden = !offering || !linked;
    advice.hidden = !party.isMember;
    write(trouble, troubleOf(words, party.channel));
  }

  async function showLink(): Promise<void> {
    const address = await hub.link(party.place.secret);
    link.show(address);
    if (isOnlyHere(address)) write(hint, labels.onlyHere);
    linked = true;
    if (hub.watchers.has(update)) update();
  }

  return {
    title: labels.title,
    content: [trouble, sharing, seats, advice, party.isHost && h("div.row", {}, stop)],
    footer: [labelled("play", words.game.carryOn, () => nav.closeSheet(), "gold")],
    onShown() {
      hub.watchers.add(update);
      update();
      if (party.channel.status !== "no-relay") hub.uses.attempt(showLink);
    },
    onLeave: () => hub.watchers.delete(update),
  };
}
