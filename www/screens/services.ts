import type { Board } from "../board/board.js";
import type { Setup } from "../engine/rules.js";
import type { Words } from "../i18n/words.js";
import type { Accent, Cue } from "../platform/cues.js";
import type { Installation } from "../platform/installation.js";
import type { VenueName } from "../platform/venue-names.js";
import type { Background } from "../play/background/background.js";
import type { Lobby } from "../play/lobby.js";
import type { Match } from "../play/match.js";
import type { Stager } from "../play/staging.js";
import type { Turns } from "../play/turns.js";
import type { Library } from "../storage/library.js";
import type { Occasion } from "../storage/occasion.js";
import type { Settings, Speed } from "../storage/settings.js";
import type { Route } from "./routes.js";
import type { Maker, Screen, Sheet } from "./view.js";

interface Navigation {
  /** None until the first has been shown. */
  readonly screen: Screen | undefined;
  /** If another place is asked for while this one loads, that one wins. A failure is shown as an alert. */
  go(route: Route): Promise<void>;
  /** Opens a sheet that belongs to the screen's own folder, in place of any other. */
  open(sheet: Maker<Sheet>): void;
  closeSheet(): void;
  /** Changes to the screen that the game in play now calls for. Nobody asked to go anywhere, so a sheet stays. */
  followGame(): void;
  /** Has all that is on show read again what is stored. */
  refresh(): void;
}

/** The player's settings, under what the host's attributes have fixed. */
export interface Preferences {
  readonly settings: Settings;
  readonly speed: Speed;
  /** Where the site has all games ridden. */
  readonly venue: VenueName | undefined;
  isFixed(setting: "lang" | "speed" | "muted"): boolean;
  change(changes: Partial<Settings>): void;
  /** Puts into force settings that have been stored in some other way. */
  apply(): void;
}

/** Playing from other devices. */
export interface TogetherService {
  /** Offers seats of the game in play. The link is wrapped, so that later calls need not wait for the relay. */
  invite(seats: unknown): { link: Promise<string> };
  /** Asks for one at the party of the game in play. Says whether there is a party at which this device may. */
  rematch(): boolean;
  /** Nothing if the game itself is what is asked for. */
  sheet(route: Extract<Route, { to: "together" }>): Maker<Sheet> | undefined;
}

/** All that any screen can be given. Each names the members that it takes, with `Uses`. */
export interface Services {
  /** The language at this moment: read it again in a `Maker`. */
  readonly words: Words;
  readonly nav: Navigation;
  readonly board: Board;
  readonly match: Match;
  readonly turns: Turns;
  readonly lobby: Lobby;
  readonly library: Library;
  readonly background: Background;
  readonly preferences: Preferences;
  /** The element, for full screen and `link-base`. */
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  /** What our own page offers; `null` in an embed. */
  readonly installation: Installation | null;
  /** Fetches what a game needs after its first roll, and says whether that is here. */
  fetchLater(): Promise<boolean>;
  /** The same for what cannot go on without it, so it rejects with the cause. */
  needLater(): Promise<void>;
  /** None until it has been needed. */
  readonly together: TogetherService | undefined;
  needTogether(): Promise<TogetherService>;
  /** Adds the looks and the venue. If they have yet to be fetched, the screen is built again once they are here. */
  readonly stage: Stager;
  /** Starts a game and shows it. A failure is shown as an alert. */
  play(setup: Setup, occasion?: Occasion): void;
  /** The same for a game from the shelf. */
  resume(id: string): void;
  /** Runs a task, and shows its failure as an alert. */
  attempt(task: () => unknown): Promise<void>;
  /** Shows news over whatever is on the screen. */
  notify(text: string): void;
  /** Makes a sound, unless sound is off. */
  sound(cue: Cue, accent?: Accent): void;
  /** Says a number for a child who counts along, unless sound is off. */
  count(number: number): void;
  /** Reads aloud, if that is on. */
  say(text: string): void;
}

export type Uses<Name extends keyof Services> = Pick<Services, Name>;
