import { Board } from "../board/board.js";
import { fetchVenue } from "../board/venues/index.js";
import { type Action, completeSetup, loadRules, type Setup } from "../engine/rules.js";
import type { Words } from "../i18n/words.js";
import { isScored, MODES } from "../modes/index.js";
import type { Accent, Cue } from "../platform/cues.js";
import { watchDisk } from "../platform/disk.js";
import type { Installation } from "../platform/installation.js";
import { Sound } from "../platform/sound.js";
import { Speech } from "../platform/speech.js";
import { VENUE_NAMES } from "../platform/venue-names.js";
import { Background } from "../play/background/background.js";
import { Lobby } from "../play/lobby.js";
import { Match } from "../play/match.js";
import { type Stager, stager } from "../play/staging.js";
import { Tabs } from "../play/tabs.js";
import { Turns } from "../play/turns.js";
import type { Services, TogetherService } from "../screens/services.js";
import type { Library } from "../storage/library.js";
import type { Occasion } from "../storage/occasion.js";
import { SPEEDS } from "../storage/settings.js";
import { adopt, h, put } from "../ui/dom.js";
import { focusOn } from "../ui/focus.js";
import { clickForSecondFingers } from "../ui/second-finger.js";
import { TapGuard } from "../ui/tap-guard.js";
import { Theme } from "../ui/theme.js";
import { Dresser, isReady } from "./dresser.js";
import { Navigator } from "./navigator.js";
import { Notices } from "./notices.js";
import type { OwnPage } from "./own-page.js";
import { ElementPreferences } from "./preferences.js";
import type { Later } from "./routes.js";
import { STYLES } from "./styles.js";

/** Joins the parts of one element, for as long as it is in use under one `storage-key`. */
export class Session implements Services {
  installation: Installation | null = null;
  later: Later | undefined;
  together: TogetherService | undefined;
  readonly stage: Stager;
  readonly board: Board;
  readonly match: Match;
  readonly turns: Turns;
  readonly lobby: Lobby;
  readonly nav: Navigator;
  readonly preferences: ElementPreferences;
  readonly background = new Background();
  /** Settles when the engine and the language have loaded, and the stored game is in hand. No screen is shown yet. */
  readonly loaded: Promise<void>;
  readonly #notices = new Notices(() => this.words);
  readonly #sound = new Sound(() => this.preferences.muted);
  readonly #speech = new Speech();
  readonly #life = new AbortController();
  readonly #frame = h("div.frame", { tabindex: -1 });
  readonly #guard = new TapGuard(this.#frame);
  readonly #theme = new Theme(this.#frame);
  /** Each attribute as it was last checked, so that a wrong one is reported once. */
  readonly #checked = new Map<string, string | null>();
  readonly #dresser: Dresser;

  constructor(
    readonly host: HTMLElement,
    readonly root: ShadowRoot,
    readonly key: string | null,
    readonly library: Library,
    readonly page: () => OwnPage | null,
  ) {
    library.store.onFailing = (failing) => this.#notices.saving(failing);
    library.unreadable.onFound = (error, name) => this.#notices.unreadable(error, name);
    this.preferences = new ElementPreferences(host, library, () => this.applyPreferences());
    this.lobby = new Lobby(library);
    this.#dresser = new Dresser(
      stager(library.children, () => this.preferences.venue),
      {
        fetchLooks: () => this.fetchLater(),
        onFetched: () => this.#life.signal.aborted || this.nav.rebuild(),
      },
    );
    this.stage = this.#dresser.stage;
    this.match = new Match(library.games, [new Tabs(library.games)], this.stage);
    this.turns = this.#makeTurns();
    this.board = new Board({
      speed: () => this.preferences.speed,
      ride: () => this.later,
      onCue: (cue, accent) => this.sound(cue, accent),
    });
    const hooks = {
      // Whatever failed before, the player has moved on.
      onMove: () => this.#notices.clear("failure"),
      onSheet: (open: boolean) => page()?.onSheet(open),
    };
    this.nav = new Navigator(this, root, this.#frame, hooks, this.#life.signal);
    const { canvas } = this.board;
    canvas.className = "board";
    canvas.setAttribute("role", "img");
    put(this.nav.screenLayer, h("p.loading", {}, this.words.loading));
    put(this.#frame, canvas, this.nav.screenLayer, this.nav.sheetLayer, this.#notices.element, this.#theme.probe);
    adopt(root, STYLES);
    put(root, this.#frame);
    this.#useWords();
    this.#listen();
    this.loaded = this.#load();
  }

  get words(): Words {
    return this.preferences.words;
  }

  /** Whether a screen has been shown. */
  get begun(): boolean {
    return !!this.nav.screen;
  }

  /** Offers the game of the `setup` attribute on the home screen, and starts it if `startIt`. Then shows a screen. */
  useSetup(text: string | null, startIt: boolean): void {
    this.lobby.offer(null);
    this.#notices.checkAttribute("setup", () => {
      if (text === null) return;
      const setup: Setup = JSON.parse(text);
      completeSetup(setup);
      this.lobby.offer(setup);
      if (startIt) this.start(setup);
    });
    if (!this.begun) this.nav.go({ to: "game" });
    this.applyPreferences();
    this.updateInstallation();
  }

  async fetchLater(): Promise<boolean> {
    // A game can go on without it up to its first choice, and each roll asks again.
    await this.needLater().catch(ignore);
    return !!this.later;
  }

  async needLater(): Promise<void> {
    // A game at a party cannot go on until it is known who has which seat.
    if (this.match.atParty) await this.needTogether();
    if (this.later) return;
    const venues = Object.values(MODES).map(({ venue }) => fetchVenue(venue));
    const [later] = await Promise.all([import("./later.js"), ...venues]);
    adopt(this.root, later.STYLES);
    this.later = later;
  }

  async needTogether(): Promise<TogetherService> {
    const { Together } = await import("../screens/together/together.js");
    this.together ??= new Together(this, this.#life.signal);
    return this.together;
  }

  start(setup: Setup, occasion?: Occasion): void {
    this.match.start(setup, occasion);
    this.nav.go({ to: "game" });
  }

  load(save: string): void {
    this.match.load(save);
    this.nav.go({ to: "game" });
  }

  /** Settles once the action has been shown. */
  act(action: Action): Promise<void> {
    this.turns.catchUp();
    if (this.match.current && !this.nav.screen?.audience) this.nav.go({ to: "game" });
    return this.turns.perform(action);
  }

  play(setup: Setup, occasion?: Occasion): void {
    this.attempt(async () => {
      const staged = this.#dresser.plain(completeSetup(setup), occasion);
      if (!isReady(staged)) await this.#dresser.fetchFor(staged);
      if (!this.later && isScored(staged.mode)) await this.fetchLater();
      this.start(setup, occasion);
    });
  }

  resume(id: string): void {
    if (this.match.resume(id)) this.nav.go({ to: "game" });
    else this.nav.refresh();
  }

  async attempt(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      this.#notices.failure(error);
    }
  }

  notify(text: string): void {
    this.#notices.news(text);
  }

  sound(cue: Cue, accent?: Accent): void {
    this.#sound.play(cue, accent, this.later?.rideSounds);
  }

  count(number: number): void {
    if (this.preferences.muted) return;
    // A quick finger must not leave the voice behind.
    this.#speech.stop();
    this.#speech.say(this.words.number(number), this.words.code);
  }

  say(text: string): void {
    if (this.preferences.readsAloud) this.#speech.say(text, this.words.code);
  }

  /** After a change to a setting, to an attribute that overrules one, or to the element's place in its page. */
  applyPreferences(): void {
    if (!this.begun) return;
    this.#check("speed", SPEEDS);
    if (this.#check("venue", VENUE_NAMES)) this.nav.rebuild();
    if (this.#frame.classList.toggle("instant", this.preferences.speed === "instant")) this.board.finish();
    if (!this.preferences.readsAloud) this.#speech.stop();
    if (this.preferences.muted) this.#sound.close();
    this.#theme.refresh();
    this.nav.screen?.onRefresh?.();
    this.attempt(() => this.#loadLanguage());
  }

  updateInstallation(): void {
    const installation = this.page()?.installation ?? null;
    if (installation === this.installation) return;
    if (installation) this.#notices.installation(installation, this.installation);
    this.installation = installation;
    this.nav.refresh();
  }

  takeFocus(): void {
    focusOn(this.#frame.querySelector<HTMLElement>(".sheet") ?? this.#frame);
  }

  close(): void {
    this.turns.close();
    this.#life.abort();
    this.nav.close();
    this.board.destroy();
    this.background.close();
    this.#sound.close();
    this.#speech.stop();
    this.match.release();
    this.#frame.remove();
    // The library outlives the session, and must not keep it alive.
    this.library.store.onFailing = this.library.unreadable.onFound = ignore;
  }

  /** Reports an attribute that has none of its values. Says whether it has changed since the screen was first shown. */
  #check(name: string, values: readonly string[]): boolean {
    const [before, value] = [this.#checked.get(name), this.host.getAttribute(name)];
    if (value === before) return false;
    this.#checked.set(name, value);
    this.#notices.checkAttribute(name, () => {
      if (value !== null && !values.includes(value))
        throw new Error(`it must be ${values.slice(0, -1).join(", ")} or ${values.at(-1)}, not "${value}"`);
    });
    return before !== undefined;
  }

  #makeTurns(): Turns {
    return new Turns(this.match, {
      speed: () => this.preferences.speed,
      realDie: () => this.preferences.settings.realDie,
      hidden: () => document.hidden,
      doubleTapMs: () => this.#guard.msLeft,
      quiet: () => this.#speech.quiet,
      advice: (save) => this.background.run("advice", save),
      prepare: (save) => this.background.run("odds", save).catch(ignore),
      report: (error) => this.#notices.failure(error),
      announce: (name, news) =>
        this.host.dispatchEvent(
          new CustomEvent(name, { bubbles: true, composed: true, detail: structuredClone(news) }),
        ),
    });
  }

  async #load(): Promise<void> {
    // The likeliest venue comes beside the rules, without which what is stored cannot be read.
    fetchVenue(this.preferences.venue ?? "showground");
    try {
      await loadRules();
      this.preferences.engineLoaded = true;
      await this.attempt(() => this.library.open());
      if (!this.#life.signal.aborted) this.match.catchUp();
      const { lobby, match } = this;
      // So that the first screen is not seen to change.
      await Promise.all([
        this.#dresser.fetchFor(match.current?.setup ?? this.#dresser.plain(lobby.seating, lobby.occasion)),
        (match.current || this.preferences.settings.realDie) && this.fetchLater(),
      ]);
    } catch (error) {
      put(this.nav.screenLayer);
      this.#notices.failure(error);
      throw error;
    } finally {
      await this.attempt(() => this.#loadLanguage());
      this.#notices.open();
    }
  }

  async #loadLanguage(): Promise<void> {
    const changed = await this.preferences.loadLanguage();
    if (this.#life.signal.aborted) return;
    this.page()?.onLanguage(this.words.code);
    if (!changed) return;
    this.#useWords();
    this.nav.rebuild();
  }

  #useWords(): void {
    this.#frame.lang = this.words.code;
    this.#frame.dir = this.words.direction ?? "ltr";
    this.board.canvas.setAttribute("aria-label", this.words.game.board);
  }

  /** Follows whatever other tabs have stored, those of the first release too. */
  async #catchUp(): Promise<void> {
    await this.attempt(() => this.library.migrate());
    if (!this.begun || this.#life.signal.aborted) return;
    this.turns.catchUp();
    this.nav.refresh();
    await this.attempt(() => this.#loadLanguage());
  }

  #listen(): void {
    const { signal } = this.#life;
    const frame = this.#frame;
    const catchUp = (): unknown => this.preferences.engineLoaded && this.#catchUp();
    if (this.key !== null) watchDisk(this.key, catchUp, signal);
    const onVisibility = (): void => {
      catchUp();
      this.turns.carryOn();
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
    clickForSecondFingers(frame);
    frame.addEventListener("keydown", () => this.turns.onKey(), { capture: true });
    // A browser lets sound begin only from a tap or a key.
    for (const type of ["click", "touchend", "keydown"])
      frame.addEventListener(
        type,
        ({ isTrusted }) => isTrusted && this.begun && !this.preferences.muted && this.#sound.wake(),
      );
    frame.addEventListener("click", ({ target }) => {
      if ((target as Element).closest('button:not([aria-disabled="true"]), input')) this.sound("tap");
    });
    frame.addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    frame.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length || !this.begun) return;
      event.preventDefault();
      this.nav.go({ to: "grown-ups", files: [...event.dataTransfer.files] });
    });
  }
}

function ignore(): void {}
