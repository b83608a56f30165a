// Playing from other devices, for one element. None of it is fetched until someone invites, joins or resumes such a game.

import { more } from "../../i18n/more.js";
import { invite } from "../../play/table/joining.js";
import type { Table } from "../../play/table/table.js";
import { type News, Tables } from "../../play/table/tables.js";
import { ON_OFFER } from "../../storage/ledger.js";
import { encodeInvitation } from "../../storage/links.js";
import { adopt } from "../../ui/dom.js";
import { FORM_STYLES } from "../../ui/forms.js";
import { LINK_STYLES } from "../parts/link-box.js";
import type { TogetherService } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import { dialFor, invitingPage, relayOf } from "./address.js";
import { Company } from "./company.js";
import { invitationSheet } from "./invitation.js";
import type { Hub, TogetherNeeds } from "./needs.js";
import { offerSheet } from "./offer.js";
import { tableSheet } from "./table-sheet.js";
import styles from "./together.css";

const PRIZE_GIVING_MS = 7000;
/** How long `invite` waits for the relay to have the table, so that the page can be closed as soon as it has the link. */
const DELIVERY_MS = 3000;

export class Together implements TogetherService, Hub {
  readonly tables: Tables;
  readonly watchers = new Set<() => void>();
  #company: Company | undefined;
  /** Who had the seats, and how they looked, when the screen was last told. */
  #shown = { seats: "", looks: "" };

  constructor(
    readonly uses: TogetherNeeds,
    life: AbortSignal,
  ) {
    const { library, match, turns, host, root, preferences } = uses;
    for (const css of [FORM_STYLES, LINK_STYLES, styles]) adopt(root, css);
    this.tables = new Tables(library, match, turns, {
      dial: () => dialFor(host),
      prizeGivingMs: () => (preferences.speed === "instant" || document.hidden ? 0 : PRIZE_GIVING_MS),
      onChange: () => this.#refresh(),
      onNews: (news) => queueMicrotask(() => this.#tell(news)),
      onCheer: (device, cheer) => document.hidden || this.#company?.show(device, cheer),
    });
    const wake = (): unknown => document.hidden || this.tables.channel?.wake();
    addEventListener("online", wake, { signal: life });
    document.addEventListener("visibilitychange", wake, { signal: life });
    const attributes = new MutationObserver(() => this.tables.channel?.connect());
    attributes.observe(host, { attributeFilter: ["relay"] });
    const end = (): void => {
      attributes.disconnect();
      this.tables.close();
    };
    if (life.aborted) end();
    else life.addEventListener("abort", end);
  }

  invite(seats: unknown): { link: Promise<string> } {
    const table = this.offer(seats);
    const link = Promise.all([this.link(table.place.secret), this.#delivery(table)]).then(([address]) => address);
    return { link };
  }

  offer(seats: unknown, named = false): Table {
    const { host, nav } = this.uses;
    relayOf(host);
    const table = invite(this.tables, seats, named);
    nav.followGame();
    return table;
  }

  async link(secret: string): Promise<string> {
    return `${await invitingPage(this.uses.host)}#${encodeInvitation(secret)}`;
  }

  rematch(): boolean {
    if (!this.tables.table?.isMember) return false;
    this.tables.rematch();
    return true;
  }

  sheet({ secret, fresh }: { secret?: string; fresh?: boolean }): Maker<Sheet> | undefined {
    const { match, lobby, nav, host } = this.uses;
    const { table } = this.tables;
    if (secret) {
      // A guest who opens the link again, or reloads a page that keeps it, is simply in the game.
      const isSeated = table?.place.secret === secret && table.isMember;
      if (isSeated && !(table.isHost && table.seatsOf(ON_OFFER).length)) return undefined;
      relayOf(host);
      return invitationSheet(this, secret);
    }
    if (table && !fresh) return () => tableSheet(this, table);
    relayOf(host);
    if (fresh || !match.unfinished) {
      match.start(lobby.setup, lobby.occasion);
      nav.followGame();
    }
    return offerSheet(this, () => nav.go({ to: "together" }));
  }

  #delivery({ channel }: Table): Promise<void> {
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
    const { table } = this.tables;
    const game = match.current;
    const seats = JSON.stringify(table && [table.standing.holders, table.isMember]);
    const looks = JSON.stringify(game?.copy.occasion?.entrants) ?? "";
    const onShow = !!nav.screen?.company && !!game;
    if (onShow && seats !== this.#shown.seats) nav.refresh();
    this.#shown.seats = seats;
    // A newcomer's pony changes its coat between two actions, never during one.
    if (!turns.showing) {
      const isStale = onShow && this.#company?.screen === nav.screen && looks !== this.#shown.looks;
      this.#shown.looks = looks;
      if (isStale) nav.followGame();
    }
    const { screen } = nav;
    if (this.#company && (this.#company.screen !== screen || this.#company.table !== table)) {
      this.#company.remove();
      this.#company = undefined;
    }
    if (table && screen?.company) this.#company ??= new Company(this.uses, screen, table);
    this.#company?.update();
    for (const watcher of [...this.watchers]) watcher();
  }

  async #tell(news: News): Promise<void> {
    const { nav, words } = this.uses;
    const { table } = this.tables;
    // Another seat may still be free.
    if (news === "taken-first" && table?.seatsOf(ON_OFFER).length) nav.open(invitationSheet(this, table.place.secret));
    this.uses.notify(more(words).relay.news[news]);
  }
}
