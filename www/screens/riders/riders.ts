// Who rides, and the options of the chosen game.

import { modeFacts, type Rider } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { riderName } from "../../modes/names.js";
import { classicDesign, type Design, kindFor, kindOf } from "../../storage/design.js";
import { designOf, ridersOf } from "../../storage/seating.js";
import { same } from "../../storage/text.js";
import { type Child, h, labelled } from "../../ui/dom.js";
import { door, drawing } from "../../ui/drawings.js";
import { FORM_STYLES, oneOf, refill } from "../../ui/forms.js";
import { distinctNames, presets } from "../parts/presets.js";
import { playButton } from "../parts/tools.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import { plus } from "./drawings.js";
import type { Form } from "./form.js";
import { courseMap } from "./map.js";
import { optionControls } from "./options.js";
import { stall } from "./rider.js";
import styles from "./riders.css";

function courseOption({ words, seating, edit }: Form, others: (Design | null)[]): Child {
  const kind = kindFor(seating.mode);
  const current = designOf(seating);
  const fitting = [...presets(words), ...others, current]
    .filter((design) => !!design)
    .filter((design) => kindOf(design) === kind);
  const designs = new Map(fitting.map((design) => [JSON.stringify(design), design]));
  const names = distinctNames(words, [...designs.values()]);
  const labels = more(words).riders;
  const options = [...designs].map(([value, design], index) => ({
    value,
    label: names[index],
    picture: courseMap(design),
    captioned: true,
  }));
  const classic = { value: "null", label: labels.classic, picture: courseMap(classicDesign(kind)), captioned: true };
  const pick = (value: string): void => edit(() => ({ [kind]: designs.get(value) ?? null, level: 0 }));
  return h("div.maps", {}, oneOf(labels.course, [classic, ...options], JSON.stringify(current), pick));
}

export const riders =
  (uses: Uses<"words" | "lobby" | "library" | "nav" | "play" | "sound">): Maker<Sheet> =>
  () => {
    const { words, lobby, library, nav } = uses;
    const body = h("div.stack.roomy.paddock");
    const courses = (): Design[] => library.courses.shelved().flatMap(({ design, kept }) => (kept ? [design] : []));
    const stored = (): unknown => [
      lobby.seating,
      library.settings.removedRiders,
      library.settings.countAlong,
      courses(),
    ];
    const { mode } = lobby.seating;
    /** What the controls on show stand for. */
    let shown = stored();

    /** A control that another tab has made out of date does nothing but catch up. */
    const ifCurrent = (change: () => void, rebuild = true): void => {
      if (same(stored(), shown)) {
        change();
        if (!rebuild) shown = stored();
      }
      nav.refresh();
    };

    function fill(): void {
      shown = stored();
      const { seating } = lobby;
      const { countAlong } = library.settings;
      const form: Form = {
        words,
        seating,
        countAlong,
        sound: (cue, accent) => uses.sound(cue, accent),
        edit: (changes, counting = countAlong) =>
          ifCurrent(() => lobby.change(changes(lobby.seating), { countAlong: counting })),
        type: (changes) => ifCurrent(() => lobby.change(changes(lobby.seating)), false),
      };
      const seated = ridersOf(seating);
      const putBack = (rider: Rider, index: number): HTMLElement =>
        labelled("undo", more(words).putBack(riderName(words, { riders: [rider] }, 0)), () =>
          ifCurrent(() => lobby.putBackRider(index)),
        );
      refill(
        body,
        h(
          "ul.stalls",
          {},
          ...seated.map((_, seat) => stall(form, seat, () => ifCurrent(() => lobby.removeRider(seat)))),
          seated.length < modeFacts(seating.mode).maxRiders &&
            h(
              "li.vacancy",
              {},
              door(drawing(plus), more(words).riders.add, () => ifCurrent(() => lobby.addRider())),
              ...library.settings.removedRiders.map(putBack),
            ),
        ),
        h("div.options", {}, ...optionControls(form)),
        courseOption(form, [...courses(), lobby.siteDesign]),
      );
    }

    fill();
    return {
      title: `${words.menu.riders} · ${words.modes[mode]}`,
      styles: [FORM_STYLES, styles],
      content: [body],
      footer: [playButton(uses)],
      onRefresh() {
        if (lobby.seating.mode !== mode) nav.open(riders(uses));
        else if (!same(stored(), shown)) fill();
      },
    };
  };
