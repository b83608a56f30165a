// The custom element's public face.

import type { Action, Event, Setup, State } from "../engine/types.js";
import { declareTypeface } from "../platform/typeface.js";
import { noGame } from "../play/match.js";
import { Lifecycle } from "./lifecycle.js";
import type { OwnPage, PageControls } from "./own-page.js";

export type * from "../engine/types.js";

/** The `detail` of `derby-change` and `derby-finish`. */
export interface DerbyDetail {
  state: State;
  events: Event[];
}

// A server has no HTMLElement, and must be able to import this file all the same.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** A link to the game, as against one of the page's own anchors. */
const LINK = /^#d\d[a-z\d]{9}/i;
const INVITATION = /^#d3[a-z\d]{9}/i;

export class DerbyDays extends Base {
  static readonly observedAttributes = ["lang", "speed", "muted", "venue", "relay", "setup", "storage-key"];

  readonly #life = new Lifecycle(this, this.attachShadow({ mode: "open" }));
  #openedFragment = "";

  /** Settles when the engine has loaded and any saved game is back. */
  get ready(): Promise<void> {
    return this.#life.ready;
  }

  /** The engine's `state()`, or `null` with no game. */
  get state(): State | null {
    return structuredClone(this.#life.game?.state ?? null);
  }

  /** Starts a game. One in progress goes on the shelf. */
  async start(setup: Setup): Promise<void> {
    await this.#life.call((session) => session.start(setup));
  }

  /** Makes an action for the seat to act, and settles once it has been shown. */
  async act(action: Action): Promise<void> {
    // Wrapped, so that later calls do not wait for the animation.
    const { shown } = await this.#life.call((session) => ({ shown: session.act(action) }));
    await shown;
  }

  /** Opens a text from `save()`. */
  async load(text: string): Promise<void> {
    await this.#life.call((session) => session.load(text));
  }

  /** The game as JSON text. */
  save(): string {
    const { game } = this.#life;
    if (!game) throw noGame();
    return game.save;
  }

  /** Offers these seats of the game in play to other devices, and gives the link. It needs the attribute `relay`. */
  async invite(seats: number[]): Promise<string> {
    return (await this.#life.call(async (session) => (await session.needTogether()).invite(seats))).link;
  }

  /** Opens a shared link to a course or a game, or an invitation. A bad one is shown as an alert. */
  async openLink(link: string): Promise<void> {
    await this.#life.call(({ nav }) => nav.go({ to: "link", link: String(link) }));
  }

  /** @internal */
  joinOwnPage(page: OwnPage): PageControls {
    const life = this.#life;
    life.page = page;
    return {
      refresh: () => life.session?.updateInstallation(),
      closeSheet: () => life.session?.nav.closeSheet(),
      allSaved: () => !!life.session?.library.store.retry(),
      takeFocus: () => life.session?.takeFocus(),
    };
  }

  /** @internal */
  connectedCallback(): void {
    declareTypeface();
    this.#life.sync();
    this.#life.session?.applyPreferences();
    addEventListener("hashchange", this.#openPagesLink);
    this.#openPagesLink();
  }

  /** @internal */
  disconnectedCallback(): void {
    removeEventListener("hashchange", this.#openPagesLink);
    this.#life.onRemoved();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "setup" || name === "storage-key") this.#life.onAttribute();
    else this.#life.session?.applyPreferences();
    if (name === "relay" && this.isConnected) this.#openPagesLink();
  }

  /** The links in its page's address are its own to open if `link-base` names that page, and invitations if it has a relay. */
  readonly #openPagesLink = (): void => {
    const base = this.getAttribute("link-base");
    const { hash, href } = location;
    const isOurs =
      (base !== null && LINK.test(hash) && pageOf(base) === pageOf(href)) ||
      (this.hasAttribute("relay") && INVITATION.test(hash));
    if (isOurs && hash !== this.#openedFragment) this.openLink(hash).catch(() => {});
    this.#openedFragment = isOurs ? hash : "";
  };
}

function pageOf(address: string): string | undefined {
  try {
    const { origin, pathname } = new URL(address, document.baseURI);
    return origin + pathname.replace(/\/(index\.html?)?$/, "");
  } catch {
    return undefined;
  }
}

if (globalThis.customElements && !customElements.get("derby-days")) customElements.define("derby-days", DerbyDays);

declare global {
  interface HTMLElementTagNameMap {
    "derby-days": DerbyDays;
  }
  interface GlobalEventHandlersEventMap {
    "derby-change": CustomEvent<DerbyDetail>;
    "derby-finish": CustomEvent<DerbyDetail>;
  }
}
