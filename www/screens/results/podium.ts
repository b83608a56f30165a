import type { PropKind } from "../../board/layout/props.js";
import { clamp, cycle, total } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import { MODES } from "../../modes/index.js";
import { isolated, riderName } from "../../modes/names.js";
import { ponyLooks } from "../../modes/table.js";
import type { Current } from "../../play/match.js";
import { h } from "../../ui/dom.js";
import { type LivePony, livePony } from "../../ui/live-pony.js";
import type { Uses } from "../services.js";
import { arrange, type Entrant } from "./arrange.js";
import { gather } from "./crowd.js";
import { plate } from "./plates.js";
import { cup, drawWornRosette, numeral, treat } from "./prizes.js";

export interface Stand extends Entrant {
  element: HTMLElement;
  plate: HTMLElement;
  pony: LivePony;
  /** When its rosette sets out, by `performance.now()`. */
  pinTime: number;
}

/** How long a rosette takes to arrive. */
export const PIN_MS = 400;

/** A step for each rider, the winners first. */
export function standsOf(uses: Uses<"words" | "sound">, game: Current): Stand[] {
  const { words } = uses;
  const { setup, state } = game;
  const { together } = MODES[setup.mode];
  const inEarnest = !game.copy.occasion?.practice;
  const riders = (state.places ?? [])
    .map((place, seat) => ({ place, seat }))
    .sort((one, other) => one.place - other.place);
  return riders.map(({ place, seat }, order) => {
    // A team has one cup between them.
    const hasCup = together ? order === riders.length - 1 : place === 1;
    const name = riderName(words, setup, seat);
    const [first, partner] = ponyLooks(setup, seat).map((look, number, all) =>
      livePony(look, {
        label: all.length > 1 ? more(words).pairs.pony(isolated(name), number + 1) : name,
        sound: (cue) => uses.sound(cue, { step: setup.riders[seat].pony ?? seat }),
        mood: place === 1 ? "proud" : "eager",
        still: true,
        adorn: (pen, pose) =>
          inEarnest && drawWornRosette(pen, pose, place, clamp((performance.now() - stand.pinTime) / PIN_MS)),
      }),
    );
    partner?.element.classList.add("partner");
    const perform: LivePony["perform"] = (...acts) => {
      first.perform(...acts);
      partner?.perform(...acts.map((act) => ({ ...act, cues: [] })));
    };
    const front = plate(words, game, seat);
    const element = h(
      "li",
      { "data-place": place, "data-seat": seat },
      !together && h("span.unseen", {}, words.place(place)),
      h("div.step", {}, h("div.riser", {}, !together && numeral(place)), front),
      h("span.unseen", {}, place === 1 ? more(words).results.winner : cycle(more(words).results.kindWords, order - 1)),
      h("div.top", {}, partner?.element, first.element, treat(order), hasCup && cup()),
    );
    const stand: Stand = {
      place,
      hasCup,
      hasPartner: !!partner,
      element,
      plate: front,
      pony: { ...first, perform },
      pinTime: -Infinity,
    };
    return stand;
  });
}

/** Sizes and places the stands in their list, and the crowd beside them. */
export function layOut(
  list: HTMLElement,
  crowd: HTMLElement,
  stands: Stand[],
  level: boolean,
  friends?: PropKind[],
): void {
  const plate = Math.max(...stands.map((stand) => stand.plate.offsetHeight));
  const writing = Number.parseFloat(getComputedStyle(stands[0].plate).fontSize) * (stands.length > 1 ? 9 : 16);
  const spots = arrange(stands, { width: list.clientWidth, height: list.clientHeight, plate, writing }, level);
  const [{ bottom, rise, unit }] = spots;
  // Behind the ponies, a crowd is only faces between their legs.
  const gap = total(spots.filter((spot) => spot.bottom === bottom).map(({ width }) => width));
  gather(crowd, list.clientWidth, gap, bottom + plate + rise * 0.5, unit * 0.95, friends);
  stands.forEach(({ element }, index) => {
    for (const [name, pixels] of Object.entries({ ...spots[index], plate }))
      element.style.setProperty(`--${name}`, `${pixels}px`);
    element.classList.toggle(
      "behind",
      spots.some((spot) => spot.bottom < spots[index].bottom),
    );
    element.classList.toggle("facing-left", !level && spots[index].left >= 0 && stands[index].place > 1);
  });
}
