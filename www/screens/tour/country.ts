// Picking the country for the last event.

import { more } from "../../i18n/more.js";
import { teamName } from "../../modes/names.js";
import { FIRST_SEATING } from "../../storage/seating.js";
import { bannerPicture } from "../../ui/banners.js";
import { h, labelled } from "../../ui/dom.js";
import { FORM_STYLES, refill } from "../../ui/forms.js";
import { bannerChoice, homeCountry } from "../parts/banners.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";

export function countrySheet(
  uses: Uses<"words" | "lobby" | "say" | "sound">,
  ride: (banner: string) => void,
): Maker<Sheet> {
  const { banner: last } = uses.lobby.seating;
  let banner = last === FIRST_SEATING.banner ? homeCountry(uses.words) : last;
  const choice = bannerChoice();

  return () => {
    const { words } = uses;
    const [flags, chosen] = [h("div.flags"), h("p.chosen-flag", { role: "status" })];
    function pick(picked: string): void {
      banner = picked;
      fill();
      uses.sound("pop");
      uses.say(teamName(words, { banner }));
    }
    function fill(): void {
      refill(flags, choice(words, banner, pick, fill));
      refill(chosen, bannerPicture(banner), h("b", {}, teamName(words, { banner })));
    }
    fill();
    return {
      title: more(words).tour.country,
      styles: [FORM_STYLES],
      content: [flags],
      footer: [chosen, labelled("play", words.menu.play, () => ride(banner), "big")],
    };
  };
}
