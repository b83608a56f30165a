// The row of stalls, in which a child finds their pony or takes a new one.

import { surpriseStyle } from "../../board/art/wardrobe.js";
import { cycle, range } from "../../board/maths.js";
import { more } from "../../i18n/more.js";
import { isolated } from "../../modes/names.js";
import { seatChild } from "../../play/riders.js";
import { type Child, presentIn } from "../../storage/children.js";
import { allRides, ridesOf } from "../../storage/earnings.js";
import type { Style } from "../../storage/occasion.js";
import { addChild, type Changes, hasRoom, putBackChild, removedChildren } from "../../storage/stable.js";
import { same } from "../../storage/text.js";
import { button, enable, h, labelled, round, typed } from "../../ui/dom.js";
import { FORM_STYLES, refill } from "../../ui/forms.js";
import { pointingHand } from "../../ui/hand.js";
import { portrait } from "../../ui/pictures.js";
import { type Toy, toy } from "../../ui/toy.js";
import type { Screen, Sheet } from "../view.js";
import { PICKED_NAMES } from "./art/names.js";
import { drawHome, drawVacancy } from "./art/yard.js";
import { boxOf } from "./boxes.js";
import { grounds } from "./grounds.js";
import thingStyles from "./things.css";
import { lookOfChild, type Needs, ponyNameOf } from "./visit.js";
import styles from "./yard.css";

/** A stall with its sign, in the units of its drawing. */
const [WIDTH, HEIGHT] = [164, 226];
/** In CSS pixels. Stalls that would be narrower scroll instead. */
const NARROWEST = 72;
/** The room that is left for the barn, as shares of a stall's width and height. */
const [WALLS, ROOF] = [0.25, 0.45];

const nameOf = ({ words }: Needs, child: Child): string => child.name.trim() || ponyNameOf(words, child);

/** The pony that waits for a new child is unlike the `others` in its coat and its name, while any are left. */
function newcomer({ words }: Needs, others: Child[]): { style: Style; ponyName: string } {
  const styles = range(30).map(() => surpriseStyle(Math.random));
  const style = styles.find(({ coat }) => others.every((other) => other.style.coat !== coat)) ?? styles[0];
  const names = PICKED_NAMES.map((name) => more(words).stable.names[name]);
  const free = names.filter((name) => others.every(({ ponyName }) => ponyName !== name));
  return { style, ponyName: cycle(free, Math.floor(Math.random() * free.length)) ?? "" };
}

function adopt(uses: Needs, pony: Changes): void {
  const { library, words } = uses;
  const others = presentIn(library.children);
  const child = addChild(library, pony);
  if (!child) return;
  if (!others.length) seatChild(uses.lobby, child.id);
  uses.sound("magic");
  uses.say(more(words).stable.welcome(isolated(ponyNameOf(words, child))));
  uses.nav.go({ to: "stable", child: child.id });
}

function putBackButton(uses: Needs, child: Child): HTMLElement {
  const { library, nav, words } = uses;
  const putBack = (): void => {
    putBackChild(library, child.id);
    nav.closeSheet();
    nav.refresh();
  };
  const label = more(words).putBack(isolated(nameOf(uses, child)));
  const element = button(
    "put-back",
    {},
    putBack,
    h("span.medal", {}, portrait(lookOfChild(child))),
    h("span", {}, label),
  );
  enable(element, hasRoom(library.children));
  return element;
}

function removedSheet(uses: Needs): Sheet {
  const { children } = uses.library;
  const { stable } = more(uses.words);
  const list = h("div.stack");
  const onRefresh = (): void =>
    refill(
      list,
      !hasRoom(children) && h("p", {}, stable.full),
      ...removedChildren(children).map((child) => putBackButton(uses, child)),
    );
  onRefresh();
  return { title: stable.removed, content: [list], onRefresh };
}

export function yardScreen(uses: Needs): Screen {
  const { words, library, nav } = uses;
  const { stable } = more(words);
  const stalls = h("div.stall-doors");
  const plot = h("div.plot", {}, stalls);
  const outside = grounds(uses);
  const home = round("home", stable.toHome, () => nav.go({ to: "home" }));
  const heading = h("h2.sign", {}, stable.title);
  const removed = labelled("undo", stable.removed, () => nav.open(() => removedSheet(uses)), "removed");
  let shown: unknown;

  function stall({ canvas, stir }: Toy, name: string, label: string, onTap: () => void): HTMLElement {
    if (!shown && uses.preferences.speed !== "instant") stir(1100 + Math.random() * 900);
    return button(
      "door",
      { "aria-label": label, onpointerenter: () => stir() },
      onTap,
      canvas,
      h("span.sign", {}, typed(name)),
    );
  }

  function fit(): void {
    const { clientWidth: width, clientHeight: height } = plot;
    const count = stalls.childElementCount;
    if (!width || !height) return;
    const widthIn = (columns: number): number =>
      Math.min(width / (columns + WALLS), (height / (Math.ceil(count / columns) + ROOF)) * (WIDTH / HEIGHT));
    const door = Math.floor(Math.max(NARROWEST, ...range(count).map((index) => widthIn(index + 1))));
    const rows = Math.ceil(count / Math.max(1, Math.floor(width / door - WALLS)));
    stalls.style.setProperty("--stall", `${door}px`);
    stalls.style.width = `${Math.ceil(count / rows) * door}px`;
    outside.place(boxOf(stalls), door / WIDTH, [home, heading, removed].map(boxOf));
  }

  function onRefresh(): void {
    const [children, rides] = [presentIn(library.children), allRides(library)];
    const bests = children.map(({ id }) =>
      ridesOf(library, id, rides).reduce((best, { place }) => Math.min(best || place, place), 0),
    );
    removed.hidden = !removedChildren(library.children).length;
    if (same([children, bests], shown)) return;
    const homes = children.map((child, index) => {
      const look = lookOfChild(child);
      const art = toy(WIDTH, (pen, t) => drawHome(pen, look, bests[index], t));
      const [name, pony] = [child.name.trim(), ponyNameOf(words, child)];
      const label = name ? stable.stallOf(isolated(name), isolated(pony)) : pony;
      return stall(art, nameOf(uses, child), label, () => nav.go({ to: "stable", child: child.id }));
    });
    const waiting = newcomer(uses, children);
    const peeping = toy(WIDTH, (pen, t) => drawVacancy(pen, lookOfChild(waiting), t));
    const vacancy =
      hasRoom(library.children) && stall(peeping, stable.newPony, stable.newPony, () => adopt(uses, waiting));
    if (vacancy && !children.length) vacancy.append(pointingHand());
    refill(stalls, ...homes, vacancy);
    shown = [children, bests];
    fit();
  }
  onRefresh();

  const resizes = new ResizeObserver(fit);
  const element = h("div.screen.yard", {}, h("div.bar", {}, home, heading, removed), plot, outside.element);
  return {
    element,
    styles: [FORM_STYLES, thingStyles, styles],
    stage: { field: h("div") },
    focus: stalls.querySelector("button") ?? home,
    onShown() {
      // At once, or a tap before the first frame would find the animals out of their places.
      fit();
      resizes.observe(plot);
    },
    onRefresh,
    onLeave: () => resizes.disconnect(),
  };
}
