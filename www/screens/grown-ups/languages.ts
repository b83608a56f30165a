import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { icon } from "../../ui/dom.js";
import { oneOf } from "../../ui/forms.js";

const GLOBE = "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18";

function ownName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** It is for someone who cannot read the language in use. So it has a globe, and each name is in its own language, in one order. */
export function languagePicker(words: Words, onPick: (code: string) => void): HTMLElement {
  const options = LANGUAGES.map((value) => ({ value, label: ownName(value) }));
  options.sort((one, other) => one.label.localeCompare(other.label, "en"));
  const picker = oneOf(more(words).settings.language, options, words.code, onPick);
  picker.className = "languages";
  picker.querySelector("legend")?.prepend(icon(GLOBE));
  for (const [index, pill] of picker.querySelectorAll("label").entries()) pill.lang = options[index].value;
  return picker;
}
