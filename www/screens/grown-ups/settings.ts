import { more } from "../../i18n/more.js";
import { SPEEDS } from "../../storage/settings.js";
import { oneOf, section, toggle } from "../../ui/forms.js";
import type { Uses } from "../services.js";
import { languagePicker } from "./languages.js";

export function settingsSection({ words, preferences }: Uses<"words" | "preferences">): HTMLElement {
  const labels = more(words).settings;
  const speeds = SPEEDS.map((value) => ({ value, label: labels.speeds[value] }));
  const { speed, realDie, odds, allOpen } = preferences.settings;
  return section(
    labels.title,
    // What the page has fixed by an attribute is not offered.
    !preferences.isFixed("lang") && languagePicker(words, (lang) => preferences.change({ lang })),
    !preferences.isFixed("speed") && oneOf(labels.speed, speeds, speed, (speed) => preferences.change({ speed })),
    toggle(labels.realDie, realDie, (realDie) => preferences.change({ realDie })),
    toggle(labels.odds, odds, (odds) => preferences.change({ odds })),
    toggle(more(words).tour.allOpen, allOpen, (allOpen) => preferences.change({ allOpen })),
  );
}
