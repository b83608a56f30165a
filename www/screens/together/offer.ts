// Picking the seats to offer, for a game that has no party yet.

import { completeSetup } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { OCCASION } from "../../storage/occasion.js";
import { enable, h, labelled, write } from "../../ui/dom.js";
import { drawing } from "../../ui/drawings.js";
import { toggle } from "../../ui/forms.js";
import { SHARE } from "../../ui/more-icons.js";
import type { Maker, Sheet } from "../view.js";
import { SEAT_DRAWINGS } from "./drawings.js";
import type { Hub } from "./needs.js";
import { partySheet } from "./party-sheet.js";
import { caption, mountOf } from "./seats.js";

/** With `fresh`, it is the game that Play would start, which begins only at Invite. */
export function offerSheet(hub: Hub, fresh: boolean): Maker<Sheet> {
  const { match, lobby, nav } = hub.uses;
  const { setup: chosen, occasion } = lobby;
  const setup = fresh ? hub.uses.stage(completeSetup(chosen), occasion) : match.game.setup;
  const id = match.current?.copy.id;
  const { riders } = setup;
  // Most often a computer rider makes way.
  const picked = new Set([riders.findIndex(({ bot }, seat) => bot || seat === riders.length - 1)]);
  const hasNames =
    riders.some(({ name }) => name) ||
    !!(setup.team?.name || setup.team?.people) ||
    setup[OCCASION]?.entrants?.some(({ ponyName }) => ponyName);
  let named = false;
  return () => {
    const { words } = hub.uses;
    const labels = more(words).relay;
    const told = h("p.told", { role: "status" });
    const offer = (): void => {
      if (fresh) match.start(chosen, occasion);
      const party = hub.offer([...picked], named);
      nav.open(() => partySheet(hub, party));
    };
    const invite = labelled(SHARE, labels.invite, () => hub.uses.attempt(offer), "big");
    const check = (): void => {
      enable(invite, picked.size > 0);
      write(told, picked.size ? "" : labels.pickOne);
    };
    const cards = riders.map((_, seat) => {
      const onchange = (): void => {
        if (!picked.delete(seat)) picked.add(seat);
        check();
      };
      const box = h("input", { type: "checkbox", checked: picked.has(seat), onchange });
      return h(
        "label.pill.seat",
        {},
        box,
        mountOf(setup, seat, drawing(SEAT_DRAWINGS.offered)),
        ...caption(words, setup, seat),
      );
    });
    const name = (on: boolean): void => {
      named = on;
    };
    check();
    return {
      title: labels.title,
      content: [
        h("fieldset", {}, h("legend", {}, labels.who), h("div.seats.meadow", {}, ...cards)),
        hasNames && toggle(labels.names, named, name),
        told,
      ],
      footer: [invite],
      onRefresh: () => fresh || match.current?.copy.id === id || nav.closeSheet(),
    };
  };
}
