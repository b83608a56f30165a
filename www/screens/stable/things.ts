// What stands and hangs round the pony, each a button.

import { TRICKS } from "../../board/art/acts/tricks.js";
import { drawGift, type StallGift } from "../../board/art/gifts/index.js";
import { drawPromised } from "../../board/art/gifts/parcel.js";
import type { Pen } from "../../board/art/pen.js";
import { more } from "../../i18n/more.js";
import type { Cue } from "../../platform/cues.js";
import { button, h } from "../../ui/dom.js";
import { toy } from "../../ui/toy.js";
import { type Friend, friendOn, friendsFrom } from "../parts/friends.js";
import type { Arrangement, Thing } from "./arrange.js";
import { drawBale, drawGarland } from "./art/barn.js";
import { drawRosettes } from "./art/rosettes.js";
import { drawWindow } from "./art/window.js";
import { placeAt } from "./boxes.js";
import { DANCE, SHINE, type Show } from "./care/shows.js";
import type { StallPony } from "./pony.js";
import { SOUNDS } from "./sounds.js";
import type { Visit } from "./visit.js";

const [REAR, GIGGLE, SNEEZE, BUCK, BOW] = TRICKS;

/** The sound of each, and what the pony makes of it. Without a show, it only looks. */
const ANSWERS: Record<StallGift, [Cue, Show?]> = {
  ball: ["boing", BUCK],
  cat: [SOUNDS.miaow],
  duckling: ["quack", GIGGLE],
  bunting: ["rustle"],
  lantern: ["creak"],
  hen: ["cluck"],
  sandcastle: ["squeak"],
  "snow-globe": ["glint", SNEEZE],
  "dragon-toy": [SOUNDS.roar, REAR],
  trophy: ["cheer", BOW],
  radio: [SOUNDS.dance, DANCE],
  "lucky-horseshoe": ["bell", SHINE],
};

export const isStallGift = (name: string): name is StallGift => name in ANSWERS;

export function answer({ uses }: Visit, pony: StallPony, gift: StallGift, poked: Element): void {
  const [cue, show] = ANSWERS[gift];
  uses.sound(cue);
  if (show) pony.perform(show);
  else pony.glance(poked);
}

/** A canvas is this many times the size of its button, to leave room for a jump. */
const MARGIN = 2.6;

interface Making {
  label: string;
  /** In the units of `draw`. */
  width?: number;
  ms?: number;
  draw(pen: Pen, t: number): void;
  onPoke(element: HTMLElement): void;
}

export function things(visit: Visit, pony: StallPony, showWall: () => void) {
  const { words } = visit.uses;
  const { stable, gifts } = more(words);
  const element = h("div.things");
  const made = new Map<Thing, { button: HTMLElement; paint(): void }>();
  let friends: Friend[] = [];
  const friend = (): Friend | undefined => friendOn(new Date(), visit.mornings, friends);
  friendsFrom(visit.venues).then((found) => {
    friends = found;
    made.get("window")?.paint();
  });

  const fixtures: Partial<Record<Thing, Making>> = {
    window: {
      label: stable.window,
      ms: 1800,
      draw: (pen, t) => drawWindow(pen, t, visit.night, friend()),
      onPoke(window) {
        visit.night = !visit.night;
        if (!visit.night) visit.mornings++;
        window.setAttribute("aria-pressed", String(visit.night));
        visit.uses.sound(visit.night ? SOUNDS.lullaby : (friend()?.kind.cue ?? "chirp"));
        pony.sleep(visit.night);
      },
    },
    hay: {
      label: stable.hay,
      draw: drawBale,
      onPoke(hay) {
        visit.uses.sound("squeak");
        pony.glance(hay);
      },
    },
    present: {
      label: stable.next,
      draw: (pen, t) => visit.earnings.next && drawPromised(pen, visit.earnings.next.gift, t, visit.look),
      onPoke: showWall,
    },
    rosettes: {
      label: stable.latest,
      width: 200,
      draw: (pen, t) => drawRosettes(pen, visit.places.slice(-10), { x: -100, y: -52, width: 200, height: 104 }, 3, t),
      onPoke: showWall,
    },
  };

  function giftOf(name: StallGift): Making {
    const [, show] = ANSWERS[name];
    const art =
      name === "bunting"
        ? { width: 300, draw: drawGarland }
        : { draw: (pen: Pen, t: number) => drawGift(pen, name, t) };
    const onPoke = (thing: HTMLElement): void => answer(visit, pony, name, thing);
    return { label: gifts.names[name], ms: Math.max(1300, show?.ms ?? 0), ...art, onPoke };
  }

  function make(name: Thing, { label, width = 100, ms, draw, onPoke }: Making) {
    const { canvas, paint, stir } = toy(width * MARGIN, draw);
    const poke = (): void => {
      onPoke(thing);
      stir(ms);
    };
    const state = name === "window" ? { "aria-pressed": visit.night } : {};
    const thing = button("thing", { "data-thing": name, "aria-label": label, ...state }, poke, canvas);
    thing.classList.toggle("repeats", isStallGift(name));
    element.append(thing);
    made.set(name, { button: thing, paint });
  }

  /** Shows those that the child has and that there is room for. */
  function place({ things: boxes }: Arrangement): void {
    const { earned, next } = visit.earnings;
    const had = (name: Thing): boolean => (isStallGift(name) ? earned.includes(name) : name !== "present" || !!next);
    for (const name of boxes.keys()) {
      const making = isStallGift(name) ? giftOf(name) : fixtures[name];
      if (making && had(name) && !made.has(name)) make(name, making);
    }
    for (const [name, { button, paint }] of made) {
      const box = had(name) && boxes.get(name);
      button.hidden = !box;
      if (box) placeAt(button, box);
      paint();
    }
  }

  return { element, place };
}
