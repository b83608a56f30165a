// What a shared link leads to. A game in progress is left as it is.

import { failure } from "../../engine/failure.js";
import { checkRecord, limits } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { coursesOf } from "../../storage/courses.js";
import { type Design, tidyDesign } from "../../storage/design.js";
import { decode, secretIn } from "../../storage/links.js";
import { receiveGame } from "../../storage/shelving.js";
import { h, labelled, write } from "../../ui/dom.js";
import { FORM_STYLES } from "../../ui/forms.js";
import { DOWN } from "../../ui/more-icons.js";
import { coursePicture, keptWords, type RideNeeds, ride, summarise } from "../parts/course.js";
import { courseName } from "../parts/presets.js";
import type { Route } from "../routes.js";
import type { Uses } from "../services.js";
import type { Maker, Sheet } from "../view.js";

type Needs = RideNeeds & Uses<"library" | "background" | "attempt">;

/** `findable` is whether the course will be among Courses on the next visit. */
function invitation(uses: Needs, design: Design, findable: boolean): Maker<Sheet> {
  const sheet = (): Sheet => {
    const { words, library, nav } = uses;
    const labels = more(words).designer;
    const summary = h("p", { role: "status" }, words.working);
    const told = h("p.aside", { role: "status" }, findable && labels.findAgain);
    const keep = (): void => write(told, keptWords(words, coursesOf(library).keep(design).held));
    return {
      title: courseName(words, design),
      styles: [FORM_STYLES],
      content: [h("div.preview", {}, coursePicture(design, 600, 360)), summary, told],
      footer: [
        labelled(DOWN, labels.keep, keep),
        labelled("play", labels.ride, () => ride(uses, design, () => nav.open(sheet)), "big"),
      ],
      onShown: () => uses.attempt(async () => write(summary, await summarise(uses, design))),
    };
  };
  return sheet;
}

function accepted<T>(check: () => T): T {
  try {
    return check();
  } catch (cause) {
    throw failure("bad-link", `the link holds no valid course or game: ${(cause as Error).message}`);
  }
}

/** Puts what the link holds where it can be found again, and says how to show it. */
export function receiveLink(uses: Needs, link: string): Route | { sheet: Maker<Sheet> } {
  const secret = secretIn(link);
  if (secret) return { to: "together", secret };
  const shared = decode(link, limits().actions);
  if ("design" in shared) {
    const design = accepted(() => tidyDesign(shared.design));
    return { sheet: invitation(uses, design, coursesOf(uses.library).putBy(design)) };
  }
  const record = accepted(() => checkRecord(shared.record));
  receiveGame(uses.library.games, record, shared.occasion);
  return { to: "replay", record, occasion: shared.occasion };
}
