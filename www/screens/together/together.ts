// Playing from other devices, for one element. None of it is fetched until someone invites, joins or resumes such a game.

import { more } from "../../i18n/more.js";
import { invite } from "../../play/party/joining.js";
import { type News, Parties } from "../../play/party/parties.js";
import type { Party } from "../../play/party/party.js";
import { ON_OFFER } from "../../storage/ledger.js";
import { encodeInvitation } from "../../storage/links.js";
import { adopt } from "../../ui/dom.js";
import { FORM_STYLES } from "../../ui/forms.js";
import { LINK_STYLES } from "../parts/link-box.js";
import { hasRelay } from "../parts/together.js";
import type { TogetherService } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import { dialFor, invitingPage, relayOf } from "./address.js";
import { invitationSheet } from "./invitation.js";
import type { Hub, TogetherNeeds } from "./needs.js";
import { offerSheet } from "./offer.js";
import { partySheet } from "./party-sheet.js";
import presenceStyles from "./presence.css";
import { Presence } from "./presence.js";
import seatStyles from "./seats.css";

const PRIZE_GIVING_MS = 7000;
/** How long `invite` waits for the relay to have the party, so that the page can be closed as soon as it has the link. */
const DELIVERY_MS = 3000;

export class Together implements TogetherService, Hub {
  readonly parties: Parties;
  readonly watchers = new Set<() => void>();
  #presence: Presence | undefined;
  /** Who had the seats, and how they looked, when the screen was last told. */
  #shown = { seats: "", looks: "" };

  constructor(
    readonly uses: TogetherNeeds,
    life: AbortSignal,
  ) {
    const { library, match, turns, host, root, preferences } = uses;
    for (const css of [FORM_STYLES, LINK_STYLES, seatStyles, presenceStyles]) adopt(root, css);
    this.parties = new Parties(library, match, turns, {
      dial: () => dialFor(host),
      prizeGivingMs: () => (preferences.speed === "instant" || document.hidden ? 0 : PRIZE_GIVING_MS),
      onChange: () => this.#refresh(),
      onNews: (news) => queueMicrotask(() => this.#tell(news)),
      onCheer: (device, cheer) => document.hidden || this.#presence?.cheers.show(device, cheer),
    });
    const wake = (): unknown => document.hidden || this.parties.channel?.wake();
    addEventListener("online", wake, { signal: life });
    document.addEventListener("visibilitychange", wake, { signal: life });
    const attributes = new MutationObserver(() => this.parties.channel?.connect());
    attributes.observe(host, { attributeFilter: ["relay"] });
    const end = (): void => {
      attributes.disconnect();
      this.parties.close();
    };
    if (life.aborted) end();
    else life.addEventListener("abort", end);
  }

  invite(seats: unknown): { link: Promise<string> } {
    const party = this.offer(seats);
    const link = Promise.all([this.link(party.place.secret), this.#delivery(party)]).then(([address]) => address);
    return { link };
  }

  offer(seats: unknown, named = false): Party {
    const { host, nav } = this.uses;
    relayOf(host);
    const party = invite(this.parties, seats, named);
    nav.followGame();
    return party;
  }

  async link(secret: string): Promise<string> {
    return `${await invitingPage(this.uses.host)}#${encodeInvitation(secret)}`;
  }

  rematch(): boolean {
    if (!this.parties.party?.isMember) return false;
    this.parties.rematch();
    return true;
  }

  sheet({ secret, fresh }: { secret?: string; fresh?: boolean }): Maker<Sheet> | undefined {
    const { match, host } = this.uses;
    const { party } = this.parties;
    if (secret) {
      // A guest who opens the link again, or reloads a page that keeps it, is simply in the game.
      const isSeated = party?.place.secret === secret && party.isMember;
      if (isSeated && !(party.isHost && party.seatsOf(ON_OFFER).length)) return undefined;
      // A faulty attribute is the site's to mend, and an alert names it. With none at all, the sheet explains.
      if (hasRelay(host)) relayOf(host);
      return invitationSheet(this, secret);
    }
    if (party && !fresh) return () => partySheet(this, party);
    relayOf(host);
    return offerSheet(this, fresh || !match.unfinished);
  }

  #delivery({ channel }: Party): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.watchers.delete(check);
        resolve();
      };
      const check = (): unknown => (channel.delivered || !["connecting", "online"].includes(channel.status)) && end();
      const timer = setTimeout(end, DELIVERY_MS);
      this.watchers.add(check);
    });
  }

  #refresh(): void {
    const { nav, match, turns } = this.uses;
    const { party } = this.parties;
    const game = match.current;
    const seats = JSON.stringify(party && [party.standing.holders, party.isMember]);
    const looks = JSON.stringify(game?.copy.occasion?.entrants) ?? "";
    const onShow = !!nav.screen?.company && !!game;
    if (onShow && seats !== this.#shown.seats) nav.refresh();
    this.#shown.seats = seats;
    // A newcomer's pony changes its coat between two actions, never during one.
    if (!turns.showing) {
      const isStale = onShow && this.#presence?.screen === nav.screen && looks !== this.#shown.looks;
      this.#shown.looks = looks;
      if (isStale) nav.followGame();
    }
    const { screen } = nav;
    if (this.#presence && (this.#presence.screen !== screen || this.#presence.party !== party)) {
      this.#presence.remove();
      this.#presence = undefined;
    }
    if (party && screen?.company) this.#presence ??= new Presence(this.uses, screen, party);
    this.#presence?.update();
    for (const watcher of [...this.watchers]) watcher();
  }

  async #tell(news: News): Promise<void> {
    const { nav, words } = this.uses;
    const { party } = this.parties;
    // Another seat may still be free.
    if (news === "taken-first" && party?.seatsOf(ON_OFFER).length) nav.open(invitationSheet(this, party.place.secret));
    this.uses.notify(more(words).relay.news[news]);
  }
}
