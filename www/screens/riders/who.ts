// The ponies stand together in a paddock, and the controls below are for the one that was tapped.

import { MOODS } from "../../board/art/acts/resting.js";
import { LOOKS, type Look } from "../../board/art/look.js";
import { drawPony } from "../../board/art/pony.js";
import { limits, modeFacts } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { lookOf, personLook, riderName } from "../../modes/names.js";
import { addRider, putBackRider, removeRider } from "../../play/riders.js";
import { stager } from "../../play/staging.js";
import { freePony, occasionOf, ridersOf, type SeatedRider, sharesOnePony } from "../../storage/seating.js";
import { same } from "../../storage/text.js";
import { button, type Child, h, icon, round, typed } from "../../ui/dom.js";
import { door, drawing } from "../../ui/drawings.js";
import { textBox } from "../../ui/forms.js";
import { livePony } from "../../ui/live-pony.js";
import { MINUS } from "../../ui/more-icons.js";
import { picture, portrait } from "../../ui/pictures.js";
import { plus } from "../parts/drawings.js";
import { personPicture } from "../parts/gauges.js";
import type { Uses } from "../services.js";
import type { Form } from "./form.js";
import { changed, KINDS, riderControls } from "./rider.js";

/** The pony that would join, with nobody in its saddle. */
function waitingPony(look: Look): HTMLCanvasElement {
  return picture(
    230,
    200,
    (pen) => {
      pen.shadow(0, 88, 64, 11);
      pen.at({ x: 0, y: 88 }, () => drawPony(pen, look, MOODS.eager, false), -1);
      pen.at({ x: 36, y: -42 }, () => plus(pen), 0.8);
    },
    1.4,
  );
}

export function whoPage(uses: Uses<"lobby" | "library" | "sound">): (form: Form) => Child[] {
  const { lobby, library } = uses;
  // They outlast each rebuilding of the page, so that the tap that picks a pony also gets its trick.
  const ponies: { look: Look; element: HTMLElement }[] = [];
  const stage = stager(library.children);
  let picked = 0;

  function ponyOf(look: Look, step: number): HTMLElement {
    if (!same(ponies[step]?.look, look))
      ponies[step] = {
        look,
        element: livePony(look, { label: "", still: true, sound: (cue) => uses.sound(cue, { step }) }).element,
      };
    return ponies[step].element;
  }

  function stall(
    { words, seating, act, type }: Form,
    { name = "", bot, child, pony = 0 }: SeatedRider,
    seat: number,
  ): HTMLElement {
    const labels = more(words).riders;
    const shared = sharesOnePony(seating);
    const lineUp = stage({ mode: seating.mode, riders: ridersOf(seating) }, occasionOf(seating));
    const sharer = (): HTMLElement => h("button.sharer", { type: "button" }, personPicture(personLook(lineUp, seat)));
    const figure = shared && seat ? sharer() : ponyOf(lookOf(lineUp, seat), pony);
    figure.setAttribute("aria-label", words.person(seat + 1));
    figure.setAttribute("aria-pressed", String(seat === picked));
    figure.onclick = () =>
      act(() => {
        picked = seat;
      });
    const canLeave = seat === picked && seating.riders.length > modeFacts(seating.mode).minRiders;
    const usualName = shared ? words.person(seat + 1) : words.ponies[pony];
    return h(
      "li.rider",
      { "aria-current": seat === picked },
      h(
        "div.mount",
        {},
        figure,
        bot && !shared && drawing(KINDS[bot]),
        canLeave && round(MINUS, labels.remove(seat + 1), () => act(() => removeRider(lobby, seat))),
      ),
      // A child is renamed in the Stable.
      child
        ? h("b.sign", {}, typed(name || usualName))
        : textBox(labels.name(seat + 1), name, usualName, limits().name, (text) =>
            type(changed(seat, { name: text || undefined })),
          ),
    );
  }

  function vacancy({ words, seating, act }: Form): HTMLElement {
    const seat = (arrive: () => void): void =>
      act(() => {
        picked = seating.riders.length;
        arrive();
      });
    const putBack = (rider: SeatedRider, index: number): HTMLElement => {
      const alone = stage({ mode: seating.mode, riders: [rider] }, { entrants: [{ child: rider.child }] });
      const title = more(words).putBack(riderName(words, alone, 0));
      const onTap = (): void => seat(() => putBackRider(lobby, index));
      return button("round", { title, "aria-label": title }, onTap, portrait(lookOf(alone, 0)), icon("undo"));
    };
    const newcomer = sharesOnePony(seating) ? drawing(plus) : waitingPony(LOOKS[freePony(ridersOf(seating))]);
    return h(
      "li.vacancy",
      {},
      door(newcomer, more(words).riders.add, () => seat(() => addRider(lobby))),
      h("div.row", {}, ...library.settings.removedRiders.map(putBack)),
    );
  }

  return (form) => {
    const riders = ridersOf(form.seating);
    picked = Math.min(picked, riders.length - 1);
    const stalls = riders.map((rider, seat) => stall(form, rider, seat));
    const hasRoom = riders.length < modeFacts(form.seating.mode).maxRiders;
    return [h("ul.stalls", {}, ...stalls, hasRoom && vacancy(form)), riderControls(form, picked)];
  };
}
