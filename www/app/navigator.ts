import type { Route } from "../screens/routes.js";
import type { Maker, Screen, Sheet } from "../screens/view.js";
import { adopt, h, put } from "../ui/dom.js";
import { focusOn, keepFocus } from "../ui/focus.js";
import { controlUses, hasModifier, ownKeys } from "../ui/keys.js";
import { type AllServices, type Arrival, load, theGame } from "./routes.js";

interface Hooks {
  /** The player has gone somewhere. */
  onMove(): void;
  onSheet(open: boolean): void;
}

/** Keeps one screen, and at most one sheet over it, and the focus and the keys with them. */
export class Navigator {
  readonly screenLayer = h("div.layer");
  readonly sheetLayer = h("div.layer");
  #screen: { make: Maker; view: Screen } | null = null;
  #sheet: { make: Maker; view: Sheet; dialog: HTMLElement } | null = null;
  /** What had the focus before the sheet. */
  #opener: Element | null = null;
  /** The control that the focus was given back to. Nobody chose it, so Space is still the screen's. */
  #givenBack: Element | null = null;
  /** Goes up at each request, so that a screen that loads slowly does not cover a later one. */
  #asked = 0;

  constructor(
    readonly services: AllServices,
    readonly root: ShadowRoot,
    readonly frame: HTMLElement,
    readonly hooks: Hooks,
    readonly life: AbortSignal,
  ) {
    ownKeys(frame, (event) => this.#onKey(event));
    keepFocus(frame, () => this.#sheet?.dialog ?? frame, life);
    frame.addEventListener("focusin", ({ target }) => {
      if (target !== this.#givenBack) this.#givenBack = null;
    });
  }

  get screen(): Screen | undefined {
    return this.#screen?.view;
  }

  /** The first screens need no loading, and are shown before this returns. */
  go(route: Route): Promise<void> {
    const asked = ++this.#asked;
    const arrive = (arrival: Arrival): void => {
      if (asked === this.#asked && !this.life.aborted) this.#present(arrival());
    };
    return this.services.attempt(() => {
      const loading = load(route, this.services);
      if (!(loading instanceof Promise)) return arrive(loading);
      // What loads on demand may show any venue, and any part of a game.
      return Promise.all([loading, this.services.needLater()]).then(([arrival]) => arrive(arrival));
    });
  }

  open(make: Maker<Sheet>): void {
    this.#asked++;
    if (!this.life.aborted) this.#present(make);
  }

  closeSheet(): void {
    if (!this.#sheet) return;
    this.#asked++;
    const hadFocus = !!this.root.activeElement;
    this.#dropSheet();
    if (!hadFocus) return;
    const opener = this.#opener instanceof HTMLElement && this.#opener.isConnected ? this.#opener : this.screen?.focus;
    this.#givenBack = opener ?? null;
    focusOn(opener);
  }

  followGame(): void {
    this.#present(theGame(this.services), true);
  }

  refresh(): void {
    this.#screen?.view.onRefresh?.();
    this.#sheet?.view.onRefresh?.();
  }

  /** Builds what is showing again, in another language. */
  rebuild(): void {
    const sheet = this.#sheet;
    if (this.#screen) this.#present(this.#screen.make, true);
    if (sheet) this.#present(sheet.make, true);
  }

  close(): void {
    this.#dropSheet();
    this.#screen?.view.onLeave?.();
    this.#screen = null;
  }

  #present(make: Maker, inPlace = false): void {
    const view = make();
    for (const css of view.styles ?? []) adopt(this.root, css);
    if (!inPlace && this.#screen) this.hooks.onMove();
    if ("stage" in view) this.#showScreen(make, view, inPlace);
    else this.#showSheet(make, view);
  }

  #showScreen(make: Maker, view: Screen, keepSheet: boolean): void {
    const { board, turns } = this.services;
    const hadFocus = !!this.root.activeElement;
    turns.attend(null);
    this.#screen?.view.onLeave?.();
    this.#screen = { make, view };
    put(this.screenLayer, view.element);
    board.stage = view.stage;
    if (!keepSheet) this.#dropSheet();
    if (hadFocus && !this.#sheet) focusOn(view.focus);
    view.onShown?.();
    if (view.audience) turns.attend(view.audience);
  }

  #showSheet(make: Maker, view: Sheet): void {
    const { later } = this.services;
    if (!later) throw new Error("a sheet was opened before `needLater`");
    const focused = this.root.activeElement;
    const earlier = this.#sheet;
    if (!earlier) this.#opener = focused;
    earlier?.view.onLeave?.();
    const { dialog, veil } = later.sheetFrame(view, this.services.words.close, () => this.closeSheet());
    this.#sheet = { make, view, dialog };
    this.screenLayer.inert = true;
    this.services.turns.pause(true);
    put(this.sheetLayer, veil);
    if (focused) focusOn(dialog);
    if (!earlier) this.hooks.onSheet(true);
    view.onShown?.();
  }

  #dropSheet(): void {
    const sheet = this.#sheet;
    if (!sheet) return;
    this.#sheet = null;
    sheet.view.onLeave?.();
    put(this.sheetLayer);
    this.screenLayer.inert = false;
    this.services.turns.pause(false);
    this.hooks.onSheet(false);
  }

  #onKey(event: KeyboardEvent): boolean {
    if (hasModifier(event)) return false;
    if (!this.#sheet) {
      const isFree = !controlUses(event) || (event.key === " " && event.target === this.#givenBack);
      return isFree && !!this.screen?.onKey?.(event);
    }
    if (event.key === "Escape") this.closeSheet();
    else if (event.key === "Tab") this.services.later?.tabWithin(this.frame, event.shiftKey);
    else return false;
    return true;
  }
}
