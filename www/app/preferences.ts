import { english, loadWords, pageLanguage, supported, type Words } from "../i18n/words.js";
import { VENUE_NAMES, type VenueName } from "../platform/venue-names.js";
import type { Preferences } from "../screens/services.js";
import type { Library } from "../storage/library.js";
import { FIRST_SETTINGS, type Settings, SPEEDS, type Speed } from "../storage/settings.js";

/** What is in force: an attribute of the element first, and else the player's setting. */
export class ElementPreferences implements Preferences {
  words: Words = english;
  /** Stored settings are checked by the engine, so they count only once that has loaded. */
  engineLoaded = false;

  constructor(
    readonly host: HTMLElement,
    readonly library: Library,
    readonly apply: () => void,
  ) {}

  get settings(): Settings {
    return this.engineLoaded ? this.library.settings : FIRST_SETTINGS;
  }

  get speed(): Speed {
    return SPEEDS.find((speed) => speed === this.host.getAttribute("speed")) ?? this.settings.speed;
  }

  get venue(): VenueName | undefined {
    return VENUE_NAMES.find((venue) => venue === this.host.getAttribute("venue"));
  }

  get muted(): boolean {
    return this.isFixed("muted") || this.settings.muted;
  }

  get readsAloud(): boolean {
    return this.settings.readAloud && !this.isFixed("muted");
  }

  isFixed(setting: "lang" | "speed" | "muted"): boolean {
    return setting === "lang" ? !!this.host.getAttribute("lang") : this.host.hasAttribute(setting);
  }

  /** A write that fails is the store's to report. */
  change(changes: Partial<Settings>): void {
    this.library.changeSettings(changes);
    this.apply();
  }

  /** Loads the language that is now in force. Says whether `words` has changed. */
  async loadLanguage(): Promise<boolean> {
    const words = await loadWords(this.#language);
    if (words.code !== this.#language) return this.loadLanguage();
    const changed = words !== this.words;
    this.words = words;
    return changed;
  }

  get #language(): string {
    const asked = this.host.getAttribute("lang") || this.settings.lang || pageLanguage(this.host);
    return supported(asked ? [asked] : navigator.languages) ?? "en";
  }
}
