// What an invitation leads to. It only listens to the party, and nothing is stored or changed until Join.

import { more } from "../../i18n/more.js";
import { lookOf } from "../../modes/names.js";
import { Channel } from "../../play/party/channel.js";
import { join, sitDown } from "../../play/party/joining.js";
import { standingOf } from "../../play/party/referee.js";
import { newId } from "../../play/party/seal.js";
import { presentIn, ridingName } from "../../storage/children.js";
import { type Ledger, ON_OFFER } from "../../storage/ledger.js";
import type { Entrant } from "../../storage/occasion.js";
import { h, labelled, write } from "../../ui/dom.js";
import { drawing } from "../../ui/drawings.js";
import { keepingFocus, oneOf, refill } from "../../ui/forms.js";
import { FILM } from "../../ui/more-icons.js";
import { portrait } from "../../ui/pictures.js";
import { twoTablets } from "../parts/together.js";
import type { Maker, Sheet } from "../view.js";
import { dialFor } from "./address.js";
import { SEAT_DRAWINGS } from "./drawings.js";
import type { Hub } from "./needs.js";
import { caption, mountOf, stateOf, troubleOf } from "./seats.js";

export function invitationSheet(hub: Hub, secret: string): Maker<Sheet> {
  const { uses, parties } = hub;
  const { library, lobby, match, nav } = uses;
  const children = presentIn(library.children);
  const seated = lobby.seating.riders.find(({ child }) => child)?.child;
  let child = children.find(({ id }) => id === seated) ?? children.at(0);
  let wanted: number | undefined;

  return () => {
    const { words } = uses;
    const labels = more(words).relay;
    const known = parties.entries.get(parties.gameAt(secret) ?? "");
    const listener = { onChange: update, onCheer() {} };
    const channel = new Channel(secret, known?.device ?? newId(), () => dialFor(uses.host), listener, false);
    const [game, seats, ponies, ways] = [h("h3.billed"), h("div.seats.meadow"), h("div"), h("div.row")];
    const told = h("p.told", { role: "status" });
    const waiting = h("div.emblem", {}, drawing(twoTablets));
    const shown = new Map<string, string>();

    /** A part is built again only if what it shows has changed, since a button that is replaced under a finger loses its tap. */
    function isNew(part: string, ...showing: unknown[]): boolean {
      const [before, now] = [shown.get(part), JSON.stringify(showing)];
      shown.set(part, now);
      return now !== before;
    }

    function enter(ledger: Ledger, seat?: number): Promise<void> {
      return uses.attempt(async () => {
        const entrant: Entrant = child ? { child: child.id } : {};
        if (seat === undefined) sitDown(parties, secret, ledger);
        const seated = seat === undefined || join(parties, secret, ledger, entrant, seat);
        await nav.go({ to: "game" });
        if (!seated) uses.notify(labels.news["taken-first"]);
      });
    }

    function showParty(ledger: Ledger): string {
      const { holders, guises, record, members } = standingOf(ledger);
      const states = holders.map((holder) => stateOf(holder, channel));
      const free = [...holders.keys()].filter((seat) => holders[seat] === ON_OFFER);
      const ours = free.find((seat) => seat === wanted) ?? free.at(0);
      const isMember = members.has(channel.device);
      const dressed = (entrant?: Entrant) =>
        uses.stage(record.setup, { entrants: guises.map((guise, seat) => (seat === ours && entrant) || guise) });
      const card = (seat: number): HTMLElement => {
        const state = states[seat];
        const word = seat === ours ? labels.you : labels.seats[state];
        const setup = dressed({ child: child?.id });
        const sign = drawing(SEAT_DRAWINGS[seat === ours ? "here" : state]);
        const inside = [mountOf(setup, seat, sign), ...caption(words, setup, seat, word)];
        if (state !== "offered") return h("div.seat", {}, ...inside);
        const onchange = (): void => {
          wanted = seat;
          update();
        };
        const pick = h("input", { type: "radio", name: "seat", checked: seat === ours, onchange });
        return h("label.pill.seat", {}, pick, ...inside);
      };
      const pickChild = (picked: typeof child): void => {
        child = picked;
        update();
      };
      write(game, words.modes[record.setup.mode]);
      keepingFocus(seats, () => {
        for (const seat of holders.keys()) {
          if (!isNew(`seat ${seat}`, states[seat], guises[seat], seat === ours && [child?.id])) continue;
          const earlier = seats.children[seat];
          if (earlier) earlier.replaceWith(card(seat));
          else seats.append(card(seat));
        }
      });
      if (isNew("ponies", ours, child?.id)) {
        const options = children.map((each) => ({
          value: each.id,
          label: ridingName(each) ?? labels.you,
          picture: portrait(lookOf(dressed({ child: each.id }), ours ?? 0)),
          captioned: true,
        }));
        const onPick = (id?: string): void => pickChild(children.find((each) => each.id === id));
        refill(ponies, ours !== undefined && options.length > 1 && oneOf(labels.yourPony, options, child?.id, onPick));
      }
      if (isNew("ways", isMember, ours)) {
        const go = (seat?: number) => (): unknown => enter(channel.ledger ?? ledger, seat);
        refill(
          ways,
          isMember && labelled("play", words.game.carryOn, go(), ours === undefined ? "big" : ""),
          !isMember && ours === undefined && labelled(FILM, labels.watch, go(), "big"),
          ours !== undefined && labelled("play", labels.join, go(ours), "big"),
        );
      }
      if (!isMember && ours === undefined) return labels.full;
      return match.unfinished && parties.party?.place.secret !== secret ? labels.kept : "";
    }

    function update(): void {
      const { ledger } = channel;
      if (!ledger || ledger.closed) {
        for (const part of [seats, ponies, ways]) refill(part);
        write(game, "");
        shown.clear();
        waiting.hidden = false;
        write(told, ledger ? labels.isClosed : troubleOf(words, channel) || labels.notThere);
        return;
      }
      waiting.hidden = true;
      const advice = showParty(ledger);
      write(told, troubleOf(words, channel) || advice);
    }

    if (known) channel.add(known.ledger);
    const wake = (): void => channel.wake();
    return {
      title: labels.invitation,
      content: [waiting, game, seats, ponies, told],
      footer: [ways],
      onShown() {
        channel.connect();
        update();
        addEventListener("online", wake);
      },
      onLeave() {
        channel.close();
        removeEventListener("online", wake);
      },
    };
  };
}
