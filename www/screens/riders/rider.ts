// One rider's stall: the pony, the name, who rides, and whether they count along.

import { LOOKS } from "../../board/art/look.js";
import { type Bot, limits, modeFacts, type Rider } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { isLittle } from "../../play/little-ones.js";
import { ridersOf, sharesOnePony } from "../../storage/seating.js";
import { h, round } from "../../ui/dom.js";
import { drawing } from "../../ui/drawings.js";
import { oneOf, textBox, toggle } from "../../ui/forms.js";
import { ponyPicture, portrait } from "../../ui/pictures.js";
import { counting, crownedRobot, person, robot } from "./drawings.js";
import type { Form } from "./form.js";

const KINDS = { person, novice: robot, champion: crownedRobot };

export function stall(form: Form, seat: number, onRemove: () => void): HTMLElement {
  const { words, seating, countAlong, edit, type } = form;
  const labels = more(words).riders;
  const riders = ridersOf(seating);
  const { name = "", bot, pony = seat } = riders[seat];
  const shared = sharesOnePony(seating);
  const hasPony = !(shared && seat);
  const changed = (changes: Rider) => (now: typeof seating) => ({
    riders: ridersOf(now).map((rider, at) => (at === seat ? { ...rider, ...changes } : rider)),
  });
  const withCounting = (counts: boolean): number[] =>
    counts ? [...countAlong, pony] : countAlong.filter((other) => other !== pony);

  /** Whoever has the wanted pony takes this one, and counting along follows each person. */
  function takePony(wanted: number): void {
    const swapped = (each: number): number => {
      if (each === pony) return wanted;
      return each === wanted ? pony : each;
    };
    const remounted = (rider: Rider, at: number): Rider => ({ ...rider, pony: swapped(rider.pony ?? at) });
    edit((now) => ({ riders: ridersOf(now).map(remounted) }), countAlong.map(swapped));
    form.sound("nicker", { step: wanted });
  }

  const takeKind = (kind: string): void =>
    edit(changed({ bot: kind === "person" ? undefined : (kind as Bot) }), withCounting(isLittle(seating)));
  const ponies = LOOKS.map((look, value) => ({ value, label: more(words).coats[value], picture: portrait(look) }));
  const kinds = Object.entries(KINDS).map(([value, draw]) => ({
    value,
    label: labels.kinds[value as keyof typeof KINDS],
    picture: drawing(draw),
  }));
  const counts = (on: boolean): void => edit(() => ({}), withCounting(on));
  const counter = toggle(labels.countAlong, countAlong.includes(pony), counts, drawing(counting));
  counter.querySelector("input")?.setAttribute("aria-label", labels.countsAlong(seat + 1));
  const usualName = shared ? words.person(seat + 1) : words.ponies[pony];
  return h(
    "li.rider",
    {},
    h("div.mount", {}, hasPony ? ponyPicture(LOOKS[pony]) : drawing(person)),
    textBox(labels.name(seat + 1), name, usualName, limits().name, (text) =>
      type(changed({ name: text || undefined })),
    ),
    hasPony && oneOf(labels.pony(seat + 1), ponies, pony, takePony),
    !shared && oneOf(labels.who(seat + 1), kinds, bot ?? "person", takeKind),
    (shared || !bot) && counter,
    riders.length > modeFacts(seating.mode).minRiders && round("close", labels.remove(seat + 1), onRemove),
  );
}
