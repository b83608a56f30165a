// All that is for adults: files, settings, this device and the dice tally.

import { eventsOf } from "../../engine/steps.js";
import { more } from "../../i18n/more.js";
import type { MoreWords } from "../../i18n/words.js";
import { saveFile } from "../../platform/download.js";
import { inSlices } from "../../platform/slices.js";
import { exportText } from "../../storage/files/export.js";
import { type ShelvedGame, throwsIn } from "../../storage/game-entry.js";
import { newestFirst } from "../../storage/games.js";
import type { Settings } from "../../storage/settings.js";
import { h, labelled, put, write } from "../../ui/dom.js";
import { FORM_STYLES, refill } from "../../ui/forms.js";
import { DOWN, SHARE } from "../../ui/more-icons.js";
import type { GamesNeed } from "../parts/games.js";
import { Pager } from "../parts/pager.js";
import { TALLY_STYLES, type Throws, tally } from "../parts/tally.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import { type DeviceNeeds, deviceSection } from "./device.js";
import styles from "./grown-ups.css";
import { importFiles, reportInWords } from "./importing.js";
import { type OtherDevicesNeed, otherDevicesSection } from "./other-devices.js";
import { type Outcome, savedGames } from "./saved-games.js";
import { settingsSection } from "./settings.js";

type Needs = GamesNeed &
  DeviceNeeds &
  OtherDevicesNeed &
  Uses<"attempt" | "match" | "background" | "preferences" | "turns" | "notify">;

const PROGRESS_STEPS = 50;

/** What the sheet last had to say. It is put in words when shown, as an import may change the language. */
interface News {
  text(words: MoreWords): string;
  offer?: { label(words: MoreWords): string; take(): void };
}

/** The throws of the game on the screen, if there is one. */
function throwsOnShow({ match, nav }: Needs): Throws | undefined {
  if (!nav.screen?.audience || !match.current) return undefined;
  const { setup, steps } = match.current;
  return { mode: setup.mode, throws: throwsIn(setup.mode, eventsOf(steps)) };
}

class GrownUps {
  #news: News | null = null;
  /** From 0 to 1, while files are being imported. */
  #progress: number | null = null;
  /** The parts of the sheet that change, while it is open. */
  #open: { build(): Generator<void>; showNews(): void } | null = null;

  constructor(readonly uses: Needs) {}

  sheet(): Sheet {
    const { words, library } = this.uses;
    const [told, offer, lists] = [h("p.told", { role: "status" }), h("span"), h("div.stack.roomy")];
    const choices = h("div.columns");
    const bar = h("progress", { "aria-label": more(words).importing.working });
    const tell = (outcome: Outcome, undo?: () => void): Promise<void> =>
      this.#tell({
        text: ({ shelf }) => shelf[outcome],
        offer: undo && { label: ({ designer }) => designer.undo, take: undo },
      });
    /** It yields wherever it can be paused, which a long shelf needs after an import. */
    const build = function* (uses: Needs): Generator<void> {
      const all: ShelvedGame[] = [];
      for (const game of library.games.entries.each()) {
        all.push(game);
        yield;
      }
      all.sort(newestFirst);
      const games = savedGames(uses, all, pager, tell);
      yield;
      refill(choices, settingsSection(uses), deviceSection(uses));
      refill(lists, otherDevicesSection(uses, all), tally(words, all, throwsOnShow(uses)), ...games);
    };
    const fill = (): unknown => [...build(this.uses)];
    const pager = new Pager(more(words).shelf.more, fill);
    let offered: News["offer"];
    const showNews = (): void => {
      bar.hidden = this.#progress === null;
      bar.value = this.#progress ?? 0;
      write(told, bar.hidden ? (this.#news?.text(more(words)) ?? "") : more(words).importing.working);
      if (offered === this.#news?.offer) return;
      offered = this.#news?.offer;
      put(offer, offered && labelled("undo", offered.label(more(words)), offered.take));
    };
    const onchange = (): void => {
      const files = [...(picker.files ?? [])];
      picker.value = "";
      this.uses.nav.go({ to: "grown-ups", files });
    };
    // No `accept`: iPads grey out a file whose name a messenger has changed.
    const picker = h("input", { type: "file", multiple: true, hidden: true, onchange });
    const exportAll = (): unknown => saveFile("everything", Date.now(), exportText(library));
    const parts = { build: () => build(this.uses), showNews };
    fill();
    return {
      title: words.menu.grownUps,
      styles: [FORM_STYLES, TALLY_STYLES, styles],
      content: [h("div.stack.roomy.wide.grown-ups", {}, choices, lists, h("p.aside", {}, more(words).shelf.drop))],
      footer: [
        h("div.news", {}, told, bar, offer),
        labelled(DOWN, more(words).shelf.exportAll, () => this.uses.attempt(exportAll)),
        labelled(SHARE, more(words).shelf.import, () => picker.click()),
        picker,
      ],
      onShown: () => {
        this.#open = parts;
        showNews();
      },
      onRefresh: fill,
      onLeave: () => {
        this.#open = null;
      },
    };
  }

  forgetNews(): void {
    this.#news = null;
  }

  /** It goes on if the sheet is closed. */
  async import(files: File[]): Promise<void> {
    const { uses } = this;
    const showProgress = (share: number | null): void => {
      // In steps that can be seen, since each one has the sheet painted again.
      const shown = share && Math.floor(share * PROGRESS_STEPS) / PROGRESS_STEPS;
      if (shown === this.#progress) return;
      this.#progress = shown;
      this.#open?.showNews();
    };
    showProgress(0);
    await uses.attempt(async () => {
      const report = await importFiles(uses, files, showProgress);
      const { settingsLeft } = report;
      const offer = settingsLeft && {
        label: ({ importing }: MoreWords) => importing.takeSettings,
        take: () => this.#takeSettings(settingsLeft),
      };
      // The game in play may have come further, and settings may have come along.
      uses.turns.catchUp();
      uses.preferences.apply();
      await this.#tell({ text: (words) => reportInWords(words, report), offer });
    });
    showProgress(null);
  }

  #takeSettings(settings: Settings): void {
    const { library, preferences } = this.uses;
    const before = library.settings;
    const held = library.changeSettings({ ...settings, removedRiders: before.removedRiders });
    preferences.apply();
    const undo = (): void => {
      preferences.change(before);
      this.#tell({ text: () => "" });
    };
    this.#tell({
      text: ({ importing }) => `${importing.settingsReplaced} ${held ? "" : importing.forNow}`.trim(),
      offer: { label: ({ designer }) => designer.undo, take: undo },
    });
  }

  /** The news comes once the lists show that it is so. */
  async #tell(news: News): Promise<void> {
    const breathe = inSlices();
    for (const _step of this.#open?.build() ?? []) await breathe();
    this.#news = news;
    this.#progress = null;
    if (!this.#open) this.uses.notify(news.text(more(this.uses.words)));
    this.#open?.showNews();
  }
}

/** One for each element, so that a sheet that is opened again shows an import that is still under way. */
const sheets = new WeakMap<Needs, GrownUps>();

export function grownUps(uses: Needs, files?: File[]): Maker<Sheet> {
  const made = sheets.get(uses) ?? new GrownUps(uses);
  sheets.set(uses, made);
  made.forgetNews();
  if (files) made.import(files);
  return () => made.sheet();
}
