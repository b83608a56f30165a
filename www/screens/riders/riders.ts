// Who rides, and the options of the chosen game, on pages that never scroll.

import { more } from "../../i18n/more.js";
import { openPlaces } from "../../play/tour.js";
import { presentIn } from "../../storage/children.js";
import { coursesOf } from "../../storage/courses.js";
import { classicDesign, type Design, kindFor } from "../../storage/design.js";
import { optionsOf } from "../../storage/seating.js";
import { same } from "../../storage/text.js";
import { bannerPicture } from "../../ui/banners.js";
import { button, h, put } from "../../ui/dom.js";
import { drawing, farAway } from "../../ui/drawings.js";
import { FORM_STYLES, keepingFocus } from "../../ui/forms.js";
import { movingRail, twoDice, twoPeople } from "../parts/drawings.js";
import { hasRelay } from "../parts/together.js";
import { playButton } from "../parts/tools.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";
import { coursePage } from "./courses.js";
import type { Form } from "./form.js";
import { courseMap } from "./map.js";
import { rulesPage, teamPage } from "./options.js";
import { placePage } from "./places.js";
import styles from "./riders.css";
import whoStyles from "./who.css";
import { whoPage } from "./who.js";

export function riders(
  uses: Uses<"words" | "lobby" | "library" | "nav" | "play" | "sound" | "preferences" | "host">,
): Maker<Sheet> {
  let open = "who";
  return () => {
    const { words, lobby, library, nav } = uses;
    const body = h("div.paddock");
    const courses = (): Design[] =>
      coursesOf(library)
        .shelved()
        .flatMap(({ design, kept }) => (kept ? [design] : []));
    const stored = (): unknown => [
      lobby.seating,
      library.settings.removedRiders,
      library.settings.countAlong,
      courses(),
      presentIn(library.children),
    ];
    const { mode } = lobby.seating;
    const offered = optionsOf(mode);
    const allPages = [
      { name: "who", picture: drawing(twoPeople), build: whoPage(uses) },
      {
        name: "course",
        picture: courseMap(classicDesign(kindFor(mode))),
        build: coursePage(() => [...courses(), lobby.siteDesign]),
      },
      { name: "place", picture: drawing(farAway), build: placePage(openPlaces(library)) },
      { name: "rules", picture: drawing(offered.includes("dice") ? twoDice : movingRail), build: rulesPage },
      { name: "team", picture: bannerPicture(), build: teamPage() },
    ] as const;
    const isOffered = {
      who: true,
      course: true,
      place: !uses.preferences.venue,
      rules: true,
      team: offered.includes("team"),
    };
    const pages = allPages.filter(({ name }) => isOffered[name]);
    let page = pages.find(({ name }) => name === open) ?? pages[0];
    const tabs = pages.map((each) => {
      const label = { ...more(words).riders.pages, place: more(words).tour.place }[each.name];
      const turn = (): void => {
        page = each;
        open = each.name;
        uses.sound("pop");
        fill();
      };
      return button("tab", {}, turn, each.picture, h("span", {}, label));
    });
    /** What the controls on show stand for. */
    let shown = stored();

    /** A control that another tab has made out of date does nothing but catch up. */
    const ifCurrent = (change: () => void, rebuild = true): void => {
      if (same(stored(), shown)) {
        change();
        shown = rebuild ? undefined : stored();
      }
      nav.refresh();
    };

    function fill(): void {
      shown = stored();
      const { countAlong } = library.settings;
      const form: Form = {
        words,
        seating: lobby.seating,
        countAlong,
        children: presentIn(library.children),
        sound: (cue, accent) => uses.sound(cue, accent),
        invite: hasRelay(uses.host) ? () => nav.go({ to: "together", fresh: true }) : undefined,
        act: ifCurrent,
        edit: (changes, counting = countAlong) =>
          ifCurrent(() => lobby.change(changes(lobby.seating), { countAlong: counting })),
        type: (changes) => ifCurrent(() => lobby.change(changes(lobby.seating)), false),
      };
      for (const [index, tab] of tabs.entries()) tab.setAttribute("aria-pressed", String(pages[index] === page));
      body.dataset.page = page.name;
      // Building moves the ponies, which would drop the focus before it was noted.
      keepingFocus(body, () => put(body, ...page.build(form)));
    }

    fill();
    return {
      title: `${words.menu.riders} · ${words.modes[mode]}`,
      styles: [FORM_STYLES, styles, whoStyles],
      content: [body],
      footer: [...tabs, playButton(uses)],
      onRefresh() {
        if (lobby.seating.mode !== mode) nav.open(riders(uses));
        else if (!same(stored(), shown)) fill();
      },
    };
  };
}
