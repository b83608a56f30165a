// The map, with a button for each place, and the group's first pony standing at the one that is picked.

import { REJOICE } from "../../board/art/acts/resting.js";
import { drawCloud } from "../../board/art/cloud.js";
import { drawRosette } from "../../board/art/effects.js";
import type { Look } from "../../board/art/look.js";
import { GOLD } from "../../board/art/palette.js";
import { canter } from "../../board/art/pony-rig.js";
import { VIGNETTES } from "../../board/venues/vignettes.js";
import { more } from "../../i18n/more.js";
import { VENUE_NAMES, type VenueName } from "../../platform/venue-names.js";
import { same } from "../../storage/text.js";
import { button, h, put } from "../../ui/dom.js";
import { type LivePony, livePony } from "../../ui/live-pony.js";
import { picture, redraw } from "../../ui/pictures.js";
import { friendOn, friendsFrom } from "../parts/friends.js";
import type { Uses } from "../services.js";
import { chartFor, drawIsland, sightsFor } from "./island.js";
import { friendAsSight, SIGHTS, sight } from "./sights.js";

/** The least room that the island needs, in the pen's units, across and down. */
const ROOM = { long: 960, short: 500, narrow: 620, tall: 720 };
const MOST_PIXELS = 2000;
/** As long as the style sheet takes to move the pony. */
const TROT_MS = 900;

export interface MapView {
  open: VenueName[];
  picked: VenueName;
  /** For each place, whether the whole group has ridden each of its events. */
  ridden: boolean[][];
  look: Look;
  ponyName: string;
}

/** A rosette for each event, which is blank until that has been ridden. */
function pip(ridden: boolean): HTMLElement {
  const canvas = picture(76, 100, (pen) => pen.at({ x: 0, y: -14 }, () => drawRosette(pen, GOLD, 0)), 0.6);
  canvas.className = ridden ? "pip won" : "pip";
  return canvas;
}

function move(element: HTMLElement, [x, y]: number[]): HTMLElement {
  element.style.left = `${x * 100}%`;
  element.style.top = `${y * 100}%`;
  return element;
}

export class TourMap {
  readonly element: HTMLElement;
  readonly #ground = h("canvas.island", { "aria-hidden": true, oncontextrestored: () => this.#paint() });
  readonly #places: { element: HTMLButtonElement; pips: HTMLElement }[];
  readonly #sights = h("div");
  /** A place for a friend, by each place. */
  readonly #friends = VENUE_NAMES.map(() => h("div.friend"));
  readonly #walker = h("div.walker");
  readonly #resizes = new ResizeObserver(() => this.#paint());
  #pony: LivePony | undefined;
  #view: MapView | undefined;

  constructor(
    readonly uses: Uses<"words" | "sound">,
    onPick: (venue: VenueName) => void,
  ) {
    this.#places = VENUE_NAMES.map((venue) => {
      const [landmark, cloud] = [picture(260, 180, VIGNETTES[venue], 1.2), picture(280, 170, drawCloud)];
      cloud.className = "cloud";
      const pips = h("span.pips");
      return { element: button("place", {}, () => onPick(venue), landmark, cloud, pips), pips };
    });
    const places = this.#places.map(({ element }) => element);
    const label = more(uses.words).tour.map;
    this.element = h(
      "div.chart-room",
      { role: "group", "aria-label": label },
      this.#ground,
      this.#sights,
      ...places,
      ...this.#friends,
      this.#walker,
    );
    this.#resizes.observe(this.element);
  }

  show(view: MapView): void {
    const { tour } = more(this.uses.words);
    const before = this.#view;
    this.#view = view;
    for (const [index, { element, pips }] of this.#places.entries()) {
      const venue = VENUE_NAMES[index];
      const open = view.open.includes(venue);
      element.classList.toggle("closed", !open);
      element.setAttribute("aria-label", open ? tour.places[venue] : tour.closed(tour.places[venue]));
      element.setAttribute("aria-pressed", String(venue === view.picked));
      if (same(before?.ridden[index], view.ridden[index])) continue;
      put(pips, ...view.ridden[index].map(pip));
      this.#showFriend(index);
    }
    if (!same([before?.look, before?.ponyName], [view.look, view.ponyName])) {
      const label = this.uses.words.menu.pat(view.ponyName);
      this.#pony = livePony(view.look, { label, mood: "eager", still: true, sound: (cue) => this.uses.sound(cue) });
      put(this.#walker, this.#pony.element);
    }
    if (before && before.picked !== view.picked) this.#trot(before.picked, view.picked);
    if (before?.open.length !== view.open.length) this.#paint();
    this.#layOut();
  }

  /** Shakes the cloud over a place. */
  rattle(venue: VenueName): void {
    const { element } = this.#places[VENUE_NAMES.indexOf(venue)];
    element.classList.add("rattled");
    element.onanimationend = () => element.classList.remove("rattled");
  }

  close(): void {
    this.#resizes.disconnect();
    this.#ground.width = 0;
  }

  get #chart(): ReturnType<typeof chartFor> {
    return chartFor(this.element.clientWidth, this.element.clientHeight);
  }

  /** Once a place has been ridden, one of its creatures stands by it: another each day. */
  async #showFriend(index: number): Promise<void> {
    const isRidden = (): boolean => !!this.#view?.ridden[index].some(Boolean);
    const friend = friendOn(new Date(), 0, await friendsFrom(isRidden() ? [VENUE_NAMES[index]] : []));
    put(this.#friends[index], isRidden() && friend && sight(this.uses, friendAsSight(friend.kind)));
  }

  #trot(from: VenueName, to: VenueName): void {
    const [[fromX], [toX]] = [from, to].map((venue) => this.#chart.places[VENUE_NAMES.indexOf(venue)]);
    this.#walker.classList.add("walking");
    if (Math.abs(toX - fromX) > 0.1) this.#walker.classList.toggle("leftwards", toX < fromX);
    this.#pony?.perform(
      {
        ms: TROT_MS,
        pose: (t) => canter((t * 3) % 1),
        cues: [
          [0, "hooves"],
          [0.4, "hooves"],
        ],
      },
      { ...REJOICE, cues: [] },
    );
  }

  #layOut(): void {
    const { places } = this.#chart;
    for (const [index, { element }] of this.#places.entries()) move(element, places[index]);
    for (const [index, friend] of this.#friends.entries()) move(friend, places[index]);
    move(this.#walker, places[VENUE_NAMES.indexOf(this.#view?.picked ?? "showground")]);
  }

  #paint(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    const wide = this.#chart === chartFor(2, 1);
    const unit = Math.min(width / (wide ? ROOM.long : ROOM.narrow), height / (wide ? ROOM.short : ROOM.tall));
    // The canvas is larger than the map, so that the shallows round the coast are not cut off.
    const [across, down] = [width + unit * 80, height + unit * 80];
    const sharpness = Math.min(devicePixelRatio, MOST_PIXELS / Math.max(across, down));
    this.element.style.setProperty("--unit", `${unit}px`);
    this.#ground.width = Math.round(across * sharpness);
    this.#ground.height = Math.round(down * sharpness);
    const ridden = (this.#view?.open.length ?? 1) - 1;
    redraw(this.#ground, across / unit, (pen) => drawIsland(pen, width / unit, height / unit, ridden));
    put(this.#sights, ...sightsFor(width, height).map(([name, at]) => move(sight(this.uses, SIGHTS[name]), at)));
    this.#layOut();
  }
}
