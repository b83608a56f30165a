// The controls for one rider: the pony, who rides it, and whether they count along.

import { LOOKS } from "../../board/art/look.js";
import { lookFrom } from "../../board/art/wardrobe.js";
import type { Bot } from "../../engine/rules.js";
import { more } from "../../i18n/more.js";
import { isLittle } from "../../play/little-ones.js";
import { ridingName } from "../../storage/children.js";
import { everyoneIn, ridersOf, type SeatedRider, type Seating, sharesOnePony } from "../../storage/seating.js";
import { button, h, typed } from "../../ui/dom.js";
import { drawing } from "../../ui/drawings.js";
import { oneOf } from "../../ui/forms.js";
import { portrait } from "../../ui/pictures.js";
import { champion, counting, novice, person } from "../parts/drawings.js";
import { twoTablets } from "../parts/together.js";
import type { Form } from "./form.js";

export const KINDS = { person, novice, champion };

export const changed = (seat: number, changes: SeatedRider) => (now: Seating) => ({
  riders: everyoneIn(now).map((rider, at) => (at === seat ? { ...rider, ...changes } : rider)),
});

export function riderControls(form: Form, seat: number): HTMLElement {
  const { words, seating, countAlong, children, edit, invite } = form;
  const labels = more(words).riders;
  const riders = ridersOf(seating);
  const { bot, child, pony = seat } = riders[seat];
  const shared = sharesOnePony(seating);
  const hasPony = !(shared && seat);
  const withCounting = (counts: boolean): number[] =>
    counts ? [...countAlong, pony] : countAlong.filter((other) => other !== pony);

  /** Whoever has the wanted pony takes this one, and counting along follows each person. */
  function takePony(wanted: number): void {
    const swapped = (each: number): number => {
      if (each === pony) return wanted;
      return each === wanted ? pony : each;
    };
    const remounted = (rider: SeatedRider, at: number): SeatedRider => ({
      ...(at === seat && child ? {} : rider),
      pony: swapped(rider.pony ?? at),
    });
    edit((now) => ({ riders: everyoneIn(now).map(remounted) }), countAlong.map(swapped));
    form.sound("nicker", { step: wanted });
  }

  /** A child who has another seat leaves it to whoever was in this one. */
  function takeChild(id: string): void {
    const reseated = (rider: SeatedRider, at: number): SeatedRider => {
      if (at === seat) return { pony, child: id };
      return rider.child === id ? { ...riders[seat], pony: rider.pony } : rider;
    };
    edit((now) => ({ riders: everyoneIn(now).map(reseated) }), bot ? withCounting(isLittle(seating)) : countAlong);
    form.sound("nicker", { step: pony });
  }

  // A computer rides none of the children's ponies.
  const leaving = child && { child: undefined, name: undefined };
  const takeKind = (kind: string): void =>
    edit(
      changed(seat, { ...leaving, bot: kind === "person" ? undefined : (kind as Bot) }),
      withCounting(isLittle(seating)),
    );
  const ponies = LOOKS.map((look, value) => ({ value, label: more(words).coats[value], picture: portrait(look) }));
  const own = children.map((each, index) => ({
    value: each.id,
    label: ridingName(each) ?? words.person(index + 1),
    picture: portrait(lookFrom(each.style), "rider"),
  }));
  const mounts = [...own, ...(hasPony ? ponies : [])];
  const take = (mount: string | number): void => (typeof mount === "string" ? takeChild(mount) : takePony(mount));
  const kinds = Object.entries(KINDS).map(([value, draw]) => ({
    value,
    label: labels.kinds[value as keyof typeof KINDS],
    picture: drawing(draw),
    captioned: true,
  }));
  const counts = (on: boolean): void => edit(() => ({}), withCounting(on));
  const box = h("input", {
    type: "checkbox",
    "aria-label": labels.countsAlong(seat + 1),
    checked: countAlong.includes(pony),
    onchange: (): void => counts(box.checked),
  });
  const counter = h("label.pill", {}, box, drawing(counting), typed(labels.countAlong));
  return h(
    "div.tack",
    {},
    mounts.length > 0 && oneOf<string | number>(labels.pony(seat + 1), mounts, child ?? pony, take),
    !shared && oneOf(labels.who(seat + 1), kinds, bot ?? "person", takeKind),
    !shared && invite && button("pill", {}, invite, drawing(twoTablets), typed(more(words).relay.title)),
    (shared || !bot) && counter,
  );
}
