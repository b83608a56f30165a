// Rosettes and best scores.

import { drawRosette } from "../../board/art/effects.js";
import type { Look } from "../../board/art/look.js";
import { drawPony } from "../../board/art/pony.js";
import { STAND } from "../../board/art/pony-rig.js";
import { more } from "../../i18n/more.js";
import type { Words } from "../../i18n/words.js";
import { isolated, lookOf, peopleOf, riderName, teamName } from "../../modes/names.js";
import { bestsOf, type ScoredResult } from "../../storage/bests.js";
import type { Result } from "../../storage/game-entry.js";
import { winnersOf } from "../../storage/results.js";
import { bannerPicture } from "../../ui/banners.js";
import { type Child, h, typed } from "../../ui/dom.js";
import { cup, drawing } from "../../ui/drawings.js";
import { section } from "../../ui/forms.js";
import { picture } from "../../ui/pictures.js";
import type { Pager } from "../parts/pager.js";

function ponyPicture(look: Look): HTMLCanvasElement {
  return picture(220, 200, (pen) => {
    pen.shadow(-6, 89, 58, 8);
    pen.at({ x: 0, y: 89 }, () => drawPony(pen, look, STAND));
  });
}

const MOST_PINNED = 6;

/** `results` are the newest first. */
export function rosettes(words: Words, results: Result[], pager: Pager): Child {
  const won = new Map<string, Look[]>();
  for (const result of results) {
    for (const seat of winnersOf(result)) {
      for (const name of peopleOf(words, result.team) ?? [riderName(words, result, seat)]) {
        const looks = won.get(name) ?? [];
        looks.push(lookOf(result, seat));
        won.set(name, looks);
      }
    }
  }
  const pinned = ({ tack }: Look): HTMLElement =>
    picture(76, 108, (pen) => pen.at({ x: 0, y: -16 }, () => drawRosette(pen, tack.colour, 1)), 0.9);
  const plank = ([name, looks]: [string, Look[]]): HTMLElement =>
    h(
      "li.entry.plank",
      {},
      ponyPicture(looks[0]),
      h("div", {}, h("b", {}, typed(name)), more(words).shelf.rosetteCount(looks.length)),
      h("span.pinned", {}, ...looks.slice(0, MOST_PINNED).reverse().map(pinned)),
    );
  const mostFirst = [...won].sort((one, other) => other[1].length - one[1].length);
  return section(
    more(words).shelf.rosettes,
    ...(won.size
      ? pager.list("rosettes", mostFirst, plank)
      : [h("p.entry.bare", {}, drawing(cup), more(words).shelf.empty)]),
  );
}

/** All that sets one contest apart from another, so that no two rows read alike. */
function termsInWords(words: Words, { riders, terms }: ScoredResult): string {
  const { course, rails = [], resetRails } = terms;
  const { shelf, designer, facts } = more(words);
  const name = course.name
    ? `${isolated(course.name)} (${designer.spaces(course.finish)})`
    : designer.spaces(course.finish);
  const levels = new Set(rails).size > 1 ? rails : rails.slice(0, 1);
  return facts([shelf.ponies(riders.length), name, shelf.railsAt(levels), ...(resetRails ? [] : [shelf.railsStay])]);
}

export function teamBests(words: Words, results: Result[], pager: Pager): Child {
  const bests = bestsOf(results).map((best) => ({
    best,
    team: teamName(words, best.team),
    terms: termsInWords(words, best),
  }));
  const row = ({ best, team, terms }: (typeof bests)[number]): HTMLElement => {
    const twins = bests.filter((other) => other.team === team && other.terms === terms).length > 1;
    const facts = twins ? more(words).facts([terms, more(words).shelf.hurdlesAt(best.terms.course.hurdles)]) : terms;
    return h(
      "li.entry",
      {},
      bannerPicture(best.team?.banner),
      h("div", {}, h("b", {}, typed(team)), h("small", {}, facts)),
      h("b", {}, words.points(best.score)),
    );
  };
  return bests.length > 0 && section(more(words).shelf.teamBests, ...pager.list("bests", bests, row));
}
