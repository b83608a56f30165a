// The banners and flags that a team can ride under.

import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { countryName } from "../../modes/names.js";
import { bannerPicture } from "../../ui/banners.js";
import { round } from "../../ui/dom.js";
import { FLAGS } from "../../ui/flags.js";
import { oneOf } from "../../ui/forms.js";

/** With the button for more, they fill rows of seven or of five. */
const AT_ONCE = 13;

/** The countries of the player's own languages come first, then our two banners, then the rest by name. */
function bannersFor(words: Words): string[] {
  const regions = navigator.languages.map((tag) => new Intl.Locale(tag).maximize().region?.toLowerCase() ?? "");
  const byName = Object.keys(FLAGS).sort((one, other) =>
    countryName(words, one).localeCompare(countryName(words, other), words.code),
  );
  const own = regions.filter((region) => Object.hasOwn(FLAGS, region));
  return [...new Set([...own, ...Object.keys(more(words).riders.banners), ...byName])];
}

export const homeCountry = (words: Words): string => bannersFor(words)[0];

/** Gives what builds the choice, a page at a time. `onTurn` must build it again. */
export function bannerChoice(): (
  words: Words,
  chosen: string,
  onPick: (banner: string) => void,
  onTurn: () => void,
) => HTMLElement {
  /** Where the flags on show begin, once the player has asked for more. Until then, the chosen one is among them. */
  let turnedTo: number | undefined;

  return (words, chosen, onPick, onTurn) => {
    const { riders, tour } = more(words);
    const ownNames: Partial<Record<string, string>> = riders.banners;
    const all = bannersFor(words);
    const at = Math.max(0, all.indexOf(chosen));
    const first = turnedTo ?? at - (at % AT_ONCE);
    const options = all.slice(first, first + AT_ONCE).map((value) => ({
      value,
      label: ownNames[value] ?? countryName(words, value),
      picture: bannerPicture(value),
    }));
    const turn = (): void => {
      turnedTo = first + AT_ONCE < all.length ? first + AT_ONCE : 0;
      onTurn();
    };
    const choice = oneOf(riders.banner, options, chosen, onPick);
    choice.querySelector(".pills")?.append(round("right", tour.moreCountries, turn, "more-flags"));
    return choice;
  };
}
